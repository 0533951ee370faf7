title: Reading with feeling
subject: reading
grade: 3
standards: [RF.3.4a, RF.3.4b]
needs: longer-words
picture: trumpet
intro: Today you are the storyteller. Your voice will bring the words to life.
outro: You paused, asked and exclaimed, like a storyteller. Bye for now!
adapt: true
items:
  - say: Punctuation tells your voice what to do. Listen to the same words three ways. It is snowing. It is snowing? It is snowing!
    write: It is snowing!
    picture: snowman
  - make: smooth reading
    level: 2
    example: true
  - make: smooth reading
    level: 2
    together: true
  - make: smooth reading
    level: 2
    times: 4
  - say: Take a breath between sentences. If something sounds wrong, go back and read it again.
  - make: smooth reading
    level: 3
    example: true
  - make: smooth reading
    level: 3
    times: 4
  - make: riddles
    level: 3
    times: 2
