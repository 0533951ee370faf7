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
      I play hide and seek too? I'm really good at hiding?: Then you know how hard it is to keep still and quiet!
      What does seek mean? Is it hide and sick?: The word is seek. It means to look for somebody.
      Cats and dogs aren't friends? Don't dogs fight with cats?:
        Some don't get along. But many cats and dogs are good friends.
      I never win either? I don't like losing?: Losing can feel hard. Cat knows that feeling too.
  - read: Cat has a big bell.
    scene: home, kitten, big bell
    example: true
    if_asked:
      Why does Cat have a bell? Why do cats wear bells?:
        Some cats wear a bell, so that birds can hear them coming.
      My cat has a bell too? My kitten jingles when she walks?: Then you can hear your cat coming!
      Is the bell heavy? Does the bell hurt her?:
        The story doesn't say that it hurts. Real cat bells are tiny and light.
      Who gave Cat the bell? Who put the bell on her?: We aren't told. Maybe it was somebody who looks after her.
  - read: Cat hid in a bag.
    scene: home, kitten in bag, small bell
    together: true
    if_asked:
      Why did Cat hide?: She is playing hide and seek with Dog.
      How does Cat fit in the bag? Why did Cat hide in a bag?: Cats are bendy, and they love small places.
      My cat hides in bags too? My cat sits in boxes?: Lots of cats do! Small places help them feel safe and warm.
      Can Cat breathe in the bag? Is she stuck in there?:
        Maybe it's an open cloth bag. We never hide in bags, as we need air.
      What does hid mean? Did you say hit or hid?: The word is hid. It means she went where nobody could see her.
  - read: Ding! Dog ran to the bag.
    scene: home, kitten in bag, small bell, dog
    if_asked:
      How did Dog find Cat? Why did Dog run to the bag? How did Dog know?: He heard her bell go ding.
      Why did it go ding? Why did the bell ring?: A bell rings whenever it moves.
      Why doesn't Cat take the bell off? Why doesn't she keep still?:
        That would be a clever plan! Maybe she has not thought of it yet.
      Why is Dog chasing Cat? Why is Dog looking for Cat?:
        They are playing hide and seek. It is his turn to look.
      Do dogs have good ears? How well can dogs hear?:
        Dogs hear very well. They notice some sounds that we can't hear at all.
      Did Dog peek? Is Dog cheating?: He only had to listen. Using your ears is part of the game!
      What is inside a bell? How does a bell make a sound?: A little piece of metal swings inside, and hits the sides.
  - read: Cat hid in a bed.
    scene: bedroom, kitten in bed, small bell
    if_asked:
      I hide in my bed too? I hide under my blanket?: That's a cosy hiding place! Cat picked it too.
  - read: Ding! Dog ran to the bed.
    scene: bedroom, kitten in bed, small bell, dog
    if_asked:
      Why did Dog run to the bed?: He heard the bell again.
      Why can't Cat win?: Her bell goes ding, and Dog hears it.
      It's not fair, Dog has no bell? The bell makes it too easy for Dog?: It does make the game much harder for Cat.
      When is it Dog's turn to hide? Why does Cat always hide?:
        Taking turns is a good idea. Maybe Dog likes seeking best.
  - talk: That bell gave her away every time! Along came Hen. "What a lovely bell," said Hen. Cat had an idea. What could it be?
    scene: farm, kitten, small bell, hen
    ideas:
      - She might give the bell to Hen.
      - She might take it off.
      - She might keep very still.
    if_asked:
      What does gave her away mean? Who gave Cat away?:
        Nobody is giving Cat to anyone! It means the bell showed where she was hiding.
      Is a hen a chicken? Is Hen a girl?: A hen is a grown up girl chicken.
  - read: Hen has the bell on!
    scene: farm, kitten, small bell on hen
    if_asked:
      Why did Cat give Hen the bell? Why does Hen have the bell?: Hen liked it, and Cat wanted to hide with no ding.
      Is that cheating? Did Cat cheat? Is it fair?: It is a bit of a trick! You can decide if it is fair.
      Why does Hen want the bell? Why did Hen take the bell?: Hen thought that it was lovely.
      Will Cat get her bell back? Does Hen get to keep it?: We aren't told. Maybe they will take turns wearing it.
  - read: Ding! Dog ran to Hen.
    scene: farm, dog, small bell on hen
    if_asked:
      Why did Dog run to Hen?: He heard the bell, and thought that it was Cat.
  - say: Dog looked left. Dog looked right. Dog looked all over the farm. "I give up!" he said. Can you see Cat?
    scene: farm, small kitten on dog, small bell on hen, hut
    if_asked:
      Why did Dog give up?: He has looked everywhere, and there is no bell to help him.
      What does give up mean? What is Dog giving?: To give up means to stop trying.
      Why doesn't Dog sniff for her? Can't he smell Cat?: A real dog probably would! Maybe Dog forgot to use his nose.
  - read: Cat is on top of Dog!
    scene: farm, kitten on dog, hen
    if_asked:
      Why can't Dog find Cat? Why can't he see her?: She has no bell now, and she is on top of him!
      Why didn't Dog feel Cat? Why didn't he notice her? How did Cat get on top of Dog?:
        Cats can be very light and quiet. And Dog was busy looking!
      Did Cat win?: Yes! Dog gave up, so she won at last.
      Will Cat fall off? Is she scratching Dog?: Cats balance very well. Maybe she is holding on with soft paws.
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
