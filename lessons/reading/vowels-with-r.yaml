title: A chair on the shore
subject: reading
grade: 2
standards: [RF.2.3b, RF.2.3f, RF.2.4]
needs: bossy-r
picture: chair
phonics: vowels with r
intro: Today three letters team up to make just one sound.
outro: You read teams of three letters. Bye for now!
adapt: true

items:
  - say: Both of these teams say /air/. One is in chair, and the other is in share.
    write: air are
    picture: chair
  - say: This team says /ear/. It is a word by itself, and it hides in near and year.
    write: ear
    picture: ear
  - say: This team says /or/, as in more. Its letter E is quiet.
    write: ore
  - make: read a word
    focus: air, ear, ore, are
    example: true
  - make: read a word
    focus: air, ear, ore, are
    together: true
  - make: read a word
    focus: air, ear, ore, are
    times: 2
  - make: say the sound
    focus: air, ear, ore, are
    times: 2
  - make: build a word
    level: 2
    focus: air, ear, ore, are
    example: true
  - make: build a word
    level: 2
    focus: air, ear, ore, are
  - make: read a made-up word
    level: 2
  - say: Five words to learn by heart. Water. Work. Again. Any. Many.
    write: water work again any many
  - make: tricky words
    level: 3
    times: 2
  - make: read a sentence
    level: 2
    times: 2
  - make: fill in the blank
    level: 2
    times: 2
