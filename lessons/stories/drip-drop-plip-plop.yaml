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
    if_asked:
      Why does Cloud drip?: She drips when she is happy. She cannot help it!
      Why does it rain? How do clouds make rain? Why do clouds rain?:
        Clouds are made of tiny drops of water. When the drops grow heavy, they fall.
      Can clouds talk? Are clouds alive?: Only in stories! A real cloud is made of tiny drops of water.
      Why doesn't Cloud have friends?: Maybe it is hard to find a friend who likes getting wet.
      What does could not help it mean? Who couldn't she help?:
        It means she couldn't stop it. It just happened, like a sneeze.
      Is Cloud crying? Are the drips her tears?: These drips are happy ones. They are little drops of rain.
      Is the cloud peeing? Did she wet herself?: It's just rain! Clouds drip plain water.
      Can I sit on a cloud? Are clouds soft like cotton?:
        Clouds look fluffy, but you would go right through. They feel like cool, damp fog.
      How do clouds stay up? Why doesn't Cloud fall down?: A cloud's drops are so tiny that rising air holds them up.
  - say: She found a cat, curled up in a ball. Drip, drop, plip, plop! "My fur!" said Cat. "Oh, stop, stop, stop!"
    scene: garden, rain in sky, big cat
    if_asked:
      Why did Cat say stop? Why doesn't Cat like the rain?: Cat did not want to get wet.
      Why don't cats like water? Why doesn't Cat like rain?: Wet fur feels cold and heavy.
      Why doesn't Cloud stop? Why can't she stop dripping?:
        She can't help it. She drips whenever she is happy.
      Is the cat inside a ball? What does curled up in a ball mean?:
        Cat is tucked up with her tail around her. She looks round, like a ball.
      What is plip plop? Why do you say plip plop?: That's the sound of raindrops landing. Plip, plop!
      My cat hates getting wet too? My kitty runs in when it rains?: Then your cat knows just how this one feels!
  - ask: Whose fur got wet?
    answer: cat
    accept: kitty
    choices: dog, rabbit, cat
    clue: '"My fur!" said Cat.'
  - say: She found a pig with a birthday cake. Drip, drop, plip, plop! "My cake!" said Pig. "Oh, stop, stop, stop!"
    scene: farm, rain in sky, big pig, cake
    if_asked:
      Why did Pig say stop?: The rain was falling on Pig's birthday treat.
      Is the cake ruined? Did the cake get wet?: I think it got a bit soggy!
      Is it Pig's birthday? How old is Pig?: Maybe it is Pig's birthday! We aren't told how old Pig is.
      I had a birthday cake too? I love cake?: Birthday cake is special. You can see why Pig wants it dry!
      Is Cloud being naughty? Did she wet the cake on purpose?:
        She only wants to play. The drips come out all by themselves.
  - ask: What did Pig have?
    answer: cake
    choices: cake, drum, apple
    clue: '"My cake!" said Pig.'
  - say: She found a king with a book to read. Drip, drop, plip, plop! "My book!" said the king. "Oh, stop, stop, stop!"
    scene: town, rain in sky, big king, book
    if_asked:
      Why did the king say stop?: The rain was falling on what he was reading.
      Did the book get wet? Is the book ruined?: I think the pages got wet. Paper and rain don't mix!
      Why doesn't the king go inside? Why doesn't he get an umbrella?:
        That's a good idea! Maybe the rain took him by surprise.
      They are all mean to Cloud? It's not fair that nobody plays?:
        It is hard for Cloud. Maybe they like her, but just want to stay dry.
  - ask: What did the king want to keep dry?
    answer: book
    choices: hat, book, sock
    clue: '"My book!" said the king.'
  - talk: Little Cloud crept far away. She held in her drips for the rest of the day. She grew bigger, and bigger! What will happen next?
    scene: woods, big cloud in sky
    ideas:
      - She might rain a lot.
      - She might go pop!
      - She might float up to the moon.
    if_asked:
      Why did Cloud go away? Why is Cloud sad?: Everybody told her to stop dripping.
      Why did Cloud get bigger? Why did she grow?: She was holding in all her drips.
      Why is Cloud getting bigger?: All the drips that she holds in are filling her up.
      Why did she hold in her drips?:
        Everybody told her to stop. I think she felt left out.
      What does crept mean? How can a cloud creep?: Crept means she went slowly and quietly.
      Does it hurt to hold the drips in? Is Cloud okay?: Maybe she feels very full. Holding things in is hard work.
      Nobody wanted to play with me? I get left out sometimes?:
        That hurts, and I'm sorry. Tell a grown up who loves you, so they can help.
  - say: Splish, splash, splosh, plop! All over three ducks! "I'm sorry," said Cloud. But the ducks said, "Don't stop!"
    scene: rain, big rain in sky, 3 duck
    if_asked:
      Why did Cloud say sorry?: She thought that nobody liked her rain.
      Why do the ducks like the rain?: Ducks love to splash in water!
      Why did it all come out? Why did she splash the ducks?: She could not hold in her drips any longer.
      Why don't ducks get wet? Why don't the ducks mind?: Their feathers are oily, so water runs right off.
      I love the rain too? I like playing in the rain?: Then you are just like the ducks!
      Will the ducks get cold? Will the rain make the ducks sick?:
        Ducks have warm, fluffy feathers underneath. They stay cosy in the rain.
  - ask: Who loved the rain?
    answer: duck
    choices: duck, cat, king
    clue: But the ducks said, "Don't stop!"
  - say: They splashed and they danced, and the sun peeped through. And Cloud made a rainbow! So the others came too.
    scene: pond, big rainbow in sky, 3 duck, cat, pig, king under umbrella
    if_asked:
      Why did the others come?: They saw what Cloud had made in the sky.
      How did Cloud make a rainbow? How do rainbows happen? Why is there a rainbow?:
        Sunlight shines through raindrops, and spreads out into colours.
      What does peeped through mean? Does the sun have eyes?:
        It means a little bit of sun showed, as if playing peekaboo.
      I saw a rainbow once? I have seen a real rainbow?:
        Lucky you! Look for another when it's sunny and rainy together.
      Can you touch a rainbow? Can I slide on a rainbow?: A rainbow is made of light. We can see it, but never hold it.
      What colours are in a rainbow? How many colours does it have?:
        We often name seven. Red, orange, yellow, green, blue, indigo and violet.
  - ask: What did Cloud make in the sky?
    answer: rainbow
    choices: moon, kite, rainbow
    clue: And Cloud made a rainbow!
  - say: Now they all bring their boots, and they jump and they hop. And what do they shout? Drip, drop, plip, plop!
    scene: rain, rain in sky, duck, cat, pig, small boot
    if_asked:
      Why do they bring boots? Why do they like rain now?:
        Boots keep their feet dry. Now they can enjoy the splashing!
      I have rain boots too? I jump in puddles?: Then you are all ready to play with Little Cloud!
  - make: odd one out
    times: 2
  - talk: Think back to the story. How do you think Cloud felt when everyone said stop?
    picture: cloud
    ideas:
      - I think she felt sad.
      - She was lonely, and wanted a friend.
