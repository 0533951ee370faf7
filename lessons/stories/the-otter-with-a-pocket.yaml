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
    if_asked:
      How does the otter stay warm? Why does she have thick fur? Why isn't she cold?: She has no blubber, so her thick fur keeps out the cold.
  - read: Staying warm takes energy. Each day she must eat about a quarter of her own weight. For you, that might be fifty sandwiches!
    scene: sea, otter, 8 small sandwich
    if_asked:
      Why does she eat so much? Why is the otter so hungry?: Staying warm takes energy, and food gives her that.
  - read: But there is a problem. Her pup cannot dive yet. His fur traps so much air that he bobs up like a cork.
    scene: sea, big otter, small otter in sky
    if_asked:
      Why can't the pup dive? Why does the pup float? Why does he bob up?: His fur traps so much air that he bobs back up.
  - read: Her solution is to wrap him in a ribbon of kelp. Now he cannot drift away while she hunts.
    scene: sea, small otter, plant, big otter
    if_asked:
      Why does she wrap him in kelp? Why does she tie him up?: It stops him from drifting away while she hunts.
  - read: Down she goes, feeling along the bottom with her paws. She captures a crab and a clam. How will she carry them?
    scene: sea, otter, crab, shell
    if_asked:
      What does the otter eat?: Today she has caught a crab and a clam.
  - read: She has pockets! Under each arm is a flap of loose skin. There is even room in there for a rock.
    scene: sea, big otter, small rock, small shell
    if_asked:
      Where are her pockets? Does she really have pockets?: She has a flap of loose skin under each arm.
      How does she carry them? How does she carry her food?: She tucks them into the pockets under her arms.
  - read: The clam is shut tight, so she floats on her back, puts the rock on her chest, and hammers the shell against it. Crack!
    scene: sea, small rock on otter, shell
    if_asked:
      Why does she have a rock? How does she open the clam? Why does she hammer the shell?: The clam is shut tight, so she cracks it on the rock.
  - read: After the meal, she rolls over to wash off the crumbs. That is good manners, when you are your own table.
    scene: sea, big otter, small otter, 3 small drop in sky
    if_asked:
      Why is she her own table?: She eats her meal off her own chest!
  - ask: What keeps a sea otter warm?
    answer: thick fur
    accept: fur, her hair, her coat
    choices: blubber, thick fur, hot sand
    clue: Instead, she has the thickest fur of any creature.
  - ask: Why does she wrap her pup in kelp?
    answer: he might drift
    accept: so he does not float away, so he stays there, so he does not get lost, to keep him safe
    choices: he might sneeze, he might sink, he might drift
    clue: Now he cannot drift away while she hunts.
  - ask: What does she use to crack the clam?
    answer: rock
    accept: stone
    choices: rock, hammer, tooth
    clue: The clam is shut tight, so she floats on her back, puts the rock on her chest, and hammers the shell against it.
  - make: riddles
    level: 2
    times: 2
  - talk: Think back to the otter. Why do you think she is so good at living in the sea?
    picture: otter
    ideas:
      - Her thick fur keeps her warm.
      - She has pockets to carry her food.
      - She cracks shells with a rock.
      - She wraps her pup in kelp.
