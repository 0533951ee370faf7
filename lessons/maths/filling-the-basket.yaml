title: Fill the basket
subject: maths
grade: PK
needs: counting-to-five
picture: basket
intro: We are going on a picnic, and you can pack the basket.
outro: You counted, and you knew when to stop. The picnic is ready! Bye for now.
adapt: true
items:
  - choose: apples, strawberries, cupcakes
  - say: We don't need all the food. We count as we pack, and we stop at our number.
    scene: garden, big basket, teddy
  - make: fill the basket
    example: true
  - say: Tap a thing to put it in. Tap it again to take it out. When you are done, tap the tick.
    picture: basket
  - make: fill the basket
    together: true
  - make: fill the basket
    times: 3
  - ask: Look who came to our picnic! How many rabbits?
    answer: 4
    things: rabbits
  - make: feed the animals
    times: 4
