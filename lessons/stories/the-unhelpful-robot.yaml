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
    if_asked:
      Why is his wire backward? Who put the wire in wrong?:
        We aren't told. Maybe it was a mistake when he was built.
      Are robots real? Can robots talk?: Real robots are machines, and some can talk. This one is made up.
      Why don't they fix him? Why doesn't Gran fix the wire?:
        That's a sensible idea! Maybe nobody has thought of it yet.
  - read: When Gran made the bed, Robot unmade it. When she packed her lunch, he neatly unpacked it.
    scene: bedroom, robot, bed, sandwich, grandma
    together: true
    if_asked:
      Why did Robot unmake the bed? Why did he unpack her lunch? Why is Robot unhelpful?: One of his wires is in backward, so he does things backward.
      Why did Robot unpack her lunch?: He thinks he is helping. His wire makes him do things backward.
      Is Robot naughty? Does he do it on purpose? Does he know?:
        He is not being naughty. He really is trying to help.
  - read: He unfolded the shirts. He unrolled the socks. He cheerfully unwrapped all the birthday gifts.
    scene: home, robot, 2 gift, shirt, sock
    if_asked:
      Why does Robot undo everything? Why did he unwrap the gifts? Why did he unroll the socks?: He thinks that he is helping, but one wire is in backward.
      Why is he cheerful?: He thinks that he is being a big help!
  - read: Gran remade the bed and repacked her lunch. "That is enough help for today," she said kindly.
    scene: bedroom, grandma, bed, basket, robot
    if_asked:
      Why did Gran say that is enough help?: Robot's help only made more work for her.
      Why isn't Gran cross? Why did she say it kindly?: She knows that he is trying his best.
  - read: Robot sat quietly in the darkest corner of the shed. "I am useless," he beeped.
    scene: night, small robot, big hut
    if_asked:
      Why is Robot sad? Why did Robot sit in the shed? Why did he say he is useless?: He wanted to help, but he only undid Gran's work.
      Why did Robot go in the shed?:
        He feels bad, because his help only made more work.
      Can robots be sad? Do robots have feelings?: Real robots don't have feelings. Story robots can.
  - read: Then came a dreadful howl. The kitten had jumped into Gran's wool, and was hopelessly tangled up!
    scene: home, yarn on kitten, 2 yarn, grandma
    if_asked:
      Why did the kitten howl? What was the howl?: The kitten was all tangled up in Gran's wool.
      Why do kittens like wool? Why did the kitten jump in the wool?:
        Kittens love to chase things that roll and wriggle.
      Is the kitten hurt? Is the kitten okay?: I think it is just stuck, and scared.
  - read: Gran ran out for help. Bang! The door locked behind her, with the keys inside.
    scene: garden, grandma, door, small lock
    if_asked:
      Why can't Gran get in?: The door locked behind her, and the keys are inside.
      Why did the door lock? Why didn't Gran untangle it?:
        She ran out for help. Some doors lock by themselves when they shut.
  - read: Robot stood up. Quickly, he unlocked the door. Carefully, he untied the knots and unwrapped the kitten.
    scene: home, big robot, kitten, yarn, key
    if_asked:
      How did Robot help? How did the kitten get out?: He unlocked the door, and he untied the knots.
      How did he unlock the door? Why can Robot help now?:
        Undoing things is what he does best. Now that is just what is needed!
  - read: '"Shall I get that wire fixed?" he asked. "Never!" said Gran. "You are the most helpful robot I know."'
    scene: home, robot, grandma, kitten
    if_asked:
      Why did Gran say never? Why doesn't Gran want the wire fixed?: Undoing things was just what saved the kitten.
  - read: She knitted him the longest, softest scarf to say thank you. Robot loved it. He undid it that very night.
    scene: home, robot, scarf, yarn, grandma, heart in sky
    if_asked:
      Why did Robot undo the scarf?: He loved it, and undoing things is what he does best!
      Is Gran cross about the scarf? Why does a robot need a scarf?:
        It is her way to say thank you. I think she knew what he would do!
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
