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
    if_asked:
      Do otters sleep in the water? How does she sleep in the sea? Why doesn't she sink?:
        Sea otters sleep floating on their backs. Air in their fur helps them float.
      Where is the Pacific Ocean?: It is the biggest ocean, between Asia and the Americas.
      Is this story true? Are sea otters real?: Yes! Sea otters are real, and these facts are true.
      Is an otter a fish? What kind of animal is an otter?:
        An otter is a furry mammal. She breathes air, just as we do.
      Do otters hold hands? Do they hold paws when they sleep?:
        A few have been seen doing that. Wild ones often just float close together.
      I saw an otter at the zoo? I have seen an otter?:
        Lucky you! Some otters live in rivers, and this kind lives in the sea.
      Can I have a pet otter? Can I cuddle an otter?:
        Otters look cuddly, but they are wild and can bite. We just watch them.
      Will a shark eat her? What eats sea otters?:
        Sharks can be a danger. Thick seaweed gives otters a place to hide.
      How big is a sea otter? Is she bigger than me?: She is about as long as a seven-year-old child is tall.
  - read: Seals have blubber for protection from the cold. She has none. Instead, she has the thickest fur of any creature.
    scene: sea, otter, seal
    together: true
    if_asked:
      How does the otter stay warm? Why does she have thick fur? Why isn't she cold?: She has no blubber, so her thick fur keeps out the cold.
      Why doesn't she have blubber? Why does she have no fat?:
        Otters keep warm a different way, with their coats.
      How does fur keep her warm? Why is her fur so thick?:
        It traps air next to her skin. That keeps the cold water out.
      Does she have more hair than me? How many hairs does she have?:
        One coin-sized patch can have more hairs than your whole head!
      Is an otter a seal? How are otters and seals different?:
        They are different animals. A seal has front flippers, but an otter has paws.
  - read: Staying warm takes energy. Each day she must eat about a quarter of her own weight. For you, that might be fifty sandwiches!
    scene: sea, otter, 8 small sandwich
    if_asked:
      Why does she eat so much? Why is the otter so hungry?: Staying warm takes energy, and food gives her that.
      Does she eat sandwiches? Why fifty sandwiches?:
        She eats sea food. The sandwiches show how much it would be for a child.
      Why doesn't she get fat?: Her body burns up the food to keep her warm.
      How much is a quarter? Is a quarter a coin?: Here, a quarter means one of four equal parts.
      I couldn't eat fifty sandwiches? That's too many sandwiches?:
        It is far too many for us! We don't live in cold water.
      What does she drink? Can otters drink sea water?:
        Much of her water comes from food. She can drink sea water, unlike us.
  - read: But there is a problem. Her pup cannot dive yet. His fur traps so much air that he bobs up like a cork.
    scene: sea, big otter, small otter in sky
    if_asked:
      Why can't the pup dive? Why does the pup float? Why does he bob up?: His fur traps so much air that he bobs back up.
      Is the pup a dog? Why is he called a pup?: A baby otter is called a pup, just as a baby dog is.
      Why does he float? How does fur trap air?:
        Tiny bubbles stay between his hairs. They hold him up, like a float.
      Where is the dad?: Sea otter mothers look after their pups by themselves.
      Who is Bob? What does bobs up like a cork mean?: To bob up is to pop up. A cork is a floating bottle stopper.
      When will he learn to dive? Will he ever go underwater?:
        He will start at about two months old, as his grown-up fur comes in.
      What does the pup eat? Does the baby drink milk?:
        He drinks his mother's milk. Later, she shares her food with him.
      I can't dive yet either? I am learning to swim too?:
        Learning takes time, even for an otter! Always have a grown-up with you.
  - read: Her solution is to wrap him in a ribbon of kelp. Now he cannot drift away while she hunts.
    scene: sea, small otter, plant, big otter
    if_asked:
      Why does she wrap him in kelp? Why does she tie him up?: It stops him from drifting away while she hunts.
      Does the kelp hurt him? Is the pup safe? Is he scared?:
        It holds him gently, like a seat belt. She soon comes back.
      Why does she leave him? Why doesn't she take him?:
        He can't go under the water yet, and she has to find food.
      Why doesn't the kelp float away? What holds the kelp?:
        Kelp grips the rocks at the bottom of the sea, like an anchor.
      How does she find him again? What if she loses her baby?:
        He calls with a loud squeal, and she knows his voice.
  - read: Down she goes, feeling along the bottom with her paws. She captures a crab and a clam. How will she carry them?
    scene: sea, otter, crab, shell
    if_asked:
      What does the otter eat?: Today she has caught a crab and a clam.
      How long can she hold her breath? How does she breathe underwater?:
        She holds her breath. Most dives last a minute or two.
      Why does she feel with her paws? Why doesn't she look?:
        It can be dark down there. Her paws are very good at feeling.
      Does the crab pinch her?: It might try! Otters are quick with their paws.
      Whose bottom? What does along the bottom mean?: Here, the bottom is the ground under the sea.
      Poor crab? Is she mean to catch the crab?: It is kind to care about the crab. But she must eat to live.
  - read: She has pockets! Under each arm is a flap of loose skin. There is even room in there for a rock.
    scene: sea, big otter, small rock, small shell
    if_asked:
      Where are her pockets? Does she really have pockets?: She has a flap of loose skin under each arm.
      How does she carry them? How does she carry her food?: She tucks them into the pockets under her arms.
      Are they real pockets?: Yes! They are folds of her own skin.
      Why don't things fall out?: The fold of skin is baggy, and her arm helps to hold things in.
      I keep rocks in my pocket too? I have pockets too?:
        Just like the otter! But your pockets come off with your clothes.
  - read: The clam is shut tight, so she floats on her back, puts the rock on her chest, and hammers the shell against it. Crack!
    scene: sea, small rock on otter, shell
    if_asked:
      Why does she have a rock? How does she open the clam? Why does she hammer the shell?: The clam is shut tight, so she cracks it on the rock.
      Does it hurt her chest? Does the rock hurt?: It does not seem to. Otters do it many times a day.
      Why is the clam shut? Why does she crack the clam? Why does she hit the shell?:
        A clam shuts its shell to keep safe. The soft food is inside.
      Does she have a hammer? What does hammers mean?: Here, hammers means bangs it again and again.
  - read: After the meal, she rolls over to wash off the crumbs. That is good manners, when you are your own table.
    scene: sea, big otter, small otter, 3 small drop in sky
    if_asked:
      Why is she her own table?: She eats her meal off her own chest!
      Why does she roll over? Why does she wash?: Her fur must be clean to keep her warm.
      I eat at a table? Otters don't have manners?:
        The manners are a little joke. Her chest does the job of a table.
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
