title: Slow, Slow, Off I Go
subject: reading
grade: PK
needs: drip-drop-plip-plop
picture: snail
intro: This story is about a snail. She says, slow, slow, off I go. You can say it with her.
outro: Snail kept going, and she got there. Slow, slow, off we go. Bye for now!
items:
  - say: Snail had a letter. Hip, hip, hooray! "Come to my party," wrote Rabbit. "Today!"
    scene: garden, big snail, letter
  - ask: Who was having a party?
    answer: rabbit
    choices: fox, rabbit, owl
    clue: '"Come to my party," wrote Rabbit.'
  - say: She picked out a present, a small carrot seed. "Slow, slow, off I go!" And off she went, at top snail speed.
    scene: garden, small gift on snail, flower
  - say: She slid past the pond, in the hot summer sun. "Hurry!" said Frog. But a snail cannot run. "Slow, slow, on I go."
    scene: pond, small gift on snail, frog on log, sun in sky
  - ask: Who told Snail to hurry?
    answer: frog
    choices: frog, duck, bee
    clue: '"Hurry!" said Frog.'
  - say: She slid through the woods, and the leaves tumbled down. One fell on her head, and she wore it, a crown! "Slow, slow, on I go."
    scene: woods, leaf on snail, 3 leaf in sky
  - ask: What did Snail wear for a crown?
    answer: leaf
    choices: star, cup, leaf
    clue: She slid through the woods, and the leaves tumbled down. One fell on her head, and she wore it, a crown!
  - say: Then came the winter, and then came the snow. She slept in a boot, curled up in the toe. "Slow, slow, to sleep I go."
    scene: snow, snail on boot, snowman
  - ask: Where did Snail sleep?
    answer: boot
    choices: bed, boot, box
    clue: She slept in a boot, curled up in the toe.
  - say: At last, in the spring, she reached Rabbit's front gate. "I'm sorry," she sniffed. "I'm a whole year late."
    scene: garden, small gift on snail, rabbit, big house
  - say: '"Late?" laughed Rabbit. "Why, no, my dear! It''s my birthday again, and you''re the first one here!"'
    scene: garden, snail, big rabbit, cake, 3 balloon in sky
  - ask: Who was first at the party?
    answer: snail
    choices: frog, mouse, snail
    clue: It's my birthday again, and you're the first one here!
  - say: And the seed? It had grown to a carrot, so fat! Now, could a fast friend bring a present like that?
    scene: garden, snail, big carrot, rabbit
  - ask: What did the seed grow into?
    answer: carrot
    choices: carrot, tree, flower
    clue: It had grown to a carrot, so fat!
  - make: i spy
    times: 2
