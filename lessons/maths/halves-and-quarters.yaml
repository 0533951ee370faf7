title: Fair shares
subject: maths
grade: 1
standards: [1.G.3]
needs: naming-shapes
picture: pizza
intro: It is picnic day! Let's cut the food so that everyone gets a fair share.
outro: You made halves and quarters. Try folding some paper in half today!
adapt: true
items:
  - say: Cut something into two parts of the same size, and each part is a half.
    picture: pizza
  - make: fair halves and quarters
    example: true
  - make: fair halves and quarters
    together: true
  - make: fair halves and quarters
  - say: Four parts of the same size are called quarters. Some people call them fourths.
    picture: pie
  - make: fair halves and quarters
    level: 2
    times: 2
  - make: name halves and quarters
    example: true
  - make: name halves and quarters
    together: true
  - make: name halves and quarters
    level: 2
    times: 2
  - say: Would you get more pizza if two people shared it, or four? Let's look.
    picture: pizza
  - make: name halves and quarters
    level: 3
    example: true
  - make: name halves and quarters
    level: 3
  - make: animal picnic
  - make: animal picnic
    level: 2
    times: 2
