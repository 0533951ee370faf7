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
      What does sleep in mean? Sleep in what?: To sleep in is to stay asleep later than usual in the morning.
      Is a crow a black bird? What does crowed mean?:
        A crow can be a bird. But here, crowing is calling cock-a-doodle-doo!
      Is a rooster a chicken? Do roosters lay eggs?: A rooster is a male chicken. Only hens lay eggs.
      Why do real roosters crow? Do roosters really crow in the morning?:
        They crow to say, this is my place! Their bodies know when morning is near.
      I get up early too? I like to sleep in too?: Then you know how Rooster feels about mornings!
      What is that red thing on his head? Why does he have a red top?: That is his comb. It helps him to keep cool.
  - read: One night he got a cold. His loud crow shrank down to a squeak.
    scene: night, big rooster, scarf
    together: true
    if_asked:
      Why can't Rooster crow? Why did he squeak? What's wrong with Rooster?: He has a cold, and he has lost his loud voice.
      Can roosters get colds? Do birds get sick?: Yes, birds can get ill, much as we do.
      How did he get a cold?: Colds come from tiny germs. Anybody can catch one.
      I had a cold too? I lost my voice once?: Then you know how Rooster feels. Rest and drinks help a sore throat.
      Will Rooster get better? Will his voice come back?: Colds usually go away after some days of rest.
      Is he feeling chilly? What does got a cold mean?: A cold is a small illness, with sniffles and a sore throat.
  - read: '"Who will wake the sun now?" he gasped. "It will be night for good!"'
    scene: night, rooster, cow, owl, mouse
    if_asked:
      Why is Rooster worried? Why will it be night for good?: He thinks that the sun cannot come up unless he crows.
      Why does he think it will be night for good?:
        The sun has always come up after his crow. He thinks he makes it happen.
      What does for good mean? Why is night good?: Here, for good means forever.
      Could it really stay night forever? What if the sun never comes up?:
        You don't need to worry. Morning always comes again.
      Why don't they use an alarm clock?:
        That's good thinking! Maybe Rooster is too worried to think of it.
  - read: '"I will," said Cow. She stood up tall and let out a moo. The sky stayed dark.'
    scene: night, big cow, rooster
    if_asked:
      Why did Cow moo? Why did Owl hoot?: They are trying to wake the sun.
      Why did the sky stay dark? Why didn't the sun come up?: It was still night. It was not time for the sun yet.
      Can the sun hear them? The sun has no ears?:
        The real sun can't hear a thing. It is a huge, hot, faraway star.
      Did Cow stand on two legs? What does stood up tall mean?:
        It means she stood straight, with her head held high.
  - read: Owl flew to the roof and hooted with all her might. Not a bit of light.
    scene: night, owl on house, rooster
    if_asked:
      Why didn't it work? Why is there no light?: It is still night. No noise can hurry the morning.
      Why are owls awake at night?: Owls hunt at night. They see and hear very well in the dark.
      What does with all her might mean? What is her might?:
        Here, might means strength. She hooted as hard as she could.
      Will Owl eat Mouse? Don't owls eat mice?: Real owls do hunt mice. This Owl is only busy helping.
  - read: They howled and growled and banged on pans with spoons all night. Then they all flopped down in the straw.
    scene: night, cow, owl, rooster, small spoon, small pan
    if_asked:
      Why did they bang on pans? Why did they make noise? Why did they howl?: They were trying to wake the sun.
      Why did they flop down?: They were worn out, after making noise all night.
      Why are they tired?: They have been up all night, making noise.
      I bang on pans too? I make drums out of pots?: Pans make great drums! Daytime is the best time to play them.
      Is it a drinking straw? What is the straw?: This straw is dry stalks of wheat. Farm animals use it for beds.
  - read: The noise woke Mouse. She crawled out of her boot and gave one small yawn.
    scene: night, mouse, small boot, rooster, cow
    if_asked:
      Why did Mouse wake up? Why did Mouse yawn?: All that noise woke her up.
      Why does Mouse sleep in a boot?: A boot is snug and warm, and just her size.
      That made me yawn? Why do we yawn?: We yawn when we are sleepy or just waking. Yawns are catching, too!
  - read: Right then, the sun rose, round and gold. "Wow!" they all shouted. "Mouse did it!"
    scene: farm, big sun in sky, small mouse, rooster, cow, owl
    if_asked:
      Why do they think Mouse did it?: The sun rose just after her yawn. It was only luck!
      Did Mouse really do it? Did her yawn wake the sun?: No. It was simply time for morning.
      Is the sun a rose? What does the sun rose mean?: Here, rose is not a flower. It means came up.
      Is the sun made of gold? Why is the sun gold?: The sun is made of hot, glowing gas. It only looks golden.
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
      When is noon? What does snooze till noon mean?: They sleep until twelve o'clock, in the middle of the day.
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
