title: Giant words
subject: reading
grade: 3
standards: [RF.3.3b, RF.3.3c]
needs: longer-words
picture: dinosaur
intro: Today's words are as long as dinosaurs. We will take them one bite at a time.
outro: You read words with four chunks. Bye for now!
adapt: true
items:
  - say: Many long words start alike, so a guess will not do. Read to the very end. Invention. Invitation.
    write: invention invitation
  - make: long words
    level: 3
    times: 2
  - say: Now for four chunks. If the word sounds odd, try another vowel sound until it clicks. Information!
    write: in for ma tion
  - make: long words
    level: 4
    example: true
  - make: long words
    level: 4
    together: true
  - make: long words
    level: 4
    times: 4
  - read: The expedition made an incredible discovery.
    scene: woods, girl, boy, big bone
  - read: It was the skeleton of a gigantic dinosaur!
    scene: woods, big dinosaur
  - make: riddles
    level: 2
    times: 2
