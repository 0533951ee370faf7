title: Snake and the Kite
subject: reading
grade: 1
standards: [RF.1.3, RF.1.4, RL.1.1]
needs: final-e
phonics: final e
tricky: tail, fly
picture: kite
intro: Snake has a wish, but he has no hands. Let's read what he does.
outro: Snake was just the right shape after all. You read it all. Bye for now!
items:
  - say: Here are two words to know. This one says tail. This one says fly.
    write: tail fly
  - read: Kate had a fine pink kite. "Can I fly it?" said Snake.
    scene: garden, girl, kite, snake
    example: true
  - read: But Snake had no hands to grab the line.
    scene: garden, big snake, kite
    together: true
    if_asked:
      Why can't Snake fly the kite? Why can't he grab the line?: A snake has no hands to hold it with.
  - read: He bit the line. But then he gave a smile, and off it slid.
    scene: garden, snake, kite in sky
    if_asked:
      Why did Snake bite the line?: He has no hands, so he held it in his mouth.
      Why did the line slide off? Why did the kite fly away? Why did he let go?: He smiled, and the line slid out of his mouth.
  - read: The kite got stuck in a pine. Rip! Its tail came off.
    scene: woods, kite on tree, girl, snake
    if_asked:
      Why did the tail come off? Why did the kite rip?: The kite got stuck in a tree, and it ripped.
  - read: Kate ran with it five times. But with no tail, it just fell into the grass.
    scene: garden, girl, kite, snake
    if_asked:
      Why did the kite fall? Why won't the kite fly?: It has no tail now, and it needs one to fly.
  - read: '"It must have a tail," said Kate. "A long, thin one that bends."'
    scene: garden, big girl, kite, snake
  - read: Snake sat up. Was he long? Yes. Was he thin? Yes. Did he bend? Yes!
    scene: garden, big snake
    if_asked:
      Why did Snake sit up?: He is long and thin, and he bends. That gave him an idea!
  - read: He made a twist and held on. Up rose the kite, and up rose Snake!
    scene: garden, small girl, kite in sky, snake under kite
    if_asked:
      How did Snake fly? Why did Snake go up? How did they fix the kite?: He twisted on to the kite, and was its new tail.
  - read: '"Do you like to fly a kite?" yelled Kate.'
    scene: beach, girl, kite in sky, snake under kite, cloud in sky
  - read: '"I love it!" said Snake. "Look! No hands!"'
    scene: beach, big kite in sky, big snake under kite
    if_asked:
      Why did Snake say no hands?: It's a joke! He is flying a kite, and he did not need hands.
  - ask: Why couldn't Snake grab the line?
    answer: no hands
    accept: he has no arms, snakes don't have hands
    choices: no hands, no time, no smile
    clue: But Snake had no hands to grab the line.
  - ask: Where did the kite get stuck?
    answer: in a pine
    accept: tree, pine tree
    choices: in a cave, on a gate, in a pine
    clue: The kite got stuck in a pine.
  - ask: Who was the kite's new tail?
    answer: snake
    choices: girl, snake, worm
    clue: Up rose the kite, and up rose Snake!
  - make: word chain
    times: 2
  - talk: Think back to Snake and the kite. Tell me the story in your own words.
    picture: kite
    ideas:
      - Snake wanted to fly Kate's kite.
      - It got stuck in a tree, and lost its tail.
      - Snake was long and thin, so he held on.
      - He went up in the sky with the kite.
