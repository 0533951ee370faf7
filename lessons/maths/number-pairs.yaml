title: Number pairs
subject: maths
grade: K
standards: [K.OA.3]
needs: adding-within-ten
picture: cherry
intro: Little numbers hide inside big numbers. Let's find them!
outro: You broke numbers into two parts, in lots of ways. Bye for now!
adapt: true
items:
  - say: Five birds. Three are flying, and two are resting. Five is three and two.
    scene: garden, 3 birds in sky, 2 birds
    write: 5 = 3 + 2
  - say: Another bird flies up. There are still five! Five is four and one, too.
    scene: garden, 4 birds in sky, bird
    write: 5 = 4 + 1
  - make: number pairs
    example: true
  - make: number pairs
    together: true
  - make: number pairs
    times: 3
  - make: number pairs
    level: 2
    times: 2
  - say: Now I give you one part, and you build the other.
  - make: add some dots
    level: 2
    together: true
  - make: add some dots
    level: 2
    times: 2
  - make: hide and seek
    example: true
  - make: hide and seek
    times: 3
