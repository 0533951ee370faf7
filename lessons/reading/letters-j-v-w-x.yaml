title: A fox in a van
subject: reading
grade: K
standards: [RF.K.3a, RF.K.3b]
needs: most-letters
picture: fox
phonics: all letters
intro: A fox is driving a van full of new letters. Let's unpack them.
outro: Jam, van, web and fox. You can read them all! Bye for now!
adapt: true

items:
  - say: "This is letter J. It says /j/, as in juice. Jiggle as you say it: /j/."
    write: j
    picture: juice
  - say: "This is letter V. It says /v/, as in van. It tickles your lip: /v/."
    write: v
    picture: van
  - say: "This is letter W. It says /w/, as in web. Make your lips small and round: /w/."
    write: w
    picture: web
  - say: "This is letter X. It says /x/, as in box. Listen for it at the end of a word: /x/."
    write: x
    picture: box
  - make: letter sounds
    focus: j, v, w, x
    example: true
  - make: letter sounds
    focus: j, v, w, x
    together: true
  - make: letter sounds
    focus: j, v, w, x
    times: 2
  - make: say the sound
    focus: j, v, w, x
    times: 2
  - make: read a word
    level: 2
    focus: j, v, w, x
    example: true
  - make: read a word
    level: 2
    focus: j, v, w, x
    times: 2
  - make: build a word
    level: 2
    focus: j, v, w, x
  - make: read a made-up word
    focus: j, v, w, x
  - read: The fox is in a van.
    scene: farm, fox in van
  - make: word chain
    focus: j, v, w, x
    times: 2
