title: A cow on the moon
subject: reading
grade: 2
standards: [RF.2.3b, RF.2.3e]
needs: vowels-with-r
picture: cow
phonics: more teams
intro: Some vowel teams have two sounds. If one sound makes no word, try the other!
outro: You tried a sound, and checked that it made a word. Bye for now!
adapt: true

items:
  - say: Letter O can team up with its twin to say /oo/, as in moon. The twins can also say /uu/, as in book.
    write: moon book
    picture: moon
  - say: Both of these teams say /ow/, as in owl and cloud. The one with letter W can also say /oa/, as in snow.
    write: ou ow
    picture: owl
  - say: Both of these teams say /oi/. One is in coin. The one with letter Y goes at the end, as in boy.
    write: oi oy
    picture: coin
  - make: letter sounds
    focus: oo, ou, ow, oi, oy
    example: true
  - make: letter sounds
    focus: oo, ou, ow, oi, oy
    together: true
  - make: letter sounds
    focus: oo, ou, ow, oi, oy
  - make: say the sound
    focus: oo, ou, ow, oi, oy
    times: 2
  - make: read a word
    level: 2
    focus: oo, ou, ow, oi, oy
    example: true
  - make: read a word
    level: 2
    focus: oo, ou, ow, oi, oy
    times: 2
  - make: missing sound
    level: 2
    focus: oo, ou, ow, oi, oy
    times: 2
  - make: read a made-up word
    level: 2
    focus: oo, ou, ow, oi, oy
  - read: The boy took his cow to the moon.
    scene: space, boy, cow, rocket
  - make: real or silly
    level: 2
    focus: oo, ou, ow, oi, oy
    times: 3
