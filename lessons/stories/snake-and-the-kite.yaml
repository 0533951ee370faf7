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
  - read: He bit the line. But then he gave a smile, and off it slid.
    scene: garden, snake, kite in sky
  - read: The kite got stuck in a pine. Rip! Its tail came off.
    scene: woods, kite on tree, girl, snake
  - read: Kate ran with it five times. But with no tail, it just fell into the grass.
    scene: garden, girl, kite, snake
  - read: '"It must have a tail," said Kate. "A long, thin one that bends."'
    scene: garden, big girl, kite, snake
  - read: Snake sat up. Was he long? Yes. Was he thin? Yes. Did he bend? Yes!
    scene: garden, big snake
  - read: He made a twist and held on. Up rose the kite, and up rose Snake!
    scene: garden, small girl, kite in sky, snake under kite
  - read: '"Do you like to fly a kite?" yelled Kate.'
    scene: beach, girl, kite in sky, snake under kite, cloud in sky
  - read: '"I love it!" said Snake. "Look! No hands!"'
    scene: beach, big kite in sky, big snake under kite
  - ask: Why couldn't Snake grab the line?
    answer: no hands
    choices: no hands, no time, no smile
    clue: But Snake had no hands to grab the line.
  - ask: Where did the kite get stuck?
    answer: in a pine
    choices: in a cave, on a gate, in a pine
    clue: The kite got stuck in a pine.
  - ask: Who was the kite's new tail?
    answer: snake
    choices: girl, snake, worm
    clue: Up rose the kite, and up rose Snake!
  - make: word chain
    times: 2
