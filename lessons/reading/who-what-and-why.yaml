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
  - say: A who question is about a character. A what question can be about what they did. You can always look back to check.
    write: Who? What?
    picture: owl
  - make: read and answer
    example: true
  - make: read and answer
    together: true
  - make: read and answer
    times: 2
  - say: A where question is about a place. A when question is about a time.
    write: Where? When?
    picture: map
  - make: read and answer
    level: 2
    times: 3
  - say: A why question asks for a reason. Look for the word because. The reason comes next.
    write: Why? because
  - make: read and answer
    level: 3
    example: true
  - make: read and answer
    level: 3
    times: 3
  - make: riddles
    times: 3
  - talk: Think of a story that you love. Who is in it, and what do they do?
    picture: owl
