title: Pip and the Map
subject: reading
grade: K
standards: [RF.K.3, RF.K.4, RL.K.1]
needs: first-letters
phonics: first letters
picture: map
intro: Today you can read about a puppy who goes looking for treasure.
outro: You sounded out every page, and Pip got his treasure. Bye for now!
items:
  - say: The puppy is Pip. His grandma is Nan. Here are their names. Pip. Nan.
    write: Pip Nan
  - say: Pip wished he could find some treasure. One morning, a piece of paper blew into the garden.
    scene: garden, puppy, map in sky
  - read: It is a map!
    scene: garden, puppy, big map
    example: true
  - read: Pip is at a pit.
    scene: garden, puppy, big hole
    together: true
  - say: The map said to look here. Something was shining. Was it gold?
    scene: garden, puppy in hole, map
  - read: It is a pin.
    scene: garden, puppy, big pin
  - say: A pin is not treasure. Pip dug under a tree. Clink! Was it a box of jewels?
    scene: woods, puppy under tree, hole
  - read: It is a tin.
    scene: woods, puppy, big can
  - say: A tin is not treasure. Pip dug one last hole. Clang! Was it a crown?
    scene: garden, puppy in hole, flower
  - read: It is a pan.
    scene: garden, puppy, big pan
  - read: Pip sat. Pip is sad.
    scene: rain, puppy, small pin, small can, pan
  - say: Then somebody called, "My pan! You found my lost pan! Now I can make pancakes!"
    scene: garden, puppy, pan, door
  - read: It is Nan!
    scene: garden, puppy, pan, big grandma
  - say: Nan scrubbed the pan and made a tall, round, golden pile. Gold at last! And there was honey to dip it in.
    scene: kitchen, grandma, big pancake, puppy
  - read: Dip it in, Pip!
    scene: kitchen, puppy, big pancake, honey
  - ask: What showed Pip where to dig?
    answer: map
    choices: book, map, bird
    clue: It is a map!
  - ask: What did Pip find first?
    answer: pin
    choices: pin, pan, crown
    clue: It is a pin.
  - ask: Who had lost the pan?
    answer: Nan
    choices: Sam, Pip, Nan
    clue: It is Nan!
  - make: word chain
    times: 2
