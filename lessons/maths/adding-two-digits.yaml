title: Adding with a trade
subject: maths
grade: 2
standards: [2.NBT.5]
needs: adding-tens-and-ones
picture: truck
intro: Today we will add big loads of tens and ones.
outro: When the ones made a ten, you traded them. Bye for now!
adapt: true
items:
  - say: To add two big numbers, put the ones with the ones, and the tens with the tens.
    write: 32 + 25
  - make: add two digits
    example: true
  - make: add two digits
    together: true
  - make: add two digits
    times: 2
  - say: Sometimes we get ten ones or more. Then we trade ten of them for a new ten.
    write: 10 ones = 1 ten
  - make: add two digits
    level: 2
    example: true
  - make: add two digits
    level: 2
    together: true
  - make: add two digits
    level: 2
    times: 3
  - make: mystery number
    times: 3
