title: Counting to five
subject: maths
grade: PK
picture: hand
intro: Let's count! Get your counting finger ready.
outro: You touched each thing and counted it. What can you count in your room? Bye for now!
adapt: true
items:
  - say: Hold up your hand, and wiggle each finger with me. One, two, three, four, five!
    picture: hand
  - choose: ducks, cars, dinosaurs
  - say: Counting tells us how many.
  - make: count things
    example: true
  - make: count things
    together: true
  - make: count things
    times: 3
  - say: Let's go to the pond. You can say your answer, or tap it.
    scene: pond, 3 frogs
  - ask: Frogs have come to swim. How many frogs?
    answer: 3
    things: frogs
  - say: We can count drum beats too. Each beat gets one number.
    picture: drum
  - make: marching band
    example: true
  - make: marching band
    times: 3
