title: Skip counting
subject: maths
grade: 2
standards: [2.NBT.2]
needs: tens-and-ones
picture: kangaroo
intro: A kangaroo never takes little steps. Today we will count in big jumps too.
outro: You counted in fives, tens and hundreds. That is much quicker than ones!
adapt: true
items:
  - say: Skip counting means jumping by the same amount each time. Count in fives, and every number ends in five or zero.
    write: 5, 10, 15, 20
  - make: skip count
    focus: 5
    example: true
  - make: skip count
    focus: 5
    together: true
  - make: skip count
    focus: 5
    times: 2
  - make: skip count
    focus: 10
  - make: skip count
    focus: 100
  - say: "The pattern keeps going, even past a hundred. Listen: 180, 190, 200, 210."
    write: 180, 190, 200, 210
  - make: skip count
    level: 2
    focus: 10
    example: true
  - make: skip count
    level: 2
    focus: 5, 10, 100
    times: 3
  - make: number machine
    times: 3
