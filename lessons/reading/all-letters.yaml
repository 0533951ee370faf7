title: The last letters
subject: reading
grade: K
standards: [RF.K.3a, RF.K.3b, RF.K.4]
needs: he-she-we
picture: zebra
phonics: all letters
intro: Only three sounds to go, and then you will know every letter!
outro: You know a sound for every letter in the alphabet. Bye for now!
adapt: true

items:
  - say: "This is letter Y. It says /y/, as in yoyo. Say it with me: /y/, yes!"
    write: y
    picture: yoyo
  - say: This is letter Z. It says /z/, as in zebra. Buzz like a bee! Buzz ends with twin letters, and they say /z/ too.
    write: z zz
    picture: zebra
  - say: Letter Q never goes out without letter U. Together they say /qu/, as in queen.
    write: qu
    picture: queen
  - make: letter sounds
    focus: y, z, zz, qu
    example: true
  - make: letter sounds
    focus: y, z, zz, qu
    together: true
  - make: letter sounds
    focus: y, z, zz, qu
  - make: say the sound
    focus: y, z, zz, qu
    times: 2
  - make: missing sound
    focus: y, z, zz, qu
  - make: read a word
    level: 2
    focus: y, z, zz, qu
    times: 2
  - make: read a made-up word
    level: 2
    focus: y, z, zz, qu
  - make: read a sentence
    example: true
  - make: read a sentence
    times: 2
  - make: fill in the blank
    times: 2
