title: Swapping sounds
subject: reading
grade: K
standards: [RF.K.2e]
needs: blending-sounds, last-and-middle-sounds
picture: crown
intro: Today we do word magic. Change one sound, and a new word appears!
outro: You turned old words into new ones. Bye for now!
adapt: true
items:
  - say: Say cat. Take off the first sound. Put on /h/, as in house. The cat is now a hat!
    scene: home, cat, hat
  - make: swap a sound
    example: true
  - make: swap a sound
    together: true
  - make: swap a sound
    times: 3
  - say: We can change the last sound, too. Say cat. Take off /t/. Put on /p/, as in pig. Now it is a cap!
    scene: home, cat, cap
  - make: swap a sound
    level: 2
    example: true
  - make: swap a sound
    level: 2
    together: true
  - make: swap a sound
    level: 2
    times: 3
  - make: robot talk
    level: 3
    times: 3
