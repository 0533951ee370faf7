title: The hungry crocodile
subject: maths
grade: 1
standards: [1.NBT.3]
needs: tens-and-ones
picture: crocodile
intro: Here comes a hungry crocodile. It always wants the greater number!
outro: You looked at the tens first, and then the ones. Snap, snap, goodbye!
adapt: true
items:
  - say: Greater means bigger, and less means smaller. To compare two numbers, look at the tens first.
    picture: crocodile
  - make: compare tens and ones
    example: true
  - make: compare tens and ones
    together: true
  - make: compare tens and ones
  - make: compare tens and ones
    level: 2
    times: 3
  - say: This sign says greater than. It opens toward the greater number, like a crocodile's mouth.
    write: 52 > 25
  - say: Turn it around, and it says less than. When both numbers are the same, we use the equal sign.
    write: 25 < 52
  - make: compare tens and ones
    level: 3
    example: true
  - make: compare tens and ones
    level: 3
    together: true
  - make: compare tens and ones
    level: 3
    times: 3
  - make: robot builder
    level: 2
    times: 2
