title: Which is more?
subject: maths
grade: K
standards: [K.CC.6, K.CC.7]
needs: more-and-fewer, numerals-to-ten
picture: crocodile
intro: This hungry crocodile always wants more. Let's help it compare!
outro: You compared rows, and then numbers. The crocodile is full at last. Bye for now!
adapt: true
items:
  - say: Three rabbits and three carrots. Everyone has a partner, so the numbers are the same. This sign means the same.
    scene: garden, 3 rabbits, 3 carrots
    write: 3 = 3
  - make: more or fewer
    level: 3
    example: true
  - make: more or fewer
    level: 3
    together: true
  - make: more or fewer
    level: 3
    times: 3
  - say: We can compare numbers too. When we count, the number that comes later is more. The other is less.
    write: 1 2 3 4 5
  - make: which number is more
    level: 2
    example: true
  - make: which number is more
    level: 2
    times: 2
  - make: which number is more
    level: 3
    times: 3
  - make: feed the animals
    level: 3
    example: true
  - make: feed the animals
    level: 3
    times: 2
