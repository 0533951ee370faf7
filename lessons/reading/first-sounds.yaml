title: First sounds
subject: reading
grade: PK
needs: rhyme-time
picture: mouse
intro: Today we listen to how words start.
outro: You heard the first sound in lots of words. Bye for now!
adapt: true
items:
  - say: "Close your lips and hum: /m/, as in moon. Mouse starts that way too. Moon, mouse."
    scene: night, mouse, moon in sky
  - make: first sound
    focus: m
    example: true
  - make: first sound
    focus: m
    together: true
  - make: first sound
    focus: m
    times: 2
  - say: "Now hiss like a snake: /s/, as in sun. Seal starts that way too. Sun, seal."
    scene: beach, seal, sun in sky
  - make: first sound
    focus: s
    times: 2
  - say: "Put your teeth on your lip and blow: /f/, as in fish."
    picture: fish
  - make: first sound
    focus: f, m, s
    times: 3
  - make: i spy
    times: 2
