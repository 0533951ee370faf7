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
      What do wires do? Why do robots have wires?: Wires carry power and messages to a robot's parts.
      Does the wire hurt him? Is Robot sick?: I don't think it hurts. It is just in the wrong way round.
      Are you a robot? Are you like Robot?: I am a computer program. I can talk, but I have no robot body.
      What do robots eat? Does he need batteries?:
        Robots don't need food. They run on electricity, often from a battery.
      Is Gran his grandma? Can a robot have a gran?:
        Robots are built, so they have no grandmas. Maybe she feels like family.
      I have a toy robot? I want a robot too?: Robots are fun! Real ones can clean floors, and even explore Mars.
  - read: When Gran made the bed, Robot unmade it. When she packed her lunch, he neatly unpacked it.
    scene: bedroom, robot, bed, sandwich, grandma
    together: true
    if_asked:
      Why did Robot unmake the bed? Why did he unpack her lunch? Why is Robot unhelpful?: One of his wires is in backward, so he does things backward.
      Why did Robot unpack her lunch?: He thinks he is helping. His wire makes him do things backward.
      Is Robot naughty? Does he do it on purpose? Does he know?:
        He is not being naughty. He really is trying to help.
      Did Gran build the bed? What does made the bed mean?:
        Making the bed means pulling the covers neat and straight.
      I make my bed too? I help my grandma too?: That is real helping! Gran would love a helper like you.
      Why doesn't she ask him the opposite? Why not give him a messy bed?:
        That's clever thinking! Maybe then he would make it tidy.
  - read: He unfolded the shirts. He unrolled the socks. He cheerfully unwrapped all the birthday gifts.
    scene: home, robot, 2 gift, shirt, sock
    if_asked:
      Why does Robot undo everything? Why did he unwrap the gifts? Why did he unroll the socks?: He thinks that he is helping, but one wire is in backward.
      Why is he cheerful?: He thinks that he is being a big help!
      Whose birthday is it? Who were the gifts for?: We aren't told. Maybe Gran wrapped them for a friend.
      He spoiled the surprise? Did he break the presents?:
        He only took the paper off. They can be wrapped up again.
      My baby brother messes things up too? My sister opened my presents?:
        That can be annoying! Little ones often don't know they're making trouble.
  - read: Gran remade the bed and repacked her lunch. "That is enough help for today," she said kindly.
    scene: bedroom, grandma, bed, basket, robot
    if_asked:
      Why did Gran say that is enough help?: Robot's help only made more work for her.
      Why isn't Gran cross? Why did she say it kindly?: She knows that he is trying his best.
      Does Gran really think he helped? What does enough help mean?: It is her gentle way of asking him to stop.
      Will Gran throw him away? Does Gran still love him?:
        She speaks to him kindly, so I think she cares about him.
  - read: Robot sat quietly in the darkest corner of the shed. "I am useless," he beeped.
    scene: night, small robot, big hut
    if_asked:
      Why is Robot sad? Why did Robot sit in the shed? Why did he say he is useless?: He wanted to help, but he only undid Gran's work.
      Why did Robot go in the shed?:
        He feels bad, because his help only made more work.
      Can robots be sad? Do robots have feelings?: Real robots don't have feelings. Story robots can.
      Is he really useless? Poor Robot, he's not useless?:
        He feels that way right now. But making mistakes doesn't make anybody useless.
      I get things wrong too? I hide when I'm sad too?:
        Everybody has days like that. Talking to someone who loves you can help.
  - read: Then came a dreadful howl. The kitten had jumped into Gran's wool, and was hopelessly tangled up!
    scene: home, yarn on kitten, 2 yarn, grandma
    if_asked:
      Why did the kitten howl? What was the howl?: The kitten was all tangled up in Gran's wool.
      Why do kittens like wool? Why did the kitten jump in the wool?:
        Kittens love to chase things that roll and wriggle.
      Is the kitten hurt? Is the kitten okay?: I think it is just stuck, and scared.
      Cats don't howl? Isn't it wolves that howl?: Wolves do howl. But a scared cat can give a long, loud cry too.
      My cat plays with wool too? My kitten gets tangled up?:
        Cats love it! Put wool away afterwards, so they don't swallow it.
      Where does wool come from? Why does Gran have wool?: Wool comes from sheep. People knit it into warm clothes.
  - read: Gran ran out for help. Bang! The door locked behind her, with the keys inside.
    scene: garden, grandma, door, small lock
    if_asked:
      Why can't Gran get in?: The door locked behind her, and the keys are inside.
      Why did the door lock? Why didn't Gran untangle it?:
        She ran out for help. Some doors lock by themselves when they shut.
      We got locked out too? My mum forgot her keys?: That happens to lots of people. It can be a worry!
  - read: Robot stood up. Quickly, he unlocked the door. Carefully, he untied the knots and unwrapped the kitten.
    scene: home, big robot, kitten, yarn, key
    if_asked:
      How did Robot help? How did the kitten get out?: He unlocked the door, and he untied the knots.
      How did he unlock the door? Why can Robot help now?:
        Undoing things is what he does best. Now that is just what is needed!
      Was the kitten a present? Why does it say unwrapped the kitten?:
        The wool was all round the kitten, like paper round a present.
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
      How do you undo a scarf? Can Gran knit it again?:
        Pull the loose end, and the loops come out. She can knit it again!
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
