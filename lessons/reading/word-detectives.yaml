title: Word detectives
subject: reading
grade: 3
standards: [L.3.4a, RF.3.4c]
needs: longer-words
picture: key
intro: Detectives use clues. So do readers, when they meet a new word.
outro: You worked out new words from their clues. Bye for now!
adapt: true
items:
  - say: What does slender mean? Read on. It fit through a tiny crack. So slender must mean thin!
    write: The snake was slender. It fit through a tiny crack.
    picture: snake
  - make: context clues
    example: true
  - make: context clues
    together: true
  - make: context clues
    times: 3
  - say: Some clues tell why, and some give an opposite. The ants were busy, but the cat was idle. So idle means not busy.
    write: The ants were busy, but the cat was idle.
    picture: cat
  - make: context clues
    level: 2
    example: true
  - make: context clues
    level: 2
    together: true
  - make: context clues
    level: 2
    times: 4
  - make: riddles
    level: 3
    times: 3
