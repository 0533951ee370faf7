title: Word parts
subject: reading
grade: 2
standards: [RF.2.3d, L.2.4b, L.2.4c]
needs: two-syllables
picture: puzzle
phonics: affixes
intro: A little part can change what a whole word means. Let's see how.
outro: You read words by finding their parts. Bye for now!
adapt: true
items:
  - say: A prefix goes at the start of a word. Unkind means not kind. Refill means fill again.
    write: unkind refill
  - make: word parts
    focus: un, re
    example: true
  - make: word parts
    focus: un, re
    together: true
  - make: word parts
    focus: un, re
    times: 2
  - make: word parts
    level: 2
    focus: un, re
  - say: A suffix goes at the end. Careful means full of care. Careless means without care.
    write: careful careless
  - make: word parts
    level: 2
    focus: ful, less
    example: true
  - make: word parts
    level: 2
    focus: ful, less
    times: 2
  - say: Some suffixes mean more, or most. A fox is quick, a horse is quicker, and a jet is quickest. Quickly means in a quick way.
    write: quicker quickest quickly
  - make: word parts
    focus: er, est, ly
    times: 2
  - say: Here are three words to know by heart. Enough. Busy. Beautiful.
    write: enough busy beautiful
  - read: The busy robot quickly repainted the beautiful boat.
    scene: pond, robot, boat
  - read: The smallest kitten was unhappy until she had enough milk.
    scene: kitchen, small kitten, milk
  - make: riddles
    times: 2
