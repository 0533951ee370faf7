title: A red duck
subject: reading
grade: K
standards: [RF.K.3a, RF.K.3b, RF.K.3c, RF.K.4]
needs: letters-g-o-c-k
picture: duck
phonics: more letters
intro: Some letters are called vowels, and every word needs one. Today we meet two more!
outro: You know all five vowels now. Bye for now!
adapt: true

items:
  - say: "This is letter E. It says /e/, as in egg. Smile a little: /e/."
    write: e
    picture: egg
  - say: "This is letter U. It says /u/, as in umbrella. Up goes the umbrella: /u/."
    write: u
    picture: umbrella
  - say: "This is letter R. It says /r/, as in rabbit. Growl like a puppy: /r/."
    write: r
    picture: rabbit
  - say: "Letter C and letter K like to sit together at the end of a word. They make one sound: /k/, as in duck."
    write: ck
    picture: duck
  - make: letter sounds
    focus: ck, e, u, r
    example: true
  - make: letter sounds
    focus: ck, e, u, r
    together: true
  - make: letter sounds
    focus: ck, e, u, r
  - make: say the sound
    focus: ck, e, u, r
    times: 2
  - make: missing sound
    level: 2
    focus: ck, e, u, r
    example: true
  - make: missing sound
    level: 2
    focus: ck, e, u, r
  - make: read a word
    focus: ck, e, u, r
    times: 2
  - make: read a made-up word
    focus: ck, e, u, r
  - say: Here are four words to learn by heart. To. No. Go. And.
    write: to no go and
  - make: tricky words
    times: 2
  - make: read a sentence
  - make: real or silly
    times: 2
