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
  - read: Ding! Dog ran to the bag.
    scene: home, kitten in bag, small bell, dog
  - read: Cat hid in a bed.
    scene: bedroom, kitten in bed, small bell
  - read: Ding! Dog ran to the bed.
    scene: bedroom, kitten in bed, small bell, dog
  - say: That bell gave her away every time! Then along came Hen. "What a lovely bell," said Hen. Cat had an idea.
    scene: farm, kitten, small bell, hen
  - read: Hen has the bell on!
    scene: farm, kitten, small bell on hen
  - read: Ding! Dog ran to Hen.
    scene: farm, dog, small bell on hen
  - say: Dog looked left. Dog looked right. Dog looked all over the farm. "I give up!" he said. Can you see Cat?
    scene: farm, small kitten on dog, small bell on hen, hut
  - read: Cat is on top of Dog!
    scene: farm, kitten on dog, hen
  - ask: Where did Cat hide first?
    answer: bag
    choices: bed, box, bag
    clue: Cat hid in a bag.
  - ask: Who got the bell from Cat?
    answer: hen
    choices: hen, pig, duck
    clue: Hen has the bell on!
  - ask: Who was Cat sitting on at the end?
    answer: dog
    choices: hen, dog, ram
    clue: Cat is on top of Dog!
  - make: fill in the blank
    times: 2
