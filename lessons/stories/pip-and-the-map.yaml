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
    if_asked:
      I call my grandma Nan too? I have a nana?: Then you and Pip have something in common!
      Is Pip a seed? Why is he called Pip?: A pip is a little seed, too. That makes a good name for a little puppy!
  - say: Pip wished he could find some treasure. One morning, a piece of paper blew into the garden.
    scene: garden, puppy, map in sky
    if_asked:
      Why does Pip want treasure?: Finding treasure sounds exciting!
      Was the paper blue? What does blew mean?: It sounds like the colour! This blew means the wind carried it along.
      I have a puppy too? My dog digs in the garden?: Dogs love to explore. Yours might enjoy a treasure hunt with Pip!
      I found treasure once? I want to find treasure too?:
        Hunting is half the fun. Even a shiny stone can be a treasure.
  - read: It is a map!
    scene: garden, puppy, big map
    example: true
    if_asked:
      Who made the map? Whose map is it? Where did the map come from?:
        The wind blew it in. Who drew it is a mystery!
      Can dogs read maps? How can Pip read the map?: Only in a story! Real dogs follow their noses.
      Is it a pirate map? Are there pirates?: We aren't told who drew it. You can imagine a pirate did!
      How does a map work? What is a map for?: A map is a picture of a place from above. It shows where things are.
  - read: Pip is at a pit.
    scene: garden, puppy, big hole
    together: true
    if_asked:
      Is pit the same as Pip? Did you say pit or pet?: The word is pit, which means a hole. Pip is the puppy.
      Will Pip fall in? Is the pit deep?: We aren't told how deep it is. I hope he steps carefully!
  - say: The map said to look here. Something was shining. Was it gold?
    scene: garden, puppy in hole, map
    if_asked:
      Why is Pip digging? Why is Pip at a pit? What is Pip looking for?: He is looking for treasure.
      Why do dogs dig?: Dogs dig to find things, to hide things, or just for fun.
      Maps can't talk? How did the map say it?: It didn't speak out loud. Here, said means that the map showed him.
      Is there real gold in the ground? Where does gold come from?:
        Gold is found in some rocks and rivers. It's very rare.
  - read: It is a pin.
    scene: garden, puppy, big pin
    if_asked:
      Why is there a pin? Why was the pin shining?:
        Somebody must have dropped it. Metal shines, so it looked like treasure.
      Is the pin sharp? Did the pin hurt him?: Pins are sharp, so I hope he was careful.
      Is a pin a pen? What is a pin for?: A pen is for writing. A pin is thin and sharp, and holds cloth together.
  - say: A pin is not treasure. Pip dug under a tree. Clink! Was it a box of jewels?
    scene: woods, puppy under tree, hole
    if_asked:
      Why isn't a pin treasure?: Pip was hoping for something special, like gold.
      Why did it go clink?: His paws hit something hard.
      How does he dig with no shovel? Does digging hurt his paws?:
        Dogs have strong claws and tough pads, which are good for digging.
      What are jewels? Are jewels like diamonds?: Jewels are precious, sparkly stones, like diamonds and rubies.
  - read: It is a tin.
    scene: woods, puppy, big can
    if_asked:
      What is in the tin? Is there anything in the tin?: We aren't told. It may be just an old, empty tin.
      Is tin the number ten? Is a tin a can?: A tin is a metal can or box. It sounds a lot like ten!
      Who left trash in the ground? Why is a tin under the tree?:
        Maybe somebody dropped it long ago. Old tins belong in the recycling.
  - say: A tin is not treasure. Pip dug one last hole. Clang! Was it a crown?
    scene: garden, puppy in hole, flower
    if_asked:
      What does clang mean? Why did it go clang?: Clang is the loud sound of something hitting metal.
      Will Pip get in trouble for digging? Who will fill in the holes?:
        We aren't told. Filling them in would be a helpful thing to do.
  - read: It is a pan.
    scene: garden, puppy, big pan
    if_asked:
      Why does Pip keep finding junk? Is the map wrong?:
        The map shows where things are buried. They are just not what he hoped for!
  - read: Pip sat. Pip is sad.
    scene: rain, puppy, small pin, small can, pan
    if_asked:
      Why is Pip sad?: He dug and dug, but he did not find any treasure.
      That's not fair, he worked so hard? Poor Pip, he got nothing?:
        It's disappointing to try so hard and not get your wish.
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
      Is Nan a dog? How can a puppy have a grandma?:
        Puppies have grandmas, just as we do. Or maybe Nan is the lady who cares for him.
  - say: Nan scrubbed the pan and made a tall, round, golden pile. Gold at last! And there was honey to dip it in.
    scene: kitchen, grandma, big pancake, puppy
    if_asked:
      Why did Nan scrub the pan?: It had been down in the dirt.
      What is the treasure? What is the gold? What did Nan make?: It is a tall pile of golden pancakes!
      Is it real gold? Why is it gold?: It is not real gold. Pancakes turn golden when they cook.
      Can dogs eat pancakes? Can dogs eat honey?: Pip can, in a story. Real dogs are best with dog food.
      I love pancakes? We make pancakes at home?: Then you have had golden treasure too!
      Where does honey come from? Who made the honey?: Bees make honey, from the sweet juice in flowers.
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
