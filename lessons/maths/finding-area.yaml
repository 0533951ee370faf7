title: Covering with squares
subject: maths
grade: 3
standards: [3.MD.5, 3.MD.6, 3.MD.7]
needs: threes-and-fours
picture: house
intro: How many tiles will cover a floor? Today we will measure area.
outro: Rows times the squares in each row gives the area. Bye for now!
adapt: true
items:
  - say: Area is how much flat space a shape covers. We measure it in equal squares, with no gaps. Each is one square unit.
    picture: window
  - make: area
    example: true
  - make: area
    together: true
  - make: area
    times: 3
  - say: In a rectangle, we don't have to count every square. Multiply the rows by the squares in each row. If that is hard, split the shape, and add the two parts.
    write: 7 × 6 = 30 + 12
  - make: area
    level: 3
    example: true
  - make: area
    level: 2
    times: 3
  - ask: A rug has 3 rows, with 6 squares in each row. How many squares does it cover?
    answer: 18
  - make: crack the code
    level: 2
    times: 2
