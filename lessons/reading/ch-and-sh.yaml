title: Chicks on a ship
subject: reading
grade: 1
standards: [RF.1.3a, RF.1.2b]
needs: all-letters
picture: ship
phonics: digraphs
intro: Sometimes two letters team up, and make one brand new sound.
outro: Two letters, one sound. You spotted the teams! Bye for now!
adapt: true

items:
  - say: "Letter C and letter H together say /ch/, as in cheese. Chug like a train: /ch/, /ch/."
    write: ch
    picture: cheese
  - say: "Letter S and letter H together say /sh/, as in sheep. Hush, the baby is asleep: /sh/."
    write: sh
    picture: sheep
  - make: letter sounds
    focus: ch, sh
    example: true
  - make: letter sounds
    focus: ch, sh
    together: true
  - make: letter sounds
    focus: ch, sh
  - make: say the sound
    focus: ch, sh
    times: 2
  - say: A team shares one tile, because it makes one sound. Ship has four letters, but three sounds.
    write: sh i p
    picture: ship
  - make: read a word
    focus: ch, sh
    example: true
  - make: read a word
    focus: ch, sh
    times: 2
  - make: missing sound
    focus: ch, sh
    times: 2
  - make: read a made-up word
    focus: ch, sh
  - read: A chick is on the ship.
    scene: sea, chick on ship
  - make: word chain
    focus: ch, sh
    times: 3
