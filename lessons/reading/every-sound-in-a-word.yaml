title: Every sound in a word
subject: reading
grade: 1
standards: [RF.1.2a, RF.1.2b, RF.1.2c, RF.1.2d]
needs: blending-sounds
picture: snail
intro: Today we say words as slowly as a snail, to hear every sound.
outro: You found every sound, even the hidden ones. Bye for now!
adapt: true
items:
  - say: "Two sounds can sit very close. Lock is /l/, /o/, /k/. Clock has one more: /k/, /l/, /o/, /k/."
    scene: home, lock, clock
  - make: count sounds
    level: 2
    example: true
  - make: count sounds
    level: 2
    together: true
  - make: count sounds
    level: 2
  - make: count sounds
    level: 3
    times: 2
  - say: "Cap has a short vowel: /a/, as in apple. Cake has a long vowel: /ai/, as in snail. A long vowel says its name."
    scene: kitchen, cap, cake
  - make: middle sound
    level: 3
    example: true
  - make: middle sound
    level: 3
    together: true
  - make: middle sound
    level: 3
    times: 3
  - say: Change the vowel, and you change the word. Pin, pen, pan!
    scene: kitchen, pin, pen, pan
  - make: swap a sound
    level: 3
    together: true
  - make: swap a sound
    level: 3
  - make: robot talk
    level: 4
    times: 3
