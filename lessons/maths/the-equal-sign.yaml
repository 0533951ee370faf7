title: The same on both sides
subject: maths
grade: 1
standards: [1.OA.7, 1.OA.8]
needs: finding-the-missing-part
picture: monkey
intro: Today is all about one little sign, made of two little lines.
outro: Equal means the same on both sides. See you next time!
adapt: true
items:
  - say: This is the equal sign. It says that both sides are worth the same. Think of a seesaw that balances.
    write: 3 + 2 = 5
  - make: is it equal
    example: true
  - make: is it equal
    together: true
  - make: is it equal
  - say: The total can come first. Five is the same as three plus two.
    write: 5 = 3 + 2
  - make: is it equal
    level: 2
    times: 2
  - say: There can even be a sum on each side. Work out one side, and then the other.
    write: 3 + 2 = 4 + 1
  - make: is it equal
    level: 3
    example: true
  - make: is it equal
    level: 3
    together: true
  - make: is it equal
    level: 3
    times: 2
  - make: complete the equation
    level: 3
    example: true
  - make: complete the equation
    level: 3
    together: true
  - make: complete the equation
    level: 3
    times: 2
