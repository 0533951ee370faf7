title: Threes and fours
subject: maths
grade: 3
standards: [3.OA.5, 3.OA.7]
needs: twos-fives-and-tens
picture: tractor
intro: Every tractor has four wheels. Today we will count in threes and fours.
outro: You built new facts from facts that you knew. Bye for now!
adapt: true
items:
  - choose: tractors, turtles, donuts
  - say: Each fact in the three times table is three more than the last. If you forget one, step up from one you know.
    write: 3, 6, 9, 12, 15
  - make: times tables
    focus: 3
    example: true
  - make: times tables
    focus: 3
    together: true
  - make: times tables
    level: 2
    focus: 3
    times: 3
  - say: For lots of rows, start with five rows, because fives are easy. Then add the rest.
    write: 7 × 4 = 20 + 8
  - make: times tables
    level: 2
    focus: 4
    example: true
  - make: times tables
    level: 2
    focus: 4
    times: 2
  - make: turn it round
    level: 2
    times: 2
  - make: crack the code
    level: 2
    focus: 3, 4
    times: 3
