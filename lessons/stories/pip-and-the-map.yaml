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
    if_asked:
      Why does Pip want treasure?: Finding treasure sounds exciting!
  - read: It is a map!
    scene: garden, puppy, big map
    example: true
    if_asked:
      Who made the map? Whose map is it? Where did the map come from?:
        The wind blew it in. Who drew it is a mystery!
      Can dogs read maps? How can Pip read the map?: Only in a story! Real dogs follow their noses.
  - read: Pip is at a pit.
    scene: garden, puppy, big hole
    together: true
  - say: The map said to look here. Something was shining. Was it gold?
    scene: garden, puppy in hole, map
    if_asked:
      Why is Pip digging? Why is Pip at a pit? What is Pip looking for?: He is looking for treasure.
      Why do dogs dig?: Dogs dig to find things, to hide things, or just for fun.
  - read: It is a pin.
    scene: garden, puppy, big pin
    if_asked:
      Why is there a pin? Why was the pin shining?:
        Somebody must have dropped it. Metal shines, so it looked like treasure.
      Is the pin sharp? Did the pin hurt him?: Pins are sharp, so I hope he was careful.
  - say: A pin is not treasure. Pip dug under a tree. Clink! Was it a box of jewels?
    scene: woods, puppy under tree, hole
    if_asked:
      Why isn't a pin treasure?: Pip was hoping for something special, like gold.
      Why did it go clink?: His paws hit something hard.
  - read: It is a tin.
    scene: woods, puppy, big can
    if_asked:
      What is in the tin? Is there anything in the tin?: We aren't told. It may be just an old, empty tin.
  - say: A tin is not treasure. Pip dug one last hole. Clang! Was it a crown?
    scene: garden, puppy in hole, flower
  - read: It is a pan.
    scene: garden, puppy, big pan
    if_asked:
      Why does Pip keep finding junk? Is the map wrong?:
        The map shows where things are buried. They are just not what he hoped for!
  - read: Pip sat. Pip is sad.
    scene: rain, puppy, small pin, small can, pan
    if_asked:
      Why is Pip sad?: He dug and dug, but he did not find any treasure.
  - talk: Then somebody called, "My pan! You found my lost pan! Now I can make pancakes!" Who could it be?
    scene: garden, puppy, pan, door
    ideas:
      - It might be Nan.
      - It might be a cook.
      - It might be a pirate!
  - read: It is Nan!
    scene: garden, puppy, pan, big grandma
    if_asked:
      Why is Nan happy?: Pip found the pan that was lost.
      Why was the pan in the hole? How did Nan lose the pan?: We aren't told how it got there. It's a mystery!
  - say: Nan scrubbed the pan and made a tall, round, golden pile. Gold at last! And there was honey to dip it in.
    scene: kitchen, grandma, big pancake, puppy
    if_asked:
      Why did Nan scrub the pan?: It had been down in the dirt.
      What is the treasure? What is the gold? What did Nan make?: It is a tall pile of golden pancakes!
      Is it real gold? Why is it gold?: It is not real gold. Pancakes turn golden when they cook.
      Can dogs eat pancakes? Can dogs eat honey?: Pip can, in a story. Real dogs are best with dog food.
  - read: Dip it in, Pip!
    scene: kitchen, puppy, big pancake, honey
    if_asked:
      Why does Pip dip it? Why did he dip it in honey?: Honey makes it sweet and tasty.
  - ask: What showed Pip where to dig?
    answer: map
    accept: paper
    choices: book, map, bird
    clue: It is a map!
  - ask: What did Pip find first?
    answer: pin
    choices: pin, pan, crown
    clue: It is a pin.
  - ask: Who had lost the pan?
    answer: Nan
    accept: grandma, granny, nana, his grandma
    choices: Sam, Pip, Nan
    clue: It is Nan!
  - make: word chain
    times: 2
  - talk: Think back to Pip and his map. Tell me the story in your own words.
    picture: map
    ideas:
      - Pip had a map to look for treasure.
      - He dug up a pin, a tin and a pan.
      - It was Nan's lost pan.
      - Nan made him pancakes.
