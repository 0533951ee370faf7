title: Crab on the sand
subject: reading
grade: 1
standards: [RF.1.2b, RF.1.3b, RF.1.4]
needs: have-some-come
picture: crab
phonics: blends
intro: Let's spell words with lots of sounds, and read them in sentences.
outro: You built long words, one sound at a time. Bye for now!
adapt: true

items:
  - say: Hold up a finger for each sound in stamp. /s/, /t/, /a/, /m/, /p/. Five sounds, so five tiles!
    write: s t a m p
  - make: build a word
    level: 2
    example: true
  - make: build a word
    level: 2
    together: true
  - make: build a word
    level: 2
    times: 2
  - make: read a word
    level: 2
    times: 2
  - make: read a made-up word
    level: 2
  - make: read a sentence
    example: true
  - make: read a sentence
    times: 2
  - read: The crab dug in the wet sand.
    scene: beach, crab, shell
  - make: real or silly
    level: 2
    times: 3
