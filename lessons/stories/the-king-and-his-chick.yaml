title: The King and His Chick
subject: reading
grade: 1
standards: [RF.1.3, RF.1.4, RL.1.1]
needs: digraphs
phonics: digraphs
tricky: where
picture: king
intro: The king has lost his pet. Read the words, and keep an eye on the pictures.
outro: You knew where that chick was all along! Bye for now.
items:
  - say: The king asks this word a lot. It says where.
    write: where
  - read: The king had a pet chick. But where was she?
    scene: home, small chick on king
    example: true
    if_asked:
      Where is the chick?: The king doesn't know! Look very closely at the picture.
      Why does the king have a chick? Can a chick be a pet?:
        Some people do keep chickens as pets. This king loves his!
      Why did the chick run away? Did the chick run away?:
        We don't know that she did. Look closely at the pictures!
      I have a pet too? I have a pet at home?: Then you know how much the king cares about his chick.
      What is the chick's name? Does she have a name?: The story gives her no name. You could make one up!
      Where is the chick's mum? Does she have a mummy?:
        A chick's mum is a hen. But the king looks after this chick.
      What do chicks eat? What does he feed her?: Chicks peck up little seeds and bugs.
      Are kings real? What does a king do?: Some countries do have a king. He is the head of the country.
  - read: '"Where is my chick?" said the king.'
    scene: home, small chick on king, chair
    together: true
    if_asked:
      Why can't the king find the chick? Why can't he see her?: Look closely at the picture. She is somewhere that he cannot see!
      I can see her? I know where she is? She's on his head?:
        You have sharp eyes! Let's see if the king can work it out.
      Can we tell the king? Why doesn't anybody tell him?:
        He can't hear us from inside the story. We have to keep reading!
      My cat got lost once? I lost my toy too?: Losing something you love is a worry. The king feels that way too.
  - read: Was she in the bath? No, that was a duck.
    scene: home, small chick on king, duck in bath
    if_asked:
      Why is there a duck in the bath?: Ducks love water. It is a funny palace!
      Why did he think the duck was his chick?: They are both birds, so they look a bit alike.
      Can chicks swim? Do chicks have baths?: Chicks are poor swimmers. They get clean by rolling in dust!
      I have a duck in my bath too? I have a rubber duck?:
        A toy duck is a fine bath friend. It floats, like a real one!
  - read: Was she in the shed? No, that was a rat.
    scene: garden, small chick on king, rat, hut
    if_asked:
      Why is there a rat in the shed?: Rats like dark, quiet places.
      Did the rat eat the chick? Will the rat hurt her?: The rat has not hurt her. Look closely at the picture!
      Is a rat a mouse? Is that a big mouse?: They look alike, but a rat is a different, bigger animal.
  - read: Was she on the ship? No, that was a fish.
    scene: beach, small chick on king, fish, small ship
    if_asked:
      Why is there a fish on the ship?: Maybe it jumped out of the sea!
      Why does the king have a ship? Why did he look on the ship?: He is looking everywhere he can think of.
      Is it a ship or a sheep? Did you say sheep?: This word is ship, a big boat. A sheep is a woolly animal.
      A fish doesn't look like a chick? How could he mix up a fish and a chick?:
        They are very different! Maybe he saw something move, and hoped it was her.
  - read: The king rang a bell. "Chick! Chick! I miss you!"
    scene: town, small chick on king, bell
    if_asked:
      Why did the king ring a bell?: He hoped that his chick would hear it, and come.
      Can chicks hear? Do chicks have ears?:
        Chicks hear well. Their ears are little holes, hidden under their fluff.
      What does I miss you mean? Why does he miss her?: It means he feels sad without her, because he loves her.
  - read: He sat on a log. He let his chin sag.
    scene: woods, small chick on king, king on log
    if_asked:
      Why is the king sad? Why did his chin sag? Why did the king sit on a log?: He has looked and looked, and he cannot find his chick.
      What does let his chin sag mean? Is his chin falling off?:
        It means he let his head hang down. People do that when they're sad.
      Is the king crying? Poor king, will he be okay?: He does feel sad. Let's keep him company, and read on.
  - read: Then a thing fell on the path. Thud!
    scene: woods, king on log, chick
    if_asked:
      What fell on the path? What went thud?: Look at the picture. It is small and yellow!
      Why did it go thud? What does thud mean?: Thud is the sound of something bumping on the ground.
  - read: '"Chick!" said the king. "You are back! I will not let you run off."'
    scene: woods, king, chick, heart in sky
    if_asked:
      Why did the chick fall?: The king let his head droop, and she slid off.
      Where was the chick all the time? Did the chick run off?: She was on top of the king all along!
      Is the chick hurt? Is the chick okay?: She seems fine. Chicks are light and fluffy.
      Why didn't the king feel her? Why didn't he know? Why didn't he see her?:
        She is very light, and he can't see the top of his own head.
      Why didn't the chick cheep? Why didn't she say anything?: Maybe she was having a nap up there!
      Why didn't she fly? Can chicks fly?: A baby chick's wings are too small for flying.
      She didn't run off? That's not fair, she never left?:
        You're right! The king is muddled, because she was with him all along.
  - read: He set her on top of his hat. Then he said, "Where is my chick?"
    scene: garden, small chick on king
    if_asked:
      Why did the king lose her again? Why did he say where is my chick?: He put her up where he cannot see her, and then he forgot!
      Why did he put her on his hat? Why is the king so silly?:
        He thinks it is a safe place. Then he forgets all about it!
      Not again? Will he look everywhere again?: Maybe he will! A mirror would save him a long walk.
  - ask: Who was in the bath?
    answer: duck
    choices: fish, duck, chick
    clue: Was she in the bath? No, that was a duck.
  - ask: What did the king ring?
    answer: bell
    choices: bell, phone, clock
    clue: The king rang a bell.
  - ask: Where is the king's chick at the end?
    answer: on his hat
    accept: on his head, on his crown, on top of him
    choices: in his bed, in his sock, on his hat
    clue: He set her on top of his hat.
  - make: fill in the blank
    times: 2
  - talk: Think back to the story. Why do you think the king could not find his chick?
    picture: king
    ideas:
      - She was on top of his hat.
      - He forgot where he put her.
      - He never looked in a mirror!
