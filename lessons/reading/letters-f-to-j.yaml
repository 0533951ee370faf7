title: Letters F to J
subject: reading
grade: PK
needs: letter-names
picture: fish
intro: Five new letters are here. Get your finger ready to draw in the air!
outro: You found five more letters. Bye for now!
adapt: true
items:
  - say: This is letter F, for fish.
    write: F f
    picture: fish
  - say: This is letter G, for goat.
    write: G g
    picture: goat
  - say: This is letter H, for house. Draw two walls, and join them.
    write: H h
    picture: house
  - make: letter names
    focus: f, g, h
    example: true
  - make: letter names
    focus: f, g, h
    together: true
  - make: letter names
    focus: f, g, h
    times: 2
  - say: This is letter I, for insect. The small one has a dot.
    write: I i
    picture: insect
  - say: This is letter J, for juice. It has a hook, like a bendy straw.
    write: J j
    picture: juice
  - make: letter names
    focus: i, j
    times: 2
  - make: letter names
    level: 2
    focus: f, g, h, i, j
    times: 3
  - make: odd one out
    times: 2
