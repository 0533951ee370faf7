title: Taking away with a trade
subject: maths
grade: 2
standards: [2.NBT.5]
needs: adding-two-digits, taking-away-within-twenty
picture: squirrel
intro: A squirrel has a big pile of nuts, and keeps eating them. Let's find out what is left.
outro: When you needed more ones, you broke up a ten. Bye for now!
adapt: true
items:
  - say: With big numbers, take the ones from the ones. Then take the tens from the tens.
    write: 57 − 23
  - make: take away two digits
    example: true
  - make: take away two digits
    together: true
  - make: take away two digits
    times: 2
  - say: What if there are not enough ones? We trade a ten for ten ones. It is still the same amount.
    write: 42 = 30 + 12
  - make: take away two digits
    level: 2
    example: true
  - make: take away two digits
    level: 2
    together: true
  - make: take away two digits
    level: 2
    times: 3
  - make: complete the equation
    level: 4
    times: 3
