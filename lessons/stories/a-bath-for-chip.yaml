title: A Bath for Chip
subject: reading
grade: 1
standards: [RF.1.3, RF.1.4, RL.1.1]
needs: digraphs
phonics: digraphs
picture: bath
intro: Somebody in this story needs a bath. Let's read, and find out who.
outro: Two went in the mud, and two got clean. You read it all. Bye for now!
items:
  - say: The girl is Beth, and her dog is Chip. In each name, two letters make one sound.
    write: Beth Chip
  - read: Chip had mud on his back and mud on his chin.
    scene: garden, big dog, 3 small paw
    example: true
    if_asked:
      Why is Chip muddy? How did Chip get mud on him?: We aren't told how. Maybe he was playing outside!
  - read: '"Get in the bath, Chip," said Beth.'
    scene: home, girl, bath, dog
    together: true
    if_asked:
      Why does Chip need a bath? Why does he have to get in the bath?: Chip has mud on his back and his chin.
  - read: Chip did not wish to. Off he shot!
    scene: home, girl, bath, small dog, door
    if_asked:
      Why did Chip run off? Why did he shoot off?: He did not want to have a bath.
      Why won't Chip get in the bath? Why doesn't he like baths?: He just did not wish to. Maybe he likes being muddy!
  - read: He ran to the shed. Beth ran with him.
    scene: garden, girl, dog, big hut
  - read: He ran in the mud. Beth fell in with a thud.
    scene: rain, girl in hole, dog
    if_asked:
      Why did Beth fall? Why is Beth muddy?: She was running after Chip, and she fell in the mud.
  - read: Then Beth had mud on her neck and mud on her chin.
    scene: garden, big girl, dog
  - read: '"Yuck!" said Dad. "Get in the bath, Beth!"'
    scene: home, man, girl, bath
    if_asked:
      Why did Dad say yuck? Why does Beth need a bath?: Beth had mud on her neck and her chin.
  - read: Beth got in with her duck. It was such fun!
    scene: home, girl in bath, duck in bath, dog
  - read: A bath with a duck? And with Beth? Chip had a think.
    scene: home, girl in bath, duck in bath, big dog
  - read: In he got, with a rush! Then Dad was all wet!
    scene: home, girl in bath, dog in bath, man, 3 small drop in sky
    if_asked:
      Why did Chip get in the bath? Why did he jump in?: He saw Beth having fun in there, with her duck.
      Why is Dad wet?: Chip got in with such a rush that he splashed Dad.
  - ask: Where did Chip run first?
    answer: shed
    accept: hut
    choices: shed, shop, ship
    clue: He ran to the shed.
  - ask: What did Beth have on her chin?
    answer: mud
    accept: dirt
    choices: jam, ink, mud
    clue: Then Beth had mud on her neck and mud on her chin.
  - ask: Who got all wet at the very end?
    answer: Dad
    accept: daddy, her father
    choices: a cat, Dad, the vet
    clue: Then Dad was all wet!
  - make: word chain
    times: 2
  - talk: Think back to the story. Why do you think Chip got in the bath at the end?
    picture: bath
    ideas:
      - It looked like fun.
      - He wanted to be with Beth.
      - He wanted to play with the duck.
