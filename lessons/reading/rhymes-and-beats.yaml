title: Rhymes and beats
subject: reading
grade: K
standards: [RF.K.2a, RF.K.2b]
needs: rhyme-time, drum-the-beats
picture: guitar
intro: Songs are full of rhymes and beats. So are words!
outro: You heard rhymes, and counted beats. Bye for now!
adapt: true
items:
  - say: Cat and cap start the same, but they do not rhyme. Cat and hat end the same. They rhyme!
    scene: home, cap, cat, hat
  - make: rhyme
    level: 3
    example: true
  - make: rhyme
    level: 3
    together: true
  - make: rhyme
    level: 3
    times: 3
  - say: "Each beat in a word is called a syllable. Your chin drops for each one. Try it: watermelon."
    picture: watermelon
  - make: beats
    level: 3
    example: true
  - make: beats
    level: 3
    times: 3
  - say: Say starfish. Now take away star. Fish is left!
    picture: fish
  - make: compound words
    level: 3
    together: true
  - make: compound words
    level: 3
  - make: odd one out
    times: 3
