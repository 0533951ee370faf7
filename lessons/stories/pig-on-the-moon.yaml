title: Pig on the Moon
subject: reading
grade: K
standards: [RF.K.3, RF.K.4, RL.K.1]
needs: more-letters
phonics: more letters
tricky: moon, pond
picture: moon
intro: Can a pig get to the moon? Let's read and find out.
outro: You read how Pig got to the moon, and got wet. Bye for now!
items:
  - say: Here are two words to know. This one says moon. This one says pond.
    write: moon pond
  - say: Every night, Pig looked up at the sky. She wished that she could sit on the moon, just once.
    scene: night, big pig, moon in sky
  - read: Can Pig get to the moon?
    scene: night, pig, moon in sky
    example: true
  - read: Pig got on a can.
    scene: night, pig on can, moon in sky
    together: true
  - say: She stretched and she stretched. But the moon was too high.
    scene: night, big pig on can, small moon in sky
  - read: Pig got on a rock.
    scene: night, pig on rock, moon in sky
  - read: Pig got on a ram.
    scene: night, pig on ram, moon in sky
  - read: Up, Ram! Up, up, up!
    scene: night, big ram, pig in sky, moon in sky
  - say: Ram jumped as high as he could. It was no good. Pig hung her head. And then she saw something shining, down by her feet.
    scene: night, big pig, ram, moon in sky
  - read: The moon is in the pond!
    scene: night, pig, moon in hole
  - read: Run, Pig, run!
    scene: night, big pig, moon in hole
  - read: Pig sat on the moon!
    scene: night, big hole, moon in hole, pig on moon, ram
  - say: Splash! "What is it like on the moon?" called Ram. "Lovely," said Pig. "But wetter than I thought."
    scene: night, pig in hole, ram, 3 drop in sky
  - ask: What did Pig get on first?
    answer: can
    choices: rock, can, ram
    clue: Pig got on a can.
  - ask: Who jumped to help Pig?
    answer: ram
    choices: duck, dog, ram
    clue: Up, Ram!
  - ask: Where did Pig find the moon?
    answer: pond
    choices: pond, sack, cup
    clue: The moon is in the pond!
  - make: word chain
    times: 2
