title: The Queen and the Beans
subject: reading
grade: 1
standards: [RF.1.3, RF.1.4, RL.1.1]
needs: vowel-teams
phonics: vowel teams
picture: queen
intro: This queen has a clever plan. Let's read, and see how clever it is.
outro: You read the whole story. Mind where you hide your beans! Bye for now.
items:
  - say: These words have the same vowel sound, spelled in two ways. Queen. Green. Beans.
    write: queen green beans
  - read: The queen had not tasted a bean in her life, and she did not mean to.
    scene: home, big queen, bean
    example: true
  - read: One day, Jean the maid came home with a sack of beans to make a meal.
    scene: kitchen, woman, 3 bean, pot
    together: true
  - read: '"Beans? Yuck!" said the queen. "I need to hide them."'
    scene: kitchen, big queen, 3 bean
  - read: When Jean went to sleep, the queen crept off with the sack.
    scene: night, queen, bean, castle
  - read: She dug a deep hole and tipped them in. "That is the end of the beans!"
    scene: night, queen, bean in hole
  - read: Then came a week of rain. Then came a week of heat.
    scene: rain, castle, 3 small plant
  - read: Green stems peeped up. They reached the gate. They reached the queen's bed!
    scene: garden, big plant, small castle, big plant
  - read: People came to see. "The queen has raised the best beans in the land!"
    scene: garden, queen, 2 big plant, boy, grandpa
  - read: '"Did I?" said the queen. "Well, if they are mine, I may eat just one."'
    scene: garden, big queen, bean, plant
  - read: She ate three plates of them. "Jean," she said, "we need a big, big hole."
    scene: kitchen, queen, bean in bowl, woman
  - ask: Where did the queen hide the beans?
    answer: in a hole
    choices: in a boat, in a hole, in her coat
    clue: She dug a deep hole and tipped them in.
  - ask: What made the beans grow?
    answer: rain and heat
    choices: tea and toast, soap, rain and heat
    clue: Then came a week of rain. Then came a week of heat.
  - ask: Why does the queen want a big hole at the end?
    answer: to plant beans
    choices: to plant beans, to hide Jean, to keep seals
    clue: She ate three plates of them. "Jean," she said, "we need a big, big hole."
  - make: word chain
    times: 2
