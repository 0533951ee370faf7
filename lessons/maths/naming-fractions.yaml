title: Naming fractions
subject: maths
grade: 3
standards: [3.NF.1]
needs: halves-and-quarters
picture: pizza
intro: Today we will cut things into equal parts, and then open a pizza shop.
outro: The bottom number counts all the parts, and the top counts the ones we want. Bye, chef!
adapt: true
items:
  - say: Cut a whole into three equal parts, and each is one third. The bottom number tells how many equal parts there are.
    write: 1/3
  - make: name the fraction
    example: true
  - make: name the fraction
    together: true
  - make: name the fraction
    times: 2
  - say: The top number tells how many of those parts we have. Two thirds is one third, and another third.
    write: 2/3
  - make: name the fraction
    level: 2
    example: true
  - make: name the fraction
    level: 2
    times: 2
  - make: name the fraction
    level: 3
    times: 2
  - make: pizza orders
    level: 2
    times: 2
  - make: pizza orders
    level: 3
    times: 2
