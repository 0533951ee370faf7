title: Same amount, new name
subject: maths
grade: 3
standards: [3.NF.3]
needs: naming-fractions
picture: watermelon
intro: One fraction can have lots of names. Today we will find some.
outro: Smaller parts, and more of them, can make the same amount. Bye for now!
adapt: true
items:
  - say: Take half a melon, and cut your piece in two. Now you have two quarters, but just as much melon!
    write: 1/2 = 2/4
  - make: equal fractions
    example: true
  - make: equal fractions
    together: true
  - make: equal fractions
    times: 2
  - say: If every part is cut in two, we have twice as many parts. We have twice as many shaded parts, too.
    write: 2/3 = 4/6
  - make: equal fractions
    level: 2
    example: true
  - make: equal fractions
    level: 2
    times: 2
  - ask: How many thirds make one whole?
    answer: 3
    hints: Two halves make a whole, and so do four quarters. The name of the part is your clue.
  - make: equal fractions
    level: 3
  - make: pizza orders
    level: 3
    times: 3
