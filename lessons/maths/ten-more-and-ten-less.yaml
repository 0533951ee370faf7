title: Ten more, ten less
subject: maths
grade: 1
standards: [1.NBT.5, 1.NBT.6]
needs: tens-and-ones
picture: ladder
intro: Today we take giant steps, ten at a time.
outro: You changed the tens, and left the ones alone. Bye for now!
adapt: true
items:
  - say: Ten more is just one more stick. Ten less is one stick fewer. Watch how the ones stay the same.
    write: 24 34 44
  - make: ten more or less
    example: true
  - make: ten more or less
    together: true
  - make: ten more or less
  - make: ten more or less
    level: 2
    together: true
  - make: ten more or less
    level: 3
    times: 2
  - say: Five take away two is three. So five tens take away two tens is three tens.
    write: 50 − 20 = 30
  - make: whole tens
    level: 2
    example: true
  - make: whole tens
    level: 2
    together: true
  - make: whole tens
    level: 2
    times: 2
  - make: robot builder
    level: 3
    times: 3
