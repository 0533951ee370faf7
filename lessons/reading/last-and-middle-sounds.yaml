title: Last and middle sounds
subject: reading
grade: K
standards: [RF.K.2d]
needs: first-sounds
picture: train
intro: A word is like a train. It has a front, a middle and an end.
outro: You listened all the way through words. Bye for now!
adapt: true
items:
  - say: "Say bus, and hold on to the end: /s/. That is the last sound in bus."
    picture: bus
  - make: last sound
    example: true
  - make: last sound
    together: true
  - make: last sound
  - make: last sound
    level: 2
    times: 3
  - say: "Say cat slowly. Your mouth opens wide in the middle: /a/, as in apple."
    picture: cat
  - make: middle sound
    example: true
  - make: middle sound
    together: true
  - make: middle sound
    times: 3
  - make: odd one out
    level: 3
    times: 3
