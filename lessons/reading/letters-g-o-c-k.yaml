title: Goat, octopus and kite
subject: reading
grade: K
standards: [RF.K.3a, RF.K.2d]
needs: first-letters
picture: goat
phonics: more letters
intro: A goat and an octopus have brought us some new letters.
outro: Now you can read about cats, dogs and pigs. Bye for now!
adapt: true

items:
  - say: "This is letter G. It says /g/, as in goat. Pretend to gulp a drink: /g/."
    write: g
    picture: goat
  - say: "This is letter O. It says /o/, as in octopus. Your mouth goes round, like the letter: /o/."
    write: o
    picture: octopus
  - say: "This is letter C. It says /k/, as in cat. It clicks at the back of your mouth: /k/."
    write: c
    picture: cat
  - say: This is letter K. It says /k/ too, as in kite. Two letters can share a sound!
    write: k
    picture: kite
  - make: letter sounds
    focus: g, o, c, k
    example: true
  - make: letter sounds
    focus: g, o, c, k
    together: true
  - make: letter sounds
    focus: g, o, c, k
    times: 2
  - make: say the sound
    focus: g, o, c, k
    times: 2
  - make: missing sound
    focus: g, o, c, k
    example: true
  - make: missing sound
    focus: g, o, c, k
  - make: read a word
    focus: g, o, c, k
    times: 2
  - read: a cat on a mat
  - make: read a made-up word
    focus: g, o, c, k
  - make: word fishing
    focus: g, o, c, k
    times: 2
