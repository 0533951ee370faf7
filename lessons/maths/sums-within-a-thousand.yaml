title: Trading twice
subject: maths
grade: 3
standards: [3.NBT.2]
needs: adding-and-taking-hundreds
picture: rocket
intro: Today our sums will fly almost to a thousand.
outro: You traded ones, tens and hundreds, one place at a time. Bye for now!
adapt: true
items:
  - say: Some sums need two trades. Go one place at a time, starting with the ones. Paper and a pencil can help.
    picture: pencil
  - make: add three digits
    level: 3
    example: true
  - make: add three digits
    level: 2
    together: true
  - make: add three digits
    level: 2
  - make: add three digits
    level: 3
    times: 2
  - say: Taking away may need two trades too. Before each place, ask yourself if there are enough to take.
    write: 532 − 178
  - make: take away three digits
    level: 3
    example: true
  - make: take away three digits
    level: 2
    together: true
  - make: take away three digits
    level: 2
  - make: take away three digits
    level: 3
    times: 2
  - make: number machine
    level: 3
    times: 2
