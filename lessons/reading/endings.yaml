title: Jumps, jumping, jumped
subject: reading
grade: 1
standards: [RF.1.3f, RF.1.3g, RF.1.4]
needs: blends
picture: rabbit
phonics: endings
intro: A few letters on the end can change what a word means. Find the little word first, then add its ending.
outro: You found the little word, and then added its ending. Bye for now!
adapt: true

items:
  - say: "Letter S on the end can mean more than one. It often buzzes, /z/, as in dogs. After a hissing sound, we add letter E and letter S: foxes."
    write: dogs foxes
    picture: dog
  - make: read a word
    focus: -s, -es
    example: true
  - make: read a word
    focus: -s, -es
    together: true
  - make: read a word
    focus: -s, -es
  - say: "This ending says ing. It tells us that something is going on: jumping. Sometimes a letter doubles: hopping."
    write: jumping hopping
    picture: rabbit
  - say: "Letter E and letter D tell us that something already happened. This ending can sound three ways: jumped, yelled, landed."
    write: jumped yelled landed
  - make: read a word
    level: 2
    focus: -ing, -ed
    example: true
  - make: read a word
    level: 2
    focus: -ing, -ed
    times: 2
  - say: One more team. Letter T, letter C and letter H say /ch/, as in catch.
    write: tch
  - make: missing sound
    focus: tch
  - make: say the sound
    focus: tch
  - make: read a made-up word
  - say: Six words to learn by heart. Put. Pull. Here. Says. Oh. Look.
    write: put pull here says oh look
  - make: tricky words
    level: 2
    times: 2
  - make: read a sentence
  - make: word fishing
    level: 2
    times: 3
