title: Number stories
subject: maths
grade: 1
standards: [1.OA.1]
needs: finding-the-missing-part
picture: book
intro: Every story today has a number puzzle inside.
outro: You pictured each story, and found the numbers inside it. Bye for now!
adapt: true
items:
  - choose: dinosaurs, unicorns, sharks
  - say: Listen, and picture the story in your head. Do more things come, or do some go away?
    picture: book
  - make: stories within twenty
    level: 2
    example: true
  - make: stories within twenty
    level: 2
    together: true
  - make: stories within twenty
  - make: stories within twenty
    level: 2
    times: 2
  - make: stories within twenty
    level: 3
    together: true
  - make: stories within twenty
    level: 3
  - say: Some stories ask who has more, and by how many. We line things up in pairs, and count the extras.
    picture: sock
  - make: stories within twenty
    level: 4
    example: true
  - make: stories within twenty
    level: 4
    together: true
  - make: stories within twenty
    level: 4
    times: 2
  - make: hide and seek
    level: 3
    times: 2
