title: The piggy bank
subject: maths
grade: 2
standards: [2.MD.8]
needs: skip-counting, adding-tens-and-ones
picture: coin
intro: Clink, clink! Let's open the piggy bank, and count what is inside.
outro: You started with the coins worth most, and counted on. Bye for now!
adapt: true
items:
  - say: A penny is worth one cent. A dime is small, but it is worth ten cents.
    write: dime = 10 cents
  - make: count coins
    example: true
  - make: count coins
    together: true
  - make: count coins
  - say: A nickel is worth five cents. It is bigger than a dime, but it is worth less!
    write: nickel = 5 cents
  - make: count coins
    level: 2
    together: true
  - make: count coins
    level: 2
    times: 2
  - say: A quarter is worth twenty five cents. Two quarters make fifty cents.
    write: quarter = 25 cents
  - make: count coins
    level: 3
    example: true
  - make: count coins
    level: 3
    together: true
  - make: count coins
    level: 3
    times: 2
  - make: shop
  - make: shop
    level: 2
    times: 2
