title: Knock, knock
subject: reading
grade: 2
standards: [RF.2.3e, RF.2.3f, RF.2.4]
needs: night-saw-blue
picture: door
phonics: more teams
intro: Today we meet three word families, and two letters that make no sound at all.
outro: You spotted the families and the silent letters. Bye for now!
adapt: true

items:
  - say: Learn each ending as a chunk. Ball, tall, wall. Cold, gold, told. Find, kind, mind.
    write: ball cold find
    picture: ball
  - make: read a word
    level: 2
    focus: all, old, ind
    example: true
  - make: read a word
    level: 2
    focus: all, old, ind
    together: true
  - make: read a word
    level: 2
    focus: all, old, ind
    times: 2
  - say: In these two words, the first letter is silent! Knock starts with /n/, as in nose. Wrap starts with /r/, as in rabbit.
    write: knock wrap
    picture: door
  - make: build a word
    focus: kn, wr
    example: true
  - make: build a word
    focus: kn, wr
    times: 2
  - make: read a word
    level: 2
    focus: kn, wr
  - say: Four words to learn by heart. Friend. Does. Once. Because.
    write: friend does once because
  - make: tricky words
    level: 3
    times: 2
  - make: read a sentence
    level: 2
    times: 2
  - make: fill in the blank
    level: 2
    times: 3
