title: Cat Has a Bell
subject: reading
grade: K
standards: [RF.K.3, RF.K.4, RL.K.1]
needs: most-letters
phonics: most letters
tricky: ding
picture: bell
intro: Cat and Dog are playing hide and seek. Read, and see who wins.
outro: You read every page, and Cat won at last. Bye for now!
items:
  - say: This word is the sound of a bell. It says ding!
    write: ding
  - say: Cat wished she could win at hide and seek, just once. But she had a problem.
    scene: home, small bell on kitten, dog
  - read: Cat has a big bell.
    scene: home, kitten, big bell
    example: true
  - read: Cat hid in a bag.
    scene: home, kitten in bag, small bell
    together: true
    if_asked:
      Why did Cat hide?: She is playing hide and seek with Dog.
  - read: Ding! Dog ran to the bag.
    scene: home, kitten in bag, small bell, dog
    if_asked:
      How did Dog find Cat? Why did Dog run to the bag? How did Dog know?: He heard her bell go ding.
  - read: Cat hid in a bed.
    scene: bedroom, kitten in bed, small bell
  - read: Ding! Dog ran to the bed.
    scene: bedroom, kitten in bed, small bell, dog
    if_asked:
      Why did Dog run to the bed?: He heard the bell again.
      Why can't Cat win?: Her bell goes ding, and Dog hears it.
  - talk: That bell gave her away every time! Along came Hen. "What a lovely bell," said Hen. Cat had an idea. What could it be?
    scene: farm, kitten, small bell, hen
    ideas:
      - She might give the bell to Hen.
      - She might take it off.
      - She might keep very still.
  - read: Hen has the bell on!
    scene: farm, kitten, small bell on hen
    if_asked:
      Why did Cat give Hen the bell? Why does Hen have the bell?: Hen liked it, and Cat wanted to hide with no ding.
  - read: Ding! Dog ran to Hen.
    scene: farm, dog, small bell on hen
    if_asked:
      Why did Dog run to Hen?: He heard the bell, and thought that it was Cat.
  - say: Dog looked left. Dog looked right. Dog looked all over the farm. "I give up!" he said. Can you see Cat?
    scene: farm, small kitten on dog, small bell on hen, hut
  - read: Cat is on top of Dog!
    scene: farm, kitten on dog, hen
    if_asked:
      Why can't Dog find Cat? Why can't he see her?: She has no bell now, and she is on top of him!
  - ask: Where did Cat hide first?
    answer: bag
    accept: sack
    choices: bed, box, bag
    clue: Cat hid in a bag.
  - ask: Who got the bell from Cat?
    answer: hen
    accept: chicken
    choices: hen, pig, duck
    clue: Hen has the bell on!
  - ask: Who was Cat sitting on at the end?
    answer: dog
    choices: hen, dog, ram
    clue: Cat is on top of Dog!
  - make: fill in the blank
    times: 2
  - talk: Think back to the story. Why do you think Dog could not find Cat?
    picture: bell
    ideas:
      - Cat was on top of him.
      - Hen had the bell.
      - Cat was very quiet.
