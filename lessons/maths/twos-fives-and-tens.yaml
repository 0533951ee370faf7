title: Twos, fives and tens
subject: maths
grade: 3
standards: [3.OA.5, 3.OA.7]
needs: equal-groups, skip-counting
picture: hand
intro: You have two hands, five fingers on each, and ten in all. Those are today's times tables!
outro: Your skip counting has turned into times tables for two, five and ten. Bye for now!
adapt: true
items:
  - say: If you can skip count, you can multiply. For four times five, count four fives.
    write: 5, 10, 15, 20
  - make: times tables
    focus: 5
    example: true
  - make: times tables
    focus: 5
    together: true
  - make: times tables
    level: 2
    focus: 2
    times: 2
  - make: times tables
    level: 2
    focus: 5
    times: 2
  - make: times tables
    level: 2
    focus: 10
  - say: Here is a handy trick. We can swap the two numbers, and the answer stays the same.
    write: 5 × 7 = 7 × 5
  - make: turn it round
    example: true
  - make: turn it round
    times: 2
  - make: crack the code
    level: 2
    focus: 5, 10
    times: 3
