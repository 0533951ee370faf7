title: A hen on a hill
subject: reading
grade: K
standards: [RF.K.3a, RF.K.3b, RF.K.3c, RF.K.4]
needs: more-letters
picture: hen
phonics: most letters
intro: Four new sounds today, and some letters that come in twos.
outro: You read words with new sounds and double letters. Bye for now!
adapt: true

items:
  - say: "This is letter H. It says /h/, as in house. Pant like a tired dog: /h/."
    write: h
    picture: house
  - say: "This is letter B. It says /b/, as in ball. First comes the tall bat, and then the ball: /b/."
    write: b
    picture: ball
  - say: "This is letter F. It says /f/, as in fish. Put your teeth on your lip and blow: /f/."
    write: f
    picture: fish
  - say: "This is letter L. It says /l/, as in lion. Lift your tongue and sing it: /l/."
    write: l
    picture: lion
  - make: letter sounds
    focus: h, b, f, l
    example: true
  - make: letter sounds
    focus: h, b, f, l
    together: true
  - make: letter sounds
    focus: h, b, f, l
    times: 2
  - make: say the sound
    focus: h, b, f, l
    times: 2
  - make: read a word
    focus: h, b, f, l
    times: 2
  - say: "Twin letters make just one sound. Listen to the ends: huff, bell, hiss."
    write: huff bell hiss
    picture: bell
  - make: build a word
    focus: ff, ll, ss
    example: true
  - make: build a word
    focus: ff, ll, ss
  - make: read a made-up word
    focus: h, b, f, l, ff
  - say: Five words to learn by heart. Has. His. As. Into. Of.
    write: has his as into of
  - make: tricky words
    times: 2
  - make: fill in the blank
    times: 2
