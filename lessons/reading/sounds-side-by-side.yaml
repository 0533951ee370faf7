title: Frogs can jump
subject: reading
grade: 1
standards: [RF.1.2b, RF.1.2d, RF.1.3b]
needs: digraphs
picture: frog
phonics: blends
intro: Today's words have sounds that sit close together. Don't let any of them hide!
outro: You heard every sound, even the sneaky ones. Bye for now!
adapt: true

items:
  - say: "Listen: fog, frog. Frog has an extra sound near the start: /r/, as in rabbit. Each letter keeps its own sound."
    write: fog frog
    picture: frog
  - make: read a word
    example: true
  - make: read a word
    together: true
  - make: read a word
    times: 3
  - say: "A sound can hide near the end too. Listen: net, nest."
    write: net nest
    picture: nest
  - make: missing sound
    example: true
  - make: missing sound
    times: 2
  - make: build a word
    times: 2
  - make: read a made-up word
  - make: word fishing
    times: 3
