title: The king can think
subject: reading
grade: 1
standards: [RF.1.3a, RF.1.3g, RF.1.4]
needs: ch-and-sh
picture: king
phonics: digraphs
intro: Let's meet more letter teams. One of them makes you stick out your tongue!
outro: You met four new teams of letters today. Bye for now!
adapt: true

items:
  - say: "Letter T and letter H say /th/, as in thumb. Poke out your tongue and blow. In the word this, they buzz: /dh/."
    write: th
    picture: thumb
  - say: Letter N and letter G say /ng/, as in ring. It comes at the end, and it hums like a bell.
    write: ng
    picture: ring
  - say: Letter N and letter K say /ng/, /k/. You hear them at the end of pink and wink.
    write: nk
  - say: Letter W and letter H just say /w/, as in whale.
    write: wh
    picture: whale
  - make: letter sounds
    focus: th, ng, nk, wh
    example: true
  - make: letter sounds
    focus: th, ng, nk, wh
    together: true
  - make: letter sounds
    focus: th, ng, nk, wh
  - make: say the sound
    focus: th, ng, nk, wh
    times: 2
  - make: build a word
    level: 2
    focus: th, ng, nk, wh
    example: true
  - make: build a word
    level: 2
    focus: th, ng, nk, wh
  - make: read a word
    level: 2
    focus: th, ng, nk, wh
    times: 2
  - make: read a made-up word
    level: 2
    focus: th, ng, nk, wh
  - say: Six words to learn by heart. They. Are. All. Her. Said. For.
    write: they are all her said for
  - make: tricky words
    level: 2
    times: 2
  - make: read a sentence
  - make: fill in the blank
    level: 2
    times: 2
