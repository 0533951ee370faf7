title: Sticker stories
subject: maths
grade: 2
standards: [2.OA.1]
needs: adding-two-digits, taking-away-two-digits
picture: book
intro: Some friends are collecting stickers, cards and stamps. Let's help them keep track.
outro: You pictured each story before you chose a sum. Bye for now!
adapt: true
items:
  - choose: unicorns, sharks, rockets
  - say: First picture the story. Are things being joined, or are some going away? That tells us what to do.
    picture: book
  - make: number story
    example: true
  - make: number story
    together: true
  - make: number story
  - make: number story
    level: 2
  - say: When we ask how many more someone has, we want the gap between two numbers. Taking away finds it.
    write: 38 − 25 = 13
  - make: number story
    level: 3
    times: 2
  - say: In some stories, two things happen. Work out the first. Then use that answer for the second.
    write: 40 + 20 − 10
  - make: two step story
    example: true
  - make: two step story
    times: 2
  - make: mystery number
    times: 3
