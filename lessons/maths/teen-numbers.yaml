title: Ten and some more
subject: maths
grade: K
standards: [K.NBT.1, K.CC.3]
needs: counting-to-twenty, partners-of-ten
picture: crayon
intro: There is a ten hiding in every teen number. Let's find it!
outro: Every teen number is ten and some more. You showed it! Bye for now.
adapt: true
items:
  - say: Listen. Four, teen. Teen means ten! Fourteen is ten and four more.
    write: 14 = 10 + 4
  - say: Eleven and twelve don't say teen, but they have a ten inside too.
    write: 11 12
  - choose: crayons, butterflies, trains
  - make: teen numbers
    example: true
  - make: teen numbers
    together: true
  - make: teen numbers
    times: 3
  - say: Now we go the other way. We take a teen number apart.
  - make: teen numbers
    level: 2
    example: true
  - make: teen numbers
    level: 2
    times: 3
  - make: add some dots
    level: 3
    times: 2
  - make: blast off
    level: 3
    times: 2
