title: Mice on a bridge
subject: reading
grade: 2
standards: [RF.2.3c, RF.2.3e, RF.2.3f, RF.2.4]
needs: one-part-at-a-time
picture: bridge
phonics: two syllables
intro: Letter C and letter G each have a second, softer sound.
outro: You read soft sounds and long words. Bye for now!
adapt: true

items:
  - say: "Before letter E, letter C says /s/, as in sun. Listen: mice, race."
    write: mice race
    picture: mouse
  - say: "Before letter E, letter G often says /j/, as in juice. Listen: cage. In bridge, a silent letter D joins in."
    write: cage bridge
    picture: bridge
  - make: read a word
    focus: ce, ge, dge
    example: true
  - make: read a word
    focus: ce, ge, dge
    together: true
  - make: read a word
    focus: ce, ge, dge
    times: 2
  - make: read a word
    level: 2
    times: 2
  - make: read a made-up word
    level: 2
    focus: ce, ge, dge
  - say: Some words to learn by heart. Laugh. Eye. Through. Thought.
    write: laugh eye through thought
  - say: And three more. Whole. Done. Gone.
    write: whole done gone
  - make: tricky words
    level: 2
    times: 2
  - make: read a sentence
    level: 2
    times: 2
  - make: fill in the blank
    level: 2
    times: 3
