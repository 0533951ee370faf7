title: Equal groups
subject: maths
grade: 3
standards: [3.OA.1, 3.OA.3]
needs: equal-rows
picture: basket
intro: Today we will meet a quick way to add the same number again and again.
outro: Times means equal groups. You have started to multiply!
adapt: true
items:
  - choose: cupcakes, puppies, gems
  - say: Three groups of five is five, plus five, plus five. The short way to say that is three times five.
    write: 5 + 5 + 5 = 3 × 5
  - make: equal groups
    example: true
  - make: equal groups
    together: true
  - make: equal groups
    times: 2
  - make: equal groups
    level: 2
    times: 2
  - say: Rows are equal groups too. The first number tells how many rows. The second tells how many in each.
    write: 4 × 2
  - make: times tables
    example: true
  - make: times tables
    times: 2
  - ask: There are 4 nests, with 3 eggs in each. How many eggs are there?
    answer: 12
  - make: crack the code
    times: 2
