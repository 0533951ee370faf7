title: The Big Egg
subject: reading
grade: 1
standards: [RF.1.3, RF.1.4, RL.1.1]
needs: endings
phonics: endings
picture: egg
intro: Hen wants a chick. Let's read, and see what she gets.
outro: You read all those word endings, and met a very big chick. Bye for now!
items:
  - say: Look at the ends of these words. Hatch. Hatching. Hatched.
    write: hatch hatching hatched
  - read: Hen wished for a chick. Then she spotted an egg in the rocks.
    scene: farm, hen, big egg, rock
    example: true
  - read: '"Oh, look!" said Hen. "I will hatch it."'
    scene: farm, big egg, hen on egg
    together: true
  - read: She sat and sat. "Quack!" said the ducks. "That is not a hen's egg!"
    scene: farm, small hen on egg, 2 duck
  - read: But Hen kept sitting. At last, the egg cracked.
    scene: night, small hen on egg
  - read: Out stomped a thing with a long neck and no wings.
    scene: farm, hen, dinosaur
  - read: '"What a grand chick!" said Hen. She kissed him.'
    scene: farm, hen, dinosaur, heart in sky
  - read: He munched ten buns. He crushed the nest. "That is not a chick," the ducks huffed.
    scene: farm, big dinosaur, small nest, hen, 2 small duck
  - read: Then a big wind smashed the shed. The ducks were getting drenched!
    scene: rain, 2 duck, hen, 3 leaf in sky
  - read: '"Cluck!" yelled the big thing. "Come here!" They all hid next to his legs, snug as bugs.'
    scene: rain, big dinosaur, small hen, 2 small duck
  - read: '"Well," said the ducks, "that is the best chick yet."'
    scene: farm, duck on dinosaur, hen, duck, rainbow in sky
  - ask: Where did Hen spot the egg?
    answer: in the rocks
    choices: in a box, in the rocks, in the pond
    clue: Then she spotted an egg in the rocks.
  - ask: What did the big chick munch?
    answer: buns
    choices: bugs, plums, buns
    clue: He munched ten buns.
  - ask: What smashed the shed?
    answer: a big wind
    choices: a big wind, a fast truck, a bad fox
    clue: Then a big wind smashed the shed.
  - make: fill in the blank
    times: 2
