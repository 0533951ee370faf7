title: Over the ten bridge
subject: maths
grade: 1
standards: [1.OA.6]
needs: taking-away-within-twenty
picture: bridge
intro: Ten is like a bridge. Today we will cross it both ways.
outro: You stopped at ten on the way up, and on the way down. Bye for now!
adapt: true
items:
  - say: It is quick to add on to a full ten. So we fill a ten first, and then add what is left.
    write: 9 + 4 = 10 + 3
  - make: add within twenty
    level: 3
    example: true
  - make: add within twenty
    level: 3
    together: true
  - make: add within twenty
    level: 3
    times: 3
  - say: We can cross back, too. Take away enough to land on ten. Then take away the rest.
    write: 13 − 3 − 2
  - make: take away within twenty
    level: 3
    example: true
  - make: take away within twenty
    level: 3
    together: true
  - make: take away within twenty
    level: 3
    times: 3
  - make: hide and seek
    level: 3
    times: 3
