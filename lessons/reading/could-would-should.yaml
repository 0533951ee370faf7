title: "Tricky words: who, where, could"
subject: reading
grade: 1
standards: [RF.1.3g, RF.1.4]
needs: vowel-teams
picture: owl
phonics: vowel teams
intro: You have met lots of tricky words. Let's get quick at them.
outro: You knew those words at a glance. Bye for now!
adapt: true

items:
  - say: "Look at the ends: they are all the same. Only the start changes. Could. Would. Should."
    write: could would should
  - make: tricky words
    level: 2
    focus: could, would, should
    example: true
  - make: tricky words
    level: 2
    focus: could, would, should
    together: true
  - make: tricky words
    level: 2
    focus: could, would, should
    times: 2
  - say: These words ask questions. Who? Where? What?
    write: who where what
  - make: tricky words
    level: 3
    focus: who, where, what
    times: 2
  - make: tricky words
    level: 3
    focus: their, people, want, said, your, says
    times: 3
  - read: Who would like their cake?
    scene: kitchen, cake, girl, boy
  - read: Two people want your boat.
    scene: sea, boat, man, woman
  - make: fill in the blank
    level: 2
    times: 3
