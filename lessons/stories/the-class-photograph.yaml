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
      What does longed mean? Is longed like being long?: To long for something is to want it very, very much.
      We had picture day too? I had my photo taken at school?: Then you know how tricky it is to fit everybody in!
      Elephants don't go to school? How does he fit in the classroom?:
        Real elephants learn from their families. Maybe this school has very big doors!
      How big is an elephant? How heavy is an elephant?:
        A big one is taller than a door. It weighs as much as four cars.
      That's not fair on Elephant? He can't help being big?:
        You're right, his size is not his fault. He belongs in the class too.
  - read: '"Attention, please!" called Miss Parrot. Click! It was a wonderful picture of Rabbit, Mouse, and one enormous knee.'
    scene: school, parrot on camera, small rabbit, small mouse, big elephant
    together: true
    if_asked:
      Why is it only his knee? Why can you only see a knee?:
        He is so tall that only his knee is down by the others.
      Why doesn't Miss Parrot move back? Why don't they zoom out?:
        That's a good idea! But then the small animals would look tiny.
      Can parrots really talk? A parrot can't be a teacher?:
        Real parrots can copy our words. Only story parrots can run a class!
      Do elephants have knees? Where is an elephant's knee?:
        Elephants have knees on their back legs. The front legs have elbows and wrists.
      Why does it go click? How does a camera work?:
        A camera lets in light to make a picture. The click says it's done.
      Are elephants scared of mice? Is Elephant afraid of Mouse?:
        That is just an old tale. But sudden movements can startle an elephant.
  - read: They tried a new position, with Elephant lying down. Click! This time it was mostly ear.
    scene: school, parrot on camera, big elephant, small mouse
    if_asked:
      Why did Elephant lie down?: They hoped that he would fit in the picture that way.
      Why is it mostly ear? Why do elephants have big ears?:
        An elephant's ears are huge. Flapping them keeps him cool.
      Can elephants lie down? How will he get up again?:
        Real elephants do lie down. They rock to help themselves get up.
  - read: They sent him to the far end of the field. Now he fit, but he looked like a speck of dust.
    scene: garden, parrot on camera, big rabbit, big mouse, small elephant
    if_asked:
      Why did they send Elephant to the field?: Things look smaller from far away, so he would fit.
      Why did he look like a speck of dust? Why is he so small?: He was so far away from the camera.
      Why do things look small far away?: The further off a thing is, the less of your view it fills.
      Is Elephant in trouble? Is he lonely over there?:
        He has done nothing wrong. But it may feel lonely, so far away.
      Did he turn into dust? Did Elephant shrink?: He is as big as ever. He only looks tiny from far away.
  - read: By lunch, the floor was covered with twenty useless pictures. "Take it without me," said Elephant, in a miserable mumble.
    scene: school, big elephant, 6 small photo
    if_asked:
      Why is Elephant sad? Why did he say take it without me?: They tried twenty pictures, and none of them showed him well.
      Why are the pictures useless?: None of them showed all of Elephant, close up.
      Why did Elephant give up?:
        He thinks he is spoiling it for everybody else.
      Why are the pictures on the floor?: None of them showed all of him, so they were dropped there.
      I got left out once too? I feel left out sometimes?:
        Being left out hurts. It can help to tell a grown-up how you feel.
      What does take it without me mean? Take it where?: To take a picture means to make one with a camera.
  - read: Mouse was not paying attention. She was famous for doing puzzles, and she had noticed that one knee matched another.
    scene: school, big mouse, 3 photo
    if_asked:
      Why wasn't Mouse paying attention?: She was busy seeing how the pictures fitted together.
      Why do the knees match? What did Mouse notice?:
        Each picture shows a different bit of him, like the pieces of a puzzle.
      What does paying attention mean? Do you pay with money?:
        It means looking and listening carefully. It costs no money at all!
      I like puzzles too? I am good at jigsaws?: Just like Mouse! Puzzles help you notice little things.
  - read: She slid an ear next to an eye. She added a section of trunk. "I have the solution!" she squeaked. "Bring tape!"
    scene: school, mouse, 4 photo, rabbit
    if_asked:
      What is the solution? What is Mouse doing? Why does Mouse need tape?: She is joining the pictures up, like a jigsaw puzzle.
      Why did she say bring tape?: She wants to stick the pictures together.
      Did she cut off his ear? Is it his real ear and eye?:
        They are only pictures of his ear and eye. Elephant is fine!
      What is a trunk for? Is it a tree trunk?: This trunk is his long nose. It can smell, grab, and suck up water.
  - read: The finished picture filled the whole wall. There was Elephant, every bit of him, with Mouse and Rabbit popping up all over the place.
    scene: school, big elephant, 4 small mouse, 4 small rabbit
    if_asked:
      Why are there so many mice? Why are Mouse and Rabbit all over the place?: They were in lots of the little pictures that made the big one.
      Why is the picture so big? Why did it fill the wall?: It is made of all those pictures, joined together.
      What does popping up mean? Did they go pop?: Popping up means appearing here and there, like a surprise.
      Can you really join photos like that? Can I make a picture like that?:
        You can, with paper pictures and tape. It is called a collage.
  - read: Elephant gazed at it in amazement. "It is perfect," he said. "But I blinked. Can we do it again?"
    scene: school, big elephant, parrot on camera, mouse
    if_asked:
      Why does Elephant want to do it again?: He blinked, so his eyes are shut in the picture.
      Why did Elephant blink? Do they have to do it all again?:
        Everybody blinks! The joke is that it would take twenty more pictures.
      I blinked in my photo too? My eyes were shut in my picture?:
        That happens to lots of people. A blink is very quick!
      Why do we blink? What is blinking for?: Blinking keeps our eyes wet and clean.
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
