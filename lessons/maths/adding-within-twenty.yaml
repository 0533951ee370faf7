title: Hopping on to twenty
subject: maths
grade: 1
standards: [1.OA.5, 1.OA.6]
needs: adding-within-ten, teen-numbers
picture: frog
intro: Today a frog will help us add bigger numbers.
outro: You counted on, and you kept a ten safe. Bye for now!
adapt: true
items:
  - say: To add, we don't have to count from one. We start at the first number and hop on.
    write: 9 + 3
  - make: add within twenty
    example: true
  - make: add within twenty
    together: true
  - make: add within twenty
    times: 3
  - say: A teen number is a full ten and some ones. We can keep the ten safe, and add just the ones.
    write: 13 = 10 + 3
  - make: add within twenty
    level: 2
    example: true
  - make: add within twenty
    level: 2
    together: true
  - make: add within twenty
    level: 2
    times: 3
  - make: frog hop
    level: 2
    times: 3
