title: Quiet letter E
subject: reading
grade: 1
standards: [RF.1.3c, RF.1.2a, RF.1.3g]
needs: endings
picture: kite
phonics: final e
intro: Letter E has a magic trick. It sits quietly at the end, and changes the whole word.
outro: Hop turned into hope, and cap into cape. You know the trick! Bye for now!
adapt: true

items:
  - say: "This says cap. Add a quiet letter E, and it says cape. The vowel says its name: /ai/."
    write: cap cape
    picture: cap
  - say: "Pin turns into pine. Letter I says its name: /igh/. And in the word these, letter E says its name: /ee/."
    write: pin pine these
    picture: tree
  - make: read a word
    focus: a_e, e_e, i_e
    example: true
  - make: read a word
    focus: a_e, e_e, i_e
    together: true
  - make: read a word
    focus: a_e, e_e, i_e
    times: 2
  - say: "Hop turns into hope. Letter O says its name: /oa/."
    write: hop hope
    picture: rabbit
  - say: "Cub turns into cube. Letter U says its name: /yoo/. Sometimes it just says /oo/, as in flute."
    write: cub cube
    picture: dice
  - make: read a word
    level: 2
    focus: o_e, u_e
    times: 2
  - make: build a word
    example: true
  - make: build a word
  - make: read a made-up word
    times: 2
  - say: The trick does not work on these, so learn them by heart. Love. Give. Live.
    write: love give live
  - say: And four more. Where. Who. Your. Two.
    write: where who your two
  - make: tricky words
    level: 2
    times: 2
  - make: read a sentence
  - make: word fishing
    level: 2
    times: 3
