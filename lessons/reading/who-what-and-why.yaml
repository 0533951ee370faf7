title: Who, what and why
subject: reading
grade: 2
standards: [RL.2.1, RF.2.4a]
needs: two-syllables
picture: owl
intro: Good readers ask questions. Today we hunt for the answers.
outro: You looked back at the words to find each answer. Bye for now!
adapt: true
items:
  - say: Who asks about a character. What asks about what happened. You can always look back to check.
    write: Who? What?
    picture: owl
  - make: read and answer
    example: true
  - make: read and answer
    together: true
  - make: read and answer
    times: 2
  - say: Where asks for a place. When asks for a time.
    write: Where? When?
    picture: map
  - make: read and answer
    level: 2
    times: 3
  - say: Why asks for a reason. The word because tells you that a reason is coming.
    write: Why? because
  - make: read and answer
    level: 3
    example: true
  - make: read and answer
    level: 3
    times: 3
  - make: riddles
    times: 3
