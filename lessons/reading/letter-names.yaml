title: Letters A to E
subject: reading
grade: PK
picture: apple
intro: Every letter has a name, just like you. Let's meet five of them.
outro: You met the first five letters. Look for them around you today. Bye for now!
adapt: true
items:
  - say: This is letter A, for apple. It comes in two sizes. The big one is called a capital.
    write: A a
    picture: apple
  - say: This is letter B, for ball.
    write: B b
    picture: ball
  - say: This is letter C, for cat. It curls up like a cat!
    write: C c
    picture: cat
  - make: letter names
    focus: a, b, c
    example: true
  - make: letter names
    focus: a, b, c
    together: true
  - make: letter names
    focus: a, b, c
    times: 2
  - say: This is letter D, for duck.
    write: D d
    picture: duck
  - say: This is letter E, for egg.
    write: E e
    picture: egg
  - make: letter names
    focus: d, e
    times: 2
  - make: letter names
    level: 2
    focus: a, c, e
    times: 2
  - make: i spy
    level: 4
    times: 3
