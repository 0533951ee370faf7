title: Ten more, a hundred more
subject: maths
grade: 2
standards: [2.NBT.8]
needs: hundreds-tens-and-ones, skip-counting
picture: robot
intro: Today you will learn to change big numbers as fast as a robot.
outro: You found ten more and a hundred more, with no counting at all. Beep, boop, goodbye!
adapt: true
items:
  - say: To find ten more, we don't have to count ten ones. We add one stick, and the tens digit goes up.
    write: 234 + 10 = 244
  - make: ten or a hundred more
    example: true
  - make: ten or a hundred more
    together: true
  - make: ten or a hundred more
    times: 2
  - say: A hundred more or less works the same way. This time, the hundreds digit changes.
    write: 234 + 100 = 334
  - make: ten or a hundred more
    level: 2
    example: true
  - make: ten or a hundred more
    level: 2
    times: 2
  - make: ten or a hundred more
    level: 3
    times: 3
  - make: number machine
    level: 2
    times: 3
