title: Hundreds, tens and ones
subject: maths
grade: 2
standards: [2.NBT.1, 2.NBT.3]
needs: tens-and-ones
picture: castle
intro: Today we will build numbers big enough for a castle.
outro: You read and built numbers with three digits. Bye for now!
adapt: true
items:
  - say: Ten ones make a ten. And ten tens make a hundred! A hundred is a big flat square of blocks.
    write: 10 tens = 100
  - make: hundreds
    example: true
  - make: hundreds
    together: true
  - make: hundreds
    times: 3
  - say: Sometimes a place is empty. A zero holds it open. In 304, the zero tells us that there are no tens.
    write: 304
  - make: hundreds
    level: 2
    example: true
  - make: hundreds
    level: 2
    times: 2
  - make: hundreds
    level: 3
    times: 2
  - make: block factory
    times: 2
  - make: block factory
    level: 2
