title: Blending sounds
subject: reading
grade: K
standards: [RF.K.2b, RF.K.2c, RF.K.2d]
needs: first-sounds
picture: robot
intro: Words are made of little sounds. Today we push them together.
outro: You pushed sounds together to make words. That is how reading starts! Bye for now.
adapt: true
items:
  - say: "Listen to these two bits: /m/, app. Push them together. Map! That is called blending."
    picture: map
  - make: robot talk
    level: 2
    example: true
  - make: robot talk
    level: 2
    together: true
  - make: robot talk
    level: 2
    times: 3
  - say: "Now listen to every sound: /s/, /u/, /n/. Faster and faster. Sun!"
    picture: sun
  - make: count sounds
    example: true
  - make: count sounds
    together: true
  - make: count sounds
    times: 2
  - say: Now the robot will say every sound by itself. Keep them in your head, and blend.
  - make: robot talk
    level: 3
    times: 4
