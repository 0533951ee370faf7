title: The Otter with a Pocket
subject: reading
grade: 3
standards: [RF.3.3, RF.3.4, RI.3.1]
needs: longer-words
phonics: longer words
tricky: ocean
picture: otter
intro: This story follows one sea otter for a day. Everything it tells you about sea otters is true.
outro: Now you know who keeps a rock in her armpit. You read a lot of facts. Bye for now!
items:
  - say: Here are two words to know. This says ocean. This says kelp, which is a giant seaweed.
    write: ocean kelp
  - read: A sea otter wakes up in the cold Pacific Ocean. She wants breakfast, and she wants an enormous amount of it.
    scene: sea, big otter, sun in sky
    example: true
  - read: Seals have blubber for protection from the cold. She has none. Instead, she has the thickest fur of any creature.
    scene: sea, otter, seal
    together: true
  - read: Staying warm takes energy. Each day she must eat about a quarter of her own weight. For you, that might be fifty sandwiches!
    scene: sea, otter, 8 small sandwich
  - read: But there is a problem. Her pup cannot dive yet. His fur traps so much air that he bobs up like a cork.
    scene: sea, big otter, small otter in sky
  - read: Her solution is to wrap him in a ribbon of kelp. Now he cannot drift away while she hunts.
    scene: sea, small otter, plant, big otter
  - read: Down she goes, feeling along the bottom with her paws. She captures a crab and a clam. How will she carry them?
    scene: sea, otter, crab, shell
  - read: She has pockets! Under each arm is a flap of loose skin. There is even room in there for a rock.
    scene: sea, big otter, small rock, small shell
  - read: The clam is shut tight, so she floats on her back, puts the rock on her chest, and hammers the shell against it. Crack!
    scene: sea, small rock on otter, shell
  - read: After the meal, she rolls over to wash off the crumbs. That is good manners, when you are your own table.
    scene: sea, big otter, small otter, 3 small drop in sky
  - ask: What keeps a sea otter warm?
    answer: thick fur
    choices: blubber, thick fur, hot sand
    clue: Instead, she has the thickest fur of any creature.
  - ask: Why does she wrap her pup in kelp?
    answer: he might drift
    choices: he might sneeze, he might sink, he might drift
    clue: Now he cannot drift away while she hunts.
  - ask: What does she use to crack the clam?
    answer: rock
    choices: rock, hammer, tooth
    clue: The clam is shut tight, so she floats on her back, puts the rock on her chest, and hammers the shell against it.
  - make: riddles
    level: 2
    times: 2
