title: One part at a time
subject: reading
grade: 2
standards: [RF.2.3c]
needs: more-teams
picture: basket
phonics: two syllables
intro: A long word is only short parts in a row. Each part has a vowel sound.
outro: You cut long words into parts, and read them. Bye for now!
adapt: true

items:
  - say: "Find the two vowels. Cut between the two letters in the middle. Read each part: rab, bit. Then join them up: rabbit."
    write: rab bit
    picture: rabbit
  - read: magnet
    example: true
  - read: basket
    together: true
  - read: sunset
  - say: "When a part ends with a vowel, that vowel often says its name. Listen: tiger, robot, paper."
    write: ti ger
    picture: tiger
  - read: robot
  - say: At the end of a long word, letter Y says /ee/, as in happy. Letter L and letter E say /l/, as in candle.
    write: happy candle
    picture: candle
  - make: read a word
    focus: -y, -le
    example: true
  - make: read a word
    focus: -y, -le
    together: true
  - make: read a word
    focus: -y, -le
    times: 3
  - make: build a word
    level: 2
    focus: -y, -le
    times: 2
  - make: word fishing
    level: 2
    focus: -y, -le
    times: 3
