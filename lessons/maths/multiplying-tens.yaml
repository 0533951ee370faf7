title: Multiplying tens
subject: maths
grade: 3
standards: [3.NBT.3]
needs: sixes-to-nines, hundreds-tens-and-ones
picture: elephant
intro: Today we will use little facts to get giant answers.
outro: You counted tens just as you count ones. Bye for now!
adapt: true
items:
  - say: Three times two apples is six apples. So three times two tens is six tens. That is sixty!
    write: 3 × 20 = 60
  - make: times tens
    example: true
  - make: times tens
    together: true
  - make: times tens
    times: 2
  - say: We may get more than ten tens. Every ten tens make a hundred, so twelve tens make 120.
    write: 12 tens = 120
  - make: times tens
    level: 2
    example: true
  - make: times tens
    level: 2
    times: 3
  - make: times tens
    level: 3
    times: 2
  - make: number machine
    level: 3
    times: 2
