title: Rows and columns
subject: maths
grade: 2
standards: [2.OA.4]
needs: skip-counting, odd-and-even
picture: carrot
intro: Gardeners plant in neat rows. Today we will see why that makes counting easy.
outro: You added equal rows. Look for arrays in egg boxes and windows!
adapt: true
items:
  - choose: carrots, flowers, strawberries
  - say: Things in equal rows make an array. Rows go across. We can add the same number once for each row.
    write: 4 + 4 + 4
  - make: arrays
    example: true
  - make: arrays
    together: true
  - make: arrays
    times: 2
  - make: arrays
    level: 2
    times: 2
  - say: Now you find the sum. Count one row. Then add that number again for each of the other rows.
    picture: plant
  - make: arrays
    level: 3
    times: 2
  - ask: A tray has 2 rows, with 5 eggs in each row. How many eggs are there?
    answer: 10
  - make: frog hop
    level: 4
    times: 2
