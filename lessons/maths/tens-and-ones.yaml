title: Sticks and cubes
subject: maths
grade: 1
standards: [1.NBT.2]
needs: teen-numbers
picture: robot
intro: Big numbers are easier to count in tens. Let's see how.
outro: You can read tens and ones, and build them too. Beep boop, goodbye!
adapt: true
items:
  - say: A little cube is one. Ten cubes snap together to make a long stick. We call that a ten.
    write: 10 ones = 1 ten
  - make: tens and ones
    example: true
  - make: tens and ones
    together: true
  - make: tens and ones
    times: 2
  - make: tens and ones
    level: 2
    times: 2
  - say: In forty two, the four means four tens. The two means two ones. A digit's place tells what it is worth.
    write: 42 = 40 + 2
  - make: tens and ones
    level: 3
    example: true
  - make: tens and ones
    level: 3
    together: true
  - make: tens and ones
    level: 3
    times: 2
  - make: robot builder
  - make: robot builder
    level: 2
    times: 2
