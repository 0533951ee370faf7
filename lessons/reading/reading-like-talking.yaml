title: Reading like talking
subject: reading
grade: 2
standards: [RF.2.4b, RF.2.4c, L.2.4a]
needs: two-syllables
picture: parrot
intro: Today we make our reading sound like talking, and think about what it means.
outro: You read smoothly, and worked out new words. Bye for now!
adapt: true
items:
  - say: A robot reads one word at a time. We scoop words into groups. The green parrot, sat on my hat.
    write: The green parrot sat on my hat.
    picture: parrot
  - make: smooth reading
    example: true
  - make: smooth reading
    together: true
  - make: smooth reading
    times: 4
  - say: If you meet a word that you do not know, read on. The next sentence may give a clue.
    picture: key
  - make: context clues
    example: true
  - make: context clues
    together: true
  - make: context clues
    times: 3
  - make: riddles
    times: 2
