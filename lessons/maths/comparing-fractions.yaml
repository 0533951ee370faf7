title: The bigger share
subject: maths
grade: 3
standards: [3.NF.3]
needs: equal-fractions
picture: cake
intro: Would you like a third of a cake, or an eighth? Let's find out which is more.
outro: The more parts we cut, the smaller each one gets. Bye for now!
adapt: true
items:
  - say: When the bottom numbers match, the parts are the same size. So more parts make a bigger share.
    write: 3/4 > 1/4
  - make: compare fractions
    example: true
  - make: compare fractions
    together: true
  - make: compare fractions
    times: 2
  - say: Here is a surprise. A bigger bottom number means smaller parts. Share a cake among eight, and each gets only a little.
    write: 1/8 < 1/3
  - make: compare fractions
    level: 2
    example: true
  - make: compare fractions
    level: 2
    times: 3
  - make: compare fractions
    level: 3
    times: 2
  - make: pizza orders
    level: 2
    times: 2
