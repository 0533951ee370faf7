title: Greater or less
subject: maths
grade: 2
standards: [2.NBT.4]
needs: hundreds-tens-and-ones
picture: crocodile
intro: This crocodile always wants the greater number. Let's help her choose.
outro: Hundreds first, then tens, then ones. Now you can compare big numbers!
adapt: true
items:
  - say: To compare big numbers, look at the hundreds first. Just one more hundred beats all the tens and ones.
    write: 301 > 299
  - make: compare hundreds
    example: true
  - make: compare hundreds
    together: true
  - make: compare hundreds
    times: 2
  - say: If the hundreds match, look at the tens. If those match too, look at the ones.
    write: 452 > 438
  - make: compare hundreds
    level: 2
    example: true
  - make: compare hundreds
    level: 2
    times: 2
  - say: The sign is like the crocodile's mouth. It opens wide to the greater number.
    write: 215 < 251
  - make: compare hundreds
    level: 3
    times: 3
  - make: mystery number
    level: 2
    times: 3
