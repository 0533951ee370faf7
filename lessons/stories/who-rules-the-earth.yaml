title: Who Rules the Earth?
subject: reading
grade: 3
standards: [RF.3.3, RF.3.4, RL.3.1]
needs: longer-words
phonics: longer words
tricky: alien, Earth
picture: alien
intro: A visitor from space has a puzzle to solve. See if you can solve it first.
outro: Mission complete! You read some very long words. Bye for now.
items:
  - say: Here are two words to know. This one says alien. This one says Earth.
    write: alien Earth
  - read: A small silver alien was sent on an important mission. She had one day to find the ruler of Earth and deliver a present.
    scene: space, alien, rocket, gift, planet in sky
    example: true
  - read: Her instructions were simple. "The ruler does no work, has the most comfortable seat, and is obeyed by everyone."
    scene: space, big alien, letter
    together: true
  - read: First she found a queen. But the queen was busy with a mountain of letters, so it could not be her.
    scene: town, alien, queen, 3 letter, castle
  - read: Next she found a serious teacher. He asked for silence seven times, and nothing happened. It was certainly not him.
    scene: school, alien, man, 2 girl, 2 boy
  - read: By sunset she was getting nervous. Her mission was going badly. Then she happened to peek in at a window.
    scene: night, alien, big house
  - read: A furry creature lay on the softest chair. A whole family sat on the floor, so as not to disturb it.
    scene: home, kitten on chair, man, girl, woman
  - read: The creature made one small sound, and a man rushed to open the door. It looked outside, and chose not to go.
    scene: home, kitten, big door, man
  - read: '"Such power!" whispered the alien. She bowed, and unpacked the present. It was the most famous treasure on her planet.'
    scene: home, alien, gem, box, kitten
  - read: The ruler of Earth sniffed the treasure and pushed it under the furniture. Then he climbed into the box and fell asleep.
    scene: home, kitten in box, alien, small gem under chair
  - ask: Why couldn't the queen be the ruler?
    answer: she was busy
    choices: she was busy, she was asleep, she was lost
    clue: But the queen was busy with a mountain of letters, so it could not be her.
  - ask: Who did the alien decide was the ruler?
    answer: cat
    choices: man, cat, queen
    clue: A furry creature lay on the softest chair.
  - ask: Which part of the present did the ruler like best?
    answer: box
    choices: gem, letter, box
    clue: Then he climbed into the box and fell asleep.
  - make: fill in the blank
    level: 2
    times: 2
