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
    if_asked:
      Why doesn't Elephant fit? Why isn't he in the photograph?: He is much too big for one picture.
      Why did Elephant polish his tusks?: He wanted to look his best for the photograph.
      Why is Elephant so big? Why are elephants big?:
        Elephants are the biggest animals on land. That is just how they grow.
      Why do elephants have tusks?: Tusks are long teeth. Elephants dig and lift with them.
      Why does he want to be in the photograph?: He is part of the class, and does not want to be left out.
  - read: '"Attention, please!" called Miss Parrot. Click! It was a wonderful picture of Rabbit, Mouse, and one enormous knee.'
    scene: school, parrot on camera, small rabbit, small mouse, big elephant
    together: true
    if_asked:
      Why is it only his knee? Why can you only see a knee?:
        He is so tall that only his knee is down by the others.
      Why doesn't Miss Parrot move back? Why don't they zoom out?:
        That's a good idea! But then the small animals would look tiny.
  - read: They tried a new position, with Elephant lying down. Click! This time it was mostly ear.
    scene: school, parrot on camera, big elephant, small mouse
    if_asked:
      Why did Elephant lie down?: They hoped that he would fit in the picture that way.
      Why is it mostly ear? Why do elephants have big ears?:
        An elephant's ears are huge. Flapping them keeps him cool.
  - read: They sent him to the far end of the field. Now he fit, but he looked like a speck of dust.
    scene: garden, parrot on camera, big rabbit, big mouse, small elephant
    if_asked:
      Why did they send Elephant to the field?: Things look smaller from far away, so he would fit.
      Why did he look like a speck of dust? Why is he so small?: He was so far away from the camera.
      Why do things look small far away?: The further off a thing is, the less of your view it fills.
  - read: By lunch, the floor was covered with twenty useless pictures. "Take it without me," said Elephant, in a miserable mumble.
    scene: school, big elephant, 6 small photo
    if_asked:
      Why is Elephant sad? Why did he say take it without me?: They tried twenty pictures, and none of them showed him well.
      Why are the pictures useless?: None of them showed all of Elephant, close up.
      Why did Elephant give up?:
        He thinks he is spoiling it for everybody else.
      Why are the pictures on the floor?: None of them showed all of him, so they were dropped there.
  - read: Mouse was not paying attention. She was famous for doing puzzles, and she had noticed that one knee matched another.
    scene: school, big mouse, 3 photo
    if_asked:
      Why wasn't Mouse paying attention?: She was busy seeing how the pictures fitted together.
      Why do the knees match? What did Mouse notice?:
        Each picture shows a different bit of him, like the pieces of a puzzle.
  - read: She slid an ear next to an eye. She added a section of trunk. "I have the solution!" she squeaked. "Bring tape!"
    scene: school, mouse, 4 photo, rabbit
    if_asked:
      What is the solution? What is Mouse doing? Why does Mouse need tape?: She is joining the pictures up, like a jigsaw puzzle.
      Why did she say bring tape?: She wants to stick the pictures together.
  - read: The finished picture filled the whole wall. There was Elephant, every bit of him, with Mouse and Rabbit popping up all over the place.
    scene: school, big elephant, 4 small mouse, 4 small rabbit
    if_asked:
      Why are there so many mice? Why are Mouse and Rabbit all over the place?: They were in lots of the little pictures that made the big one.
      Why is the picture so big? Why did it fill the wall?: It is made of all those pictures, joined together.
  - read: Elephant gazed at it in amazement. "It is perfect," he said. "But I blinked. Can we do it again?"
    scene: school, big elephant, parrot on camera, mouse
    if_asked:
      Why does Elephant want to do it again?: He blinked, so his eyes are shut in the picture.
      Why did Elephant blink? Do they have to do it all again?:
        Everybody blinks! The joke is that it would take twenty more pictures.
  - ask: Why had Elephant never been in the photograph?
    answer: too big
    accept: he did not fit, too large, he was enormous
    choices: too shy, too big, always late
    clue: Every year he polished his tusks, and every year he did not fit.
  - ask: Who found the solution?
    answer: mouse
    choices: rabbit, parrot, mouse
    clue: '"I have the solution!" she squeaked.'
  - ask: Why did Elephant want to do it again?
    answer: he blinked
    accept: his eyes were shut, he closed his eyes
    choices: he blinked, he sneezed, it was torn
    clue: '"But I blinked. Can we do it again?"'
  - make: riddles
    level: 2
    times: 2
  - talk: Think back to the story. Why do you think Mouse was the one who solved the problem?
    picture: camera
    ideas:
      - She was good at puzzles.
      - She noticed that the pieces matched.
      - She did not give up on her friend.
  - talk: How would you feel if your friends made a picture like that for you?
    picture: camera
    ideas:
      - It is a happy feeling when friends help.
      - Elephant was amazed.
