title: Longer words
subject: reading
grade: 3
standards: [RF.3.3b, RF.3.3c, RF.3.3d]
needs: affixes
picture: elephant
phonics: longer words
intro: A long word is only a few short chunks in a row.
outro: You read long words, one chunk at a time. Bye for now!
adapt: true
items:
  - say: Every chunk has one vowel sound. Read each chunk, then join them. Fantastic!
    write: fan tas tic
  - make: long words
    level: 2
    example: true
  - make: long words
    level: 2
    together: true
  - make: long words
    level: 2
    times: 2
  - say: Some endings look different, but sound alike. Action and mansion both end with shun.
    write: action mansion
  - say: Listen to the ends of these three words. Picture. Famous. Payment.
    write: picture famous payment
  - say: Letter P and letter H together say /f/, as in fish. Phone. Dolphin.
    write: phone dolphin
    picture: dolphin
  - make: long words
    level: 3
    example: true
  - make: long words
    level: 3
    times: 4
  - say: These two words each have a silent letter. Island. Answer.
    write: island answer
  - read: An enormous creature lives on the island.
    scene: beach, big dinosaur, tree
  - read: The answer to your question is in this photograph.
    picture: camera
  - make: riddles
    level: 2
    times: 3
