title: The Unhelpful Robot
subject: reading
grade: 2
standards: [RF.2.3, RF.2.4, RL.2.1]
needs: affixes
phonics: affixes
tricky: robot
picture: robot
intro: This robot does everything backwards. Let's read, and see if that is ever any use.
outro: You took those long words apart, and Robot would be proud. Bye for now!
items:
  - say: This word says robot. He loves two little letters that turn a word around. Pack. Unpack!
    write: robot pack unpack
  - read: Robot wanted to be the most useful helper in town. Sadly, one of his wires was in backward.
    scene: home, big robot, grandma
    example: true
  - read: When Gran made the bed, Robot unmade it. When she packed her lunch, he neatly unpacked it.
    scene: bedroom, robot, bed, sandwich, grandma
    together: true
    if_asked:
      Why did Robot unmake the bed? Why did he unpack her lunch? Why is Robot unhelpful?: One of his wires is in backward, so he does things backward.
  - read: He unfolded the shirts. He unrolled the socks. He cheerfully unwrapped all the birthday gifts.
    scene: home, robot, 2 gift, shirt, sock
    if_asked:
      Why does Robot undo everything? Why did he unwrap the gifts? Why did he unroll the socks?: He thinks that he is helping, but one wire is in backward.
  - read: Gran remade the bed and repacked her lunch. "That is enough help for today," she said kindly.
    scene: bedroom, grandma, bed, basket, robot
    if_asked:
      Why did Gran say that is enough help?: Robot's help only made more work for her.
  - read: Robot sat quietly in the darkest corner of the shed. "I am useless," he beeped.
    scene: night, small robot, big hut
    if_asked:
      Why is Robot sad? Why did Robot sit in the shed? Why did he say he is useless?: He wanted to help, but he only undid Gran's work.
  - read: Then came a dreadful howl. The kitten had jumped into Gran's wool, and was hopelessly tangled up!
    scene: home, yarn on kitten, 2 yarn, grandma
    if_asked:
      Why did the kitten howl? What was the howl?: The kitten was all tangled up in Gran's wool.
  - read: Gran ran out for help. Bang! The door locked behind her, with the keys inside.
    scene: garden, grandma, door, small lock
    if_asked:
      Why can't Gran get in?: The door locked behind her, and the keys are inside.
  - read: Robot stood up. Quickly, he unlocked the door. Carefully, he untied the knots and unwrapped the kitten.
    scene: home, big robot, kitten, yarn, key
    if_asked:
      How did Robot help? How did the kitten get out?: He unlocked the door, and he untied the knots.
  - read: '"Shall I get that wire fixed?" he asked. "Never!" said Gran. "You are the most helpful robot I know."'
    scene: home, robot, grandma, kitten
    if_asked:
      Why did Gran say never? Why doesn't Gran want the wire fixed?: Undoing things was just what saved the kitten.
  - read: She knitted him the longest, softest scarf to say thank you. Robot loved it. He undid it that very night.
    scene: home, robot, scarf, yarn, grandma, heart in sky
    if_asked:
      Why did Robot undo the scarf?: He loved it, and undoing things is what he does best!
  - ask: Which part of Robot was in backward?
    answer: a wire
    accept: cable
    choices: a wire, a wheel, a key
    clue: Sadly, one of his wires was in backward.
  - ask: Who got tangled up?
    answer: kitten
    accept: cat, kitty
    choices: puppy, grandma, kitten
    clue: The kitten had jumped into Gran's wool, and was hopelessly tangled up!
  - ask: What did Robot unlock?
    answer: door
    choices: box, door, window
    clue: Quickly, he unlocked the door.
  - make: fill in the blank
    level: 2
    times: 2
  - talk: Think back to the story. Why do you think Gran did not want Robot's wire fixed?
    picture: robot
    ideas:
      - He rescued the kitten.
      - Undoing things can be useful.
      - She loves him just as he is.
