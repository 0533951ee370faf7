title: Two words in one
subject: reading
grade: PK
needs: drum-the-beats
picture: rainbow
intro: Some big words have little words hiding inside.
outro: You joined words and pulled them apart. Bye for now!
adapt: true
items:
  - say: Here is some snow. Make it into a man. Snow. Man. Snowman!
    scene: snow, big snowman
  - make: compound words
    example: true
  - make: compound words
    together: true
  - make: compound words
    times: 3
  - say: We can take a word apart, too. Say cupcake. Take away cake. Cup is left!
    picture: cup
  - make: compound words
    level: 2
    example: true
  - make: compound words
    level: 2
    together: true
  - make: compound words
    level: 2
    times: 2
  - make: robot talk
    times: 3
