title: Four more letters
subject: reading
grade: K
standards: [RF.K.3a, RF.K.2d, RF.K.3c]
needs: letters-s-a-t-p
picture: map
phonics: first letters
intro: You know four letters already. Let's meet four more, and build some words.
outro: Eight letters, and a whole sentence. You read it yourself! Bye for now!
adapt: true

items:
  - say: "This is letter I. It says /i/, as in insect. Wiggle your fingers like little legs: /i/."
    write: i
    picture: insect
  - say: "This is letter N. It says /n/, as in nose. Touch your nose and feel it buzz: /n/."
    write: n
    picture: nose
  - say: "This is letter M. It says /m/, as in moon. Close your lips and hum: /m/."
    write: m
    picture: moon
  - say: "This is letter D. It says /d/, as in duck. Beat it like a drum: /d/."
    write: d
    picture: duck
  - make: letter sounds
    focus: i, n, m, d
    example: true
  - make: letter sounds
    focus: i, n, m, d
    together: true
  - make: letter sounds
    focus: i, n, m, d
    times: 2
  - make: say the sound
    focus: i, n, m, d
    times: 2
  - make: build a word
    focus: i, n, m, d
    example: true
  - make: build a word
    focus: i, n, m, d
  - make: read a word
    focus: i, n, m, d
    times: 2
  - say: Aliens have made-up names, so nobody can guess them. We read them with our sounds.
    picture: alien
  - make: read a made-up word
    focus: i, n, m, d
    example: true
  - make: read a made-up word
    focus: i, n, m, d
  - say: "Some words we learn by heart. The tall one says I, as in: I can hop. The small one is the first word in: a cat."
    write: I a
  - say: "Here are two more. The. Is. Say them with me: the, is."
    write: the is
  - read: The man is sad.
  - make: word chain
    focus: i, n, m, d
    times: 2
