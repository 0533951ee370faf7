title: A Nap for Dad
subject: reading
grade: K
standards: [RF.K.3, RF.K.4, RL.K.1]
needs: first-letters
phonics: first letters
picture: bed
intro: You know enough letters to read a real story! This one is about a very sleepy dad.
outro: You read a whole story, sound by sound. Tiptoe out, now. Dad is asleep!
items:
  - say: Two children are in this story. Here are their names. This is Pam, and this is Sam.
    write: Pam Sam
  - say: Dad had been digging in the garden all day. All he wanted was a nap.
    scene: bedroom, big man, bed
  - read: Nap, Dad, nap.
    scene: bedroom, man in bed
    example: true
  - read: Tap, tap, tap!
    scene: bedroom, man in bed, small drum
    together: true
  - say: Dad opened one eye. Somebody was playing a drum. Who could it be?
    scene: bedroom, man in bed, door
  - read: It is Pam!
    scene: bedroom, man in bed, girl, drum
  - say: '"Hush, Pam," said Dad. He shut his eyes. Then he heard a spoon, banging on a pan.'
    scene: bedroom, man in bed, spoon on pan
  - read: Tip, tap, tip, tap!
    scene: kitchen, spoon on pan
  - read: It is Sam!
    scene: kitchen, big boy, spoon on pan
  - say: '"Hush, Sam," said Dad. Now the house was quiet. Very quiet. Much too quiet! Dad could not sleep a wink.'
    scene: bedroom, man in bed, clock in sky
  - read: Dad is sad.
    scene: bedroom, man in bed, small rain in sky
  - say: He missed the noise! So he sat up in bed and called out.
    scene: bedroom, man in bed, girl, boy
  - read: Tap it, Pam! Tap it, Sam!
    scene: bedroom, man in bed, girl, drum, boy, pan
  - read: Did Dad nap? Dad did!
    scene: bedroom, man in bed, small drum, small pan, snore in sky
  - ask: Who played the drum?
    answer: Pam
    choices: Sam, Pam, Dad
    clue: It is Pam!
  - ask: Who was sad when the house was quiet?
    answer: Dad
    choices: Dad, Pam, Sam
    clue: Dad is sad.
  - ask: What did Dad do at the end?
    answer: nap
    choices: sip, tap, nap
    clue: Did Dad nap? Dad did!
  - make: word chain
    times: 2
