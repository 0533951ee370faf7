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
  - read: He unfolded the shirts. He unrolled the socks. He cheerfully unwrapped all the birthday gifts.
    scene: home, robot, 2 gift, shirt, sock
  - read: Gran remade the bed and repacked her lunch. "That is enough help for today," she said kindly.
    scene: bedroom, grandma, bed, basket, robot
  - read: Robot sat quietly in the darkest corner of the shed. "I am useless," he beeped.
    scene: night, small robot, big hut
  - read: Then came a dreadful howl. The kitten had jumped into Gran's wool, and was hopelessly tangled up!
    scene: home, yarn on kitten, 2 yarn, grandma
  - read: Gran ran out for help. Bang! The door locked behind her, with the keys inside.
    scene: garden, grandma, door, small lock
  - read: Robot stood up. Quickly, he unlocked the door. Carefully, he untied the knots and unwrapped the kitten.
    scene: home, big robot, kitten, yarn, key
  - read: '"Shall I get that wire fixed?" he asked. "Never!" said Gran. "You are the most helpful robot I know."'
    scene: home, robot, grandma, kitten
  - read: She knitted him the longest, softest scarf to say thank you. Robot loved it. He undid it that very night.
    scene: home, robot, scarf, yarn, grandma, heart in sky
  - ask: Which part of Robot was in backward?
    answer: a wire
    choices: a wire, a wheel, a key
    clue: Sadly, one of his wires was in backward.
  - ask: Who got tangled up?
    answer: kitten
    choices: puppy, grandma, kitten
    clue: The kitten had jumped into Gran's wool, and was hopelessly tangled up!
  - ask: What did Robot unlock?
    answer: door
    choices: box, door, window
    clue: Quickly, he unlocked the door.
  - make: fill in the blank
    level: 2
    times: 2
