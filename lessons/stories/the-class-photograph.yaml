title: The Class Photograph
subject: reading
grade: 3
standards: [RF.3.3, RF.3.4, RL.3.1]
needs: longer-words
phonics: longer words
picture: camera
intro: It is picture day at school, and one pupil has a big problem. Let's read.
outro: You read those long words piece by piece, just as Mouse would. Bye for now!
items:
  - say: 'Break a long word into parts, and read each one. Here are three from the story: photograph, enormous, solution.'
    write: photograph enormous solution
  - read: Elephant longed to be in the class photograph. Every year he polished his tusks, and every year he did not fit.
    scene: school, big elephant, small mouse, small rabbit, camera
    example: true
  - read: '"Attention, please!" called Miss Parrot. Click! It was a wonderful picture of Rabbit, Mouse, and one enormous knee.'
    scene: school, parrot on camera, small rabbit, small mouse, big elephant
    together: true
  - read: They tried a new position, with Elephant lying down. Click! This time it was mostly ear.
    scene: school, parrot on camera, big elephant, small mouse
  - read: They sent him to the far end of the field. Now he fit, but he looked like a speck of dust.
    scene: garden, parrot on camera, big rabbit, big mouse, small elephant
  - read: By lunch, the floor was covered with twenty useless pictures. "Take it without me," said Elephant, in a miserable mumble.
    scene: school, big elephant, 6 small photo
  - read: Mouse was not paying attention. She was famous for doing puzzles, and she had noticed that one knee matched another.
    scene: school, big mouse, 3 photo
  - read: She slid an ear next to an eye. She added a section of trunk. "I have the solution!" she squeaked. "Bring tape!"
    scene: school, mouse, 4 photo, rabbit
  - read: The finished picture filled the whole wall. There was Elephant, every bit of him, with Mouse and Rabbit popping up all over the place.
    scene: school, big elephant, 4 small mouse, 4 small rabbit
  - read: Elephant gazed at it in amazement. "It is perfect," he said. "But I blinked. Can we do it again?"
    scene: school, big elephant, parrot on camera, mouse
  - ask: Why had Elephant never been in the photograph?
    answer: too big
    choices: too shy, too big, always late
    clue: Every year he polished his tusks, and every year he did not fit.
  - ask: Who found the solution?
    answer: mouse
    choices: rabbit, parrot, mouse
    clue: '"I have the solution!" she squeaked.'
  - ask: Why did Elephant want to do it again?
    answer: he blinked
    choices: he blinked, he sneezed, it was torn
    clue: '"But I blinked. Can we do it again?"'
  - make: riddles
    level: 2
    times: 2
