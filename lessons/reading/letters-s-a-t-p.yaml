title: Our first four letters
subject: reading
grade: K
standards: [RF.K.3a, RF.K.2d]
needs: first-sounds, letter-names, blending-sounds
picture: ant
phonics: first letters
intro: Letters stand for sounds. With just four letters, you can read real words today!
outro: You learned four sounds, and you read your first words. Bye for now!
adapt: true

items:
  - say: "This is letter S. It says /s/, as in sun. Hiss like a snake: /s/."
    write: s
    picture: sun
  - say: "This is letter A. It says /a/, as in apple. Open wide for a bite: /a/."
    write: a
    picture: apple
  - say: "This is letter T. It says /t/, as in tiger. It ticks like a clock: /t/."
    write: t
    picture: tiger
  - say: "This is letter P. It says /p/, as in pizza. Feel the puff on your hand: /p/."
    write: p
    picture: pizza
  - make: letter sounds
    focus: s, a, t, p
    example: true
  - make: letter sounds
    focus: s, a, t, p
    together: true
  - make: letter sounds
    focus: s, a, t, p
    times: 2
  - make: say the sound
    focus: s, a, t, p
    example: true
  - make: say the sound
    focus: s, a, t, p
    times: 3
  - say: Now for the best part. When we push sounds together, they make a word.
    write: s a t
  - make: read a word
    focus: s, a, t, p
    example: true
  - make: read a word
    focus: s, a, t, p
    together: true
  - make: read a word
    focus: s, a, t, p
    times: 2
  - make: word chain
    focus: s, a, t, p
    times: 2
