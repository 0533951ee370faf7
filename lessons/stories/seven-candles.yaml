title: Seven Candles
subject: reading
grade: 2
standards: [RF.2.3, RF.2.4, RL.2.1]
needs: two-syllables
phonics: two syllables
picture: dragon
intro: It is a little dragon's birthday, and she has a problem. Let's read.
outro: You read those long words one part at a time. Bye for now!
items:
  - say: Read a long word in parts. Can, dle, makes candle. Gig, gle, makes giggle.
    write: candle giggle
  - read: Daisy the dragon was seven today. This year, she wanted to blow out her candles all by herself.
    scene: home, dragon, big cake, 7 candle on cake
    example: true
  - read: Badger put the cake in the middle of the table. Daisy gave a huge puff.
    scene: home, dragon, big cake, 7 candle on cake, badger
    together: true
  - read: Whoosh! The candles did not go out. They just got bigger. It is tricky to be a dragon.
    scene: home, dragon, fire on cake, badger
  - read: She tried a gentle puff. That toasted the sandwiches.
    scene: home, dragon, small fire, 2 sandwich, cake
  - read: She tried a tiny puff. Pop, pop, pop! Now the dish of corn was a pile of popcorn.
    scene: home, dragon, 3 small popcorn, small corn
  - read: '"I will never get my wish," said Daisy. A tear slid down her face and sizzled.'
    scene: home, big dragon, small drop, cake
  - read: Turtle hurried over to give her a cuddle. But he bumped her ribs, right on the spot where she was ticklish.
    scene: home, dragon, turtle, cake
  - read: Daisy began to wiggle. She began to giggle. Her wings went flap, flap, flap!
    scene: home, big dragon in sky, turtle, cake
  - read: The breeze blew out every single candle. "You did it!" cried Badger. "What did you wish for?"
    scene: home, dragon, cake, badger, turtle
  - read: Daisy looked around at her happy, munching friends. "Popcorn," she said. "That was quick!"
    scene: home, dragon, 3 popcorn, badger, turtle
  - ask: What did the gentle puff toast?
    answer: sandwich
    choices: cake, sandwich, apple
    clue: She tried a gentle puff. That toasted the sandwiches.
  - ask: Why did Daisy giggle?
    answer: she was ticklish
    choices: a funny joke, a silly hat, she was ticklish
    clue: But he bumped her ribs, right on the spot where she was ticklish.
  - ask: What made the breeze that blew out the candles?
    answer: her wings
    choices: her wings, her nose, her tail
    clue: Her wings went flap, flap, flap!
  - make: fill in the blank
    level: 2
    times: 2
