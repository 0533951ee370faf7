title: A snail on a boat
subject: reading
grade: 1
standards: [RF.1.3c, RF.1.3g, RF.1.4]
needs: final-e
picture: boat
phonics: vowel teams
intro: Vowels can team up too. In today's teams, the first vowel says its name.
outro: You read five vowel teams. Bye for now!
adapt: true

items:
  - say: Both of these teams say /ai/, as in snail. The one with letter Y goes at the end, as in play.
    write: ai ay
    picture: snail
  - say: Both of these teams say /ee/. One is in bee, and the other is in leaf.
    write: ee ea
    picture: bee
  - say: Letter O and letter A say /oa/, as in boat.
    write: oa
    picture: boat
  - make: letter sounds
    example: true
  - make: letter sounds
    together: true
  - make: letter sounds
  - make: say the sound
    times: 2
  - make: read a word
    level: 2
    example: true
  - make: read a word
    level: 2
    times: 2
  - make: missing sound
    level: 2
  - make: read a made-up word
    level: 2
  - say: These three rhyme, and their letter L is silent. Could. Would. Should.
    write: could would should
  - say: Five more to learn by heart. Their. People. Want. Don't. By.
    write: their people want don't by
  - make: tricky words
    level: 2
    times: 2
  - make: read a sentence
  - make: fill in the blank
    level: 2
    times: 3
