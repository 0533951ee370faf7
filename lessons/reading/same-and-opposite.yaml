title: Same and opposite
subject: reading
grade: 3
standards: [L.3.4, L.3.5]
needs: affixes
picture: camel
intro: Writers love to have a choice of words. Let's collect some.
outro: You found words that match, and words that clash. Bye for now!
adapt: true
items:
  - say: Synonyms mean about the same thing. A little mouse is a small mouse.
    write: little small
    picture: mouse
  - make: synonyms
    example: true
  - make: synonyms
    together: true
  - make: synonyms
  - make: synonyms
    level: 2
    times: 3
  - say: Opposites pull in different directions. A feather is light, but a rock is heavy.
    write: light heavy
    picture: feather
  - make: opposites
    example: true
  - make: opposites
    times: 2
  - make: opposites
    level: 2
    times: 3
  - make: riddles
    level: 3
    times: 2
