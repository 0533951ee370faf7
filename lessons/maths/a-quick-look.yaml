title: A quick look
subject: maths
grade: PK
needs: counting-to-five
picture: owl
intro: Owls have sharp eyes. Today we will look like an owl!
outro: You saw how many with just a look. What sharp eyes! Bye for now.
adapt: true
items:
  - say: Look, two owls! When there are just a few, we can see how many without counting.
    scene: night, 2 owls
  - make: quick look
    example: true
  - make: quick look
    together: true
  - make: quick look
    times: 3
  - say: Now for dots in a frame. A full frame has five dots, like the fingers on your hand.
    picture: hand
  - make: quick look
    level: 2
    example: true
  - make: quick look
    level: 2
    times: 3
  - make: marching band
    times: 2
