title: Drip, Drop, Plip, Plop
subject: reading
grade: PK
needs: what-is-it-for
picture: cloud
intro: This story is about a little cloud. When I say drip, drop, plip, plop, you can pat your knees like rain.
outro: Drip, drop, plip, plop. Now it's time for us to stop. Bye for now!
items:
  - say: Little Cloud woke up one day. "I wish a friend would come and play!" But when she was happy, she could not help it. She dripped.
    scene: garden, cloud in sky, flower
  - say: She found a cat, curled up in a ball. Drip, drop, plip, plop! "My fur!" said Cat. "Oh, stop, stop, stop!"
    scene: garden, rain in sky, big cat
  - ask: Whose fur got wet?
    answer: cat
    choices: dog, rabbit, cat
    clue: '"My fur!" said Cat.'
  - say: She found a pig with a birthday cake. Drip, drop, plip, plop! "My cake!" said Pig. "Oh, stop, stop, stop!"
    scene: farm, rain in sky, big pig, cake
  - ask: What did Pig have?
    answer: cake
    choices: cake, drum, apple
    clue: '"My cake!" said Pig.'
  - say: She found a king with a book to read. Drip, drop, plip, plop! "My book!" said the king. "Oh, stop, stop, stop!"
    scene: town, rain in sky, big king, book
  - ask: What did the king want to keep dry?
    answer: book
    choices: hat, book, sock
    clue: '"My book!" said the king.'
  - say: Little Cloud crept far away. She held in her drips for the rest of the day. She grew bigger, and bigger, and bigger, until...
    scene: woods, big cloud in sky
  - say: Splish, splash, splosh, plop! All over three ducks! "I'm sorry," said Cloud. But the ducks said, "Don't stop!"
    scene: rain, big rain in sky, 3 duck
  - ask: Who loved the rain?
    answer: duck
    choices: duck, cat, king
    clue: But the ducks said, "Don't stop!"
  - say: They splashed and they danced, and the sun peeped through. And Cloud made a rainbow! So the others came too.
    scene: pond, big rainbow in sky, 3 duck, cat, pig, king under umbrella
  - ask: What did Cloud make in the sky?
    answer: rainbow
    choices: moon, kite, rainbow
    clue: And Cloud made a rainbow!
  - say: Now they all bring their boots, and they jump and they hop. And what do they shout? Drip, drop, plip, plop!
    scene: rain, rain in sky, duck, cat, pig, small boot
  - make: odd one out
    times: 2
