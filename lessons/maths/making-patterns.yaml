title: Patterns
subject: maths
grade: PK
needs: first-shapes
picture: zebra
intro: Today we look for things that happen again and again.
outro: You found the part that repeats. Try making a pattern with your toys. Bye for now!
adapt: true
items:
  - say: Look at the zebra's stripes. Black, white, black, white. That is a pattern!
    picture: zebra
  - say: Make a pattern with me. Clap, stomp. Clap, stomp. Clap, stomp!
    picture: foot
  - make: finish the pattern
    example: true
  - make: finish the pattern
    together: true
  - make: finish the pattern
    times: 3
  - ask: The animals are on parade. Cow, pig, cow, pig, cow. Who comes next?
    answer: pig
    choices: cow, pig
    hints: They take turns. Who comes after each cow?
  - say: Here is a new kind of pattern. Clap, clap, stomp. Clap, clap, stomp!
    picture: hand
  - make: finish the pattern
    level: 2
    example: true
  - make: finish the pattern
    level: 2
    times: 3
  - make: shape detective
    times: 2
