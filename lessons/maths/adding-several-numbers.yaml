title: Friendly pairs
subject: maths
grade: 2
standards: [2.NBT.6]
needs: adding-two-digits
picture: train
intro: Today's sums are as long as a train. We will find a short way through.
outro: You looked for friendly pairs before you added. Bye for now!
adapt: true
items:
  - say: "We can add in any order. So look for a friendly pair: two numbers whose ones make a ten."
    write: 13 + 27 = 40
  - make: add several
    example: true
  - make: add several
    together: true
  - ask: Seventeen needs a friend. How many more will take it to twenty?
    answer: 3
  - make: add several
    times: 3
  - say: With four numbers, there may be two friendly pairs. Add each pair, then put them together.
    picture: train
  - make: add several
    level: 2
    example: true
  - make: add several
    level: 2
    times: 2
  - make: complete the equation
    level: 4
    times: 3
