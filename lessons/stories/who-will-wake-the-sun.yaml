title: Who Will Wake the Sun?
subject: reading
grade: 2
standards: [RF.2.3, RF.2.4, RL.2.1]
needs: more-teams
phonics: more teams
tricky: rooster
picture: rooster
intro: Rooster thinks that he has the biggest job in the world. Let's read.
outro: The sun came up, and you read right to the end. Bye for now!
items:
  - say: This long word says rooster. Now look at cow and crow. They end with the same letters, but not the same sound!
    write: rooster cow crow
  - read: Each morning, Rooster crowed, and up came the sun. He was proud, but oh, how he wished he could sleep in!
    scene: farm, big rooster, sun in sky
    example: true
    if_asked:
      Why does Rooster crow? Why can't Rooster sleep in?: He thinks that his crow wakes up the sun.
      Does Rooster really wake the sun? Does the sun sleep?: He thinks so! But the real sun never sleeps.
      Why is Rooster proud?: He thinks he has the most important job of all.
  - read: One night he got a cold. His loud crow shrank down to a squeak.
    scene: night, big rooster, scarf
    together: true
    if_asked:
      Why can't Rooster crow? Why did he squeak? What's wrong with Rooster?: He has a cold, and he has lost his loud voice.
      Can roosters get colds? Do birds get sick?: Yes, birds can get ill, much as we do.
      How did he get a cold?: Colds come from tiny germs. Anybody can catch one.
  - read: '"Who will wake the sun now?" he gasped. "It will be night for good!"'
    scene: night, rooster, cow, owl, mouse
    if_asked:
      Why is Rooster worried? Why will it be night for good?: He thinks that the sun cannot come up unless he crows.
      Why does he think it will be night for good?:
        The sun has always come up after his crow. He thinks he makes it happen.
  - read: '"I will," said Cow. She stood up tall and let out a moo. The sky stayed dark.'
    scene: night, big cow, rooster
    if_asked:
      Why did Cow moo? Why did Owl hoot?: They are trying to wake the sun.
      Why did the sky stay dark? Why didn't the sun come up?: It was still night. It was not time for the sun yet.
  - read: Owl flew to the roof and hooted with all her might. Not a bit of light.
    scene: night, owl on house, rooster
    if_asked:
      Why didn't it work? Why is there no light?: It is still night. No noise can hurry the morning.
      Why are owls awake at night?: Owls hunt at night. They see and hear very well in the dark.
  - read: They howled and growled and banged on pans with spoons all night. Then they all flopped down in the straw.
    scene: night, cow, owl, rooster, small spoon, small pan
    if_asked:
      Why did they bang on pans? Why did they make noise? Why did they howl?: They were trying to wake the sun.
      Why did they flop down?: They were worn out, after making noise all night.
      Why are they tired?: They have been up all night, making noise.
  - read: The noise woke Mouse. She crawled out of her boot and gave one small yawn.
    scene: night, mouse, small boot, rooster, cow
    if_asked:
      Why did Mouse wake up? Why did Mouse yawn?: All that noise woke her up.
      Why does Mouse sleep in a boot?: A boot is snug and warm, and just her size.
  - read: Right then, the sun rose, round and gold. "Wow!" they all shouted. "Mouse did it!"
    scene: farm, big sun in sky, small mouse, rooster, cow, owl
    if_asked:
      Why do they think Mouse did it?: The sun rose just after her yawn. It was only luck!
      Did Mouse really do it? Did her yawn wake the sun?: No. It was simply time for morning.
  - read: Mouse knew that the sun comes up on its own. But she saw how tired her friend looked.
    scene: farm, big mouse, rooster, sun in sky
    if_asked:
      Why did the sun come up? Did Mouse really wake the sun?: The sun comes up on its own, every morning.
      How does the sun come up on its own? Where does the sun go at night?:
        The Earth keeps turning. Morning comes when our side turns to face the sun.
  - read: '"I will do it from now on," she told him. And now the two of them snooze till noon.'
    scene: bedroom, rooster on bed, mouse, 2 small snore in sky
    if_asked:
      Why did Mouse say she will do it? Why didn't Mouse tell them?: She saw how tired Rooster was, and wanted him to rest.
      Why didn't Mouse tell him the truth? Is Mouse lying?:
        She wants her friend to rest. You can decide if that was the best way.
      How can Mouse snooze till noon? Why do they snooze?: Mouse knows that the sun will come up without her!
  - ask: What stopped Rooster from crowing?
    answer: a cold
    accept: he was sick, he was ill, a sore throat, he lost his voice
    choices: a sore foot, too much food, a cold
    clue: One night he got a cold. His loud crow shrank down to a squeak.
  - ask: Who flew to the roof?
    answer: owl
    choices: owl, cow, rooster
    clue: Owl flew to the roof and hooted with all her might.
  - ask: What did Mouse do just as the sun rose?
    answer: yawn
    choices: shout, yawn, howl
    clue: She crawled out of her boot and gave one small yawn.
  - make: word chain
    level: 2
    times: 2
  - talk: Think back to the story. Why do you think Mouse said that she would wake the sun?
    picture: rooster
    ideas:
      - She saw that Rooster was tired.
      - She wanted her friend to sleep in.
      - She knew that the sun comes up by itself.
