title: Making ten
subject: maths
grade: K
standards: [K.OA.3, K.OA.4]
needs: number-pairs
picture: egg
intro: Ten is a very handy number. You have it on your fingers!
outro: You found the partners that make ten. They will help you add big numbers. Bye for now!
adapt: true
items:
  - say: A ten frame is like an egg box. It has five spaces on top, and five below.
    picture: egg
  - make: quick look
    level: 3
    example: true
  - make: quick look
    level: 3
    times: 2
  - say: Now look at the empty spaces. They show how many more we need to make ten.
  - make: make ten
    example: true
  - make: make ten
    together: true
  - make: make ten
    times: 3
  - say: Partners can swap places. Eight and two make ten, so two and eight make ten too.
    write: 2 + 8 = 10
  - make: make ten
    level: 2
    times: 3
  - make: hide and seek
    level: 2
    times: 3
