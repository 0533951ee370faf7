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
    if_asked:
      Why does Cat want to win?: It sounds as if she has never won, not even once.
      How do you play hide and seek?: You hide, and a friend tries to find you.
  - read: Cat has a big bell.
    scene: home, kitten, big bell
    example: true
    if_asked:
      Why does Cat have a bell? Why do cats wear bells?:
        Some cats wear a bell, so that birds can hear them coming.
  - read: Cat hid in a bag.
    scene: home, kitten in bag, small bell
    together: true
    if_asked:
      Why did Cat hide?: She is playing hide and seek with Dog.
      How does Cat fit in the bag? Why did Cat hide in a bag?: Cats are bendy, and they love small places.
  - read: Ding! Dog ran to the bag.
    scene: home, kitten in bag, small bell, dog
    if_asked:
      How did Dog find Cat? Why did Dog run to the bag? How did Dog know?: He heard her bell go ding.
      Why did it go ding? Why did the bell ring?: A bell rings whenever it moves.
      Why doesn't Cat take the bell off? Why doesn't she keep still?:
        That would be a clever plan! Maybe she has not thought of it yet.
      Why is Dog chasing Cat? Why is Dog looking for Cat?:
        They are playing hide and seek. It is his turn to look.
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
      Is that cheating? Did Cat cheat? Is it fair?: It is a bit of a trick! You can decide if it is fair.
      Why does Hen want the bell? Why did Hen take the bell?: Hen thought that it was lovely.
  - read: Ding! Dog ran to Hen.
    scene: farm, dog, small bell on hen
    if_asked:
      Why did Dog run to Hen?: He heard the bell, and thought that it was Cat.
  - say: Dog looked left. Dog looked right. Dog looked all over the farm. "I give up!" he said. Can you see Cat?
    scene: farm, small kitten on dog, small bell on hen, hut
    if_asked:
      Why did Dog give up?: He has looked everywhere, and there is no bell to help him.
  - read: Cat is on top of Dog!
    scene: farm, kitten on dog, hen
    if_asked:
      Why can't Dog find Cat? Why can't he see her?: She has no bell now, and she is on top of him!
      Why didn't Dog feel Cat? Why didn't he notice her? How did Cat get on top of Dog?:
        Cats can be very light and quiet. And Dog was busy looking!
      Did Cat win?: Yes! Dog gave up, so she won at last.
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
