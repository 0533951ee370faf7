title: Counting to ten
subject: maths
grade: PK
needs: filling-the-basket
picture: balloon
intro: It's party time! Today we count all the way to ten.
outro: You counted all the way to ten. What a party! Bye for now.
adapt: true
items:
  - say: First, a warm-up that you already know.
  - make: count things
  - say: One hand has five fingers. Keep going on your other hand. Six, seven, eight, nine, ten!
    write: 6 7 8 9 10
  - say: With lots of things, go slowly. Count along the row, so that none get missed.
    scene: garden, 3 balloons in sky, cake
  - make: count things
    level: 2
    example: true
  - make: count things
    level: 2
    together: true
  - make: count things
    level: 2
    times: 3
  - ask: Here are the candles for the cake. How many candles?
    answer: 6
    things: candles
  - say: Our party guests need food. Remember to stop at their number.
    picture: cupcake
  - make: feed the animals
    level: 2
    together: true
  - make: feed the animals
    level: 2
    times: 2
