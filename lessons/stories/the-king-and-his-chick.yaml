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
  - read: '"Where is my chick?" said the king.'
    scene: home, small chick on king, chair
    together: true
  - read: Was she in the bath? No, that was a duck.
    scene: home, small chick on king, duck in bath
  - read: Was she in the shed? No, that was a rat.
    scene: garden, small chick on king, rat, hut
  - read: Was she on the ship? No, that was a fish.
    scene: beach, small chick on king, fish, small ship
  - read: The king rang a bell. "Chick! Chick! I miss you!"
    scene: town, small chick on king, bell
  - read: He sat on a log. He let his chin sag.
    scene: woods, small chick on king, king on log
  - read: Then a thing fell on the path. Thud!
    scene: woods, king on log, chick
  - read: '"Chick!" said the king. "You are back! I will not let you run off."'
    scene: woods, king, chick, heart in sky
  - read: He set her on top of his hat. Then he said, "Where is my chick?"
    scene: garden, small chick on king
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
    choices: in his bed, in his sock, on his hat
    clue: He set her on top of his hat.
  - make: fill in the blank
    times: 2
