title: Prefix power
subject: reading
grade: 3
standards: [RF.3.3a, L.3.4b]
needs: affixes
picture: magnet
intro: If you know a prefix, you can unlock dozens of words.
outro: You used prefixes to work out what words mean. Bye for now!
adapt: true
items:
  - say: Disagree means to not agree. Misread means to read wrongly. Preheat means to heat before.
    write: disagree misread preheat
  - make: word parts
    focus: dis, mis, pre
    example: true
  - make: word parts
    focus: dis, mis, pre
    together: true
  - make: word parts
    focus: dis, mis, pre
    times: 2
  - make: word parts
    level: 2
    focus: dis, mis, pre, re
    times: 3
  - say: When you meet a new word, split off the prefix. Ask yourself what that part means.
    write: un afraid
  - make: word parts
    level: 3
    focus: un, re, mis, pre
    example: true
  - make: word parts
    level: 3
    focus: un, re, mis, pre
    times: 3
  - read: The wizard misread the spell, and his hat disappeared.
    picture: hat
  - ask: How did the wizard read the spell?
    answer: wrongly
    choices: twice, wrongly, loudly
    clue: The wizard misread the spell, and his hat disappeared.
  - make: riddles
    level: 2
    times: 2
