title: Sums with hundreds
subject: maths
grade: 2
standards: [2.NBT.7]
needs: hundreds-tens-and-ones, taking-away-two-digits
picture: whale
intro: Today's numbers are as big as whales, but you already know what to do.
outro: Ones, then tens, then hundreds. It works for any number. Bye for now!
adapt: true
items:
  - say: Hundreds join in just like tens. Add the ones, then the tens, then the hundreds.
    write: 231 + 142
  - make: add three digits
    example: true
  - make: add three digits
    together: true
  - make: add three digits
  - say: Ten ones make a new ten. In the same way, ten tens make a new hundred.
    write: 10 tens = 1 hundred
  - make: add three digits
    level: 2
    together: true
  - make: add three digits
    level: 2
  - say: We take away one place at a time, too. If a place has too few, we trade.
    write: 365 − 123
  - make: take away three digits
    example: true
  - make: take away three digits
    times: 2
  - make: take away three digits
    level: 2
    together: true
  - make: take away three digits
    level: 2
  - make: block factory
    level: 2
    times: 2
