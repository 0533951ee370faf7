title: Suffix workshop
subject: reading
grade: 3
standards: [RF.3.3a, RF.3.3b, L.3.4b, L.3.4c]
needs: prefix-power
picture: hammer
intro: Welcome to the workshop. Today we add endings to words.
outro: You built words, and took them apart again. Bye for now!
adapt: true
items:
  - say: The main word is called the root. One root can make a whole family. Kindly means in a kind way. Kindness means being kind.
    write: kind kindly kindness
  - say: Look at the end of washable. A washable shirt can be washed. A bendable straw can be bent.
    write: washable
    picture: shirt
  - make: word parts
    level: 2
    focus: ness, able, ly
    example: true
  - make: word parts
    level: 2
    focus: ness, able, ly
    together: true
  - make: word parts
    level: 2
    focus: ness, able, ly
    times: 3
  - make: word parts
    level: 3
    focus: ful, less, ness, able
    times: 3
  - say: "A word can have a part at each end. Find the root first: break. Unbreakable means that it cannot be broken."
    write: un break able
  - read: The fearless inventor proudly dropped her unbreakable teapot.
    scene: kitchen, woman, small teapot
  - ask: What happened to the teapot when it landed?
    answer: it stayed whole
    choices: it smashed, it stayed whole, it cracked
    clue: The fearless inventor proudly dropped her unbreakable teapot.
  - make: riddles
    level: 2
    times: 3
