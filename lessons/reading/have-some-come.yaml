title: "Tricky words: have, some, come"
subject: reading
grade: 1
standards: [RF.1.3g, RF.1.4]
needs: sounds-side-by-side
picture: gift
phonics: blends
intro: Tricky words turn up in every book. Let's get to know some.
outro: You will spot those words in lots of stories. Bye for now!
adapt: true

items:
  - say: These all end with a letter E that we don't hear. Have. Like. Some. Come.
    write: have like some come
  - make: tricky words
    focus: have, like, some, come
    example: true
  - make: tricky words
    focus: have, like, some, come
    together: true
  - make: tricky words
    focus: have, like, some, come
    times: 2
  - say: These look like they rhyme, but they don't! So. Do.
    write: so do
  - say: Now these. Were. There. What. From.
    write: were there what from
  - make: tricky words
    level: 2
    focus: so, do, were, there, what, from
    times: 3
  - say: Three more. One. Little. Out.
    write: one little out
  - make: tricky words
    level: 3
    focus: little, out
  - read: One little frog got out.
    scene: pond, small frog on log
  - read: Come and have some milk.
    scene: kitchen, cat, milk
  - make: fill in the blank
    times: 3
