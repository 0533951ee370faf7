title: How many groups?
subject: maths
grade: 3
standards: [3.OA.2, 3.OA.6, 3.OA.7]
needs: sharing-equally, threes-and-fours
picture: drum
intro: A marching band lines up in equal rows. Today we will work out how many rows.
outro: Every times fact gives you a dividing fact for free. Bye for now!
adapt: true
items:
  - choose: drums, trumpets, penguins
  - say: Dividing can also ask how many groups. Ten divided by two asks how many twos are in ten.
    write: 10 ÷ 2 = 5
  - make: divide
    example: true
  - make: divide
    together: true
  - make: divide
    times: 2
  - say: Dividing undoes multiplying. Six times four is 24, so 24 divided by four is six.
    write: 24 ÷ 4 = 6
  - make: divide
    level: 2
    example: true
  - make: divide
    level: 2
    times: 3
  - make: divide
    level: 3
    times: 2
  - make: picnic
    level: 3
    times: 2
