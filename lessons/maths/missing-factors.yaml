title: The missing number
subject: maths
grade: 3
standards: [3.OA.4, 3.OA.6]
needs: dividing
picture: key
intro: A number has gone missing from each times fact. Let's track them down.
outro: You found missing numbers by multiplying and dividing. Case closed!
adapt: true
items:
  - say: The numbers that we multiply are called factors. If one is missing, skip count to the total, and count your steps.
    write: "? × 5 = 15"
  - make: missing factor
    example: true
  - make: missing factor
    together: true
  - make: missing factor
    level: 2
    times: 3
  - say: Finding a missing factor is the same as dividing. What times three makes 18? That is 18 divided by three.
    write: 18 ÷ 3 = 6
  - make: divide
    level: 2
    times: 2
  - make: missing factor
    level: 3
    times: 2
  - make: crack the code
    level: 3
    times: 3
