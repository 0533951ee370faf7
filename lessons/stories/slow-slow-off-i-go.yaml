title: Slow, Slow, Off I Go
subject: reading
grade: PK
needs: drip-drop-plip-plop
picture: snail
intro: This story is about a snail. She says, slow, slow, off I go. You can say it with her.
outro: Snail kept going, and she got there. Slow, slow, off we go. Bye for now!
items:
  - say: Snail had a letter. Hip, hip, hooray! "Come to my party," wrote Rabbit. "Today!"
    scene: garden, big snail, letter
    if_asked:
      Why is Rabbit having a party?: Maybe it is a special day for him. Let's listen for clues.
      What does hip hip hooray mean? Why does it say hip hip?:
        It is a happy cheer. People shout it when there is good news.
      Rabbits can't write? Snails can't read?:
        Real ones can't, that's true. Story animals can do all sorts of things!
      I went to a party too? I had a party?: Then you know why Snail is so excited!
      I saw a snail? We have snails in my garden?: Good spotting! Snails love to come out after the rain.
      What are those things on her head? Do snails have eyes?:
        A garden snail has two long feelers, with an eye on each tip.
  - ask: Who was having a party?
    answer: rabbit
    accept: bunny
    choices: fox, rabbit, owl
    clue: '"Come to my party," wrote Rabbit.'
  - say: She picked out a present, a small carrot seed. "Slow, slow, off I go!" And off she went, at top snail speed.
    scene: garden, small gift on snail, flower
    if_asked:
      Why did Snail pick a seed? Why does she have a seed?: It is her present for the party.
      Where is Snail going?: She is going to the party.
      Why didn't Snail bring a carrot? Why is the present so small?:
        A seed is small enough for a snail to carry.
      How fast do snails go?: Very slowly! Crossing a room could take a snail an hour or more.
      What is top snail speed? What does top speed mean?: It means as fast as she can go. That is still very slow!
      How does she carry it? Snails don't have hands?: Look at the picture. The present rides on her back!
      Do rabbits like carrots? What do rabbits eat?:
        Rabbits mostly eat grass and leaves. A carrot is a sweet treat.
      What do snails eat? Do snails have teeth?: Snails scrape up leaves with thousands of tiny teeth.
  - say: She slid past the pond, in the hot summer sun. "Hurry!" said Frog. But a snail cannot run. "Slow, slow, on I go."
    scene: pond, small gift on snail, frog on log, sun in sky
    if_asked:
      Why is Snail slow? Why can't Snail run?: A snail has no legs. She has to slide along.
      Why did Frog say hurry?: Snail was going so slowly, and she had a party to get to.
      Why can't snails run? Why can't Snail hurry?: A snail has no legs. She slides along on one soft foot.
      Why are snails slimy? Why do snails leave a trail?:
        Slime helps a snail to slide, and keeps her from drying out.
      Why doesn't Frog carry her? Why doesn't she get a ride?:
        That would be quicker! Maybe nobody thought of it.
      Why do snails have shells?: A shell keeps a snail's soft body safe.
      Is Frog being mean? That's not nice of Frog?: Maybe he wants to help. But Snail is already doing her best.
      My mum tells me to hurry too? I am slow too?: It can be hard to hurry. Snail just keeps going, bit by bit.
      Can she take her shell off? Is her shell too heavy?: Her shell is part of her body. It grows as she grows.
  - ask: Who told Snail to hurry?
    answer: frog
    choices: frog, duck, bee
    clue: '"Hurry!" said Frog.'
  - say: She slid through the woods, and the leaves tumbled down. One fell on her head, and she wore it, a crown! "Slow, slow, on I go."
    scene: woods, leaf on snail, 3 leaf in sky
    if_asked:
      Why did the leaves fall? Why do leaves fall down?:
        It is autumn now. Many trees drop their leaves before winter.
      Why is it taking so long?: She is so slow that the seasons are changing!
      Did the leaf hurt her? Is her head okay?: A leaf is very light, so it lands softly.
      Is Snail a queen now? How is a leaf a crown?: It sits on her head like a crown. It is just for fun!
      Is Snail lost? Does she know the way?: I don't think she is lost. It is just far for a snail.
  - ask: What did Snail wear for a crown?
    answer: leaf
    choices: star, cup, leaf
    clue: She slid through the woods, and the leaves tumbled down. One fell on her head, and she wore it, a crown!
  - say: Then came the winter, and then came the snow. She slept in a boot, curled up in the toe. "Slow, slow, to sleep I go."
    scene: snow, snail on boot, snowman
    if_asked:
      Why did Snail sleep? Why did she sleep in a boot?: It was winter, and she needed a snug place out of the snow.
      Why did she go in a boot? Why is there a boot?:
        Somebody must have left it. It makes a snug place, out of the snow.
      Do snails sleep in winter? Is Snail cold?:
        Many real snails do sleep all winter, tucked inside their shells.
      Do boots have toes? What is the toe of a boot?: It is the front end, where your toes would go.
      What if someone steps on her? Will she get squashed in the boot?:
        Nobody is wearing this boot, so she can sleep safely.
  - ask: Where did Snail sleep?
    answer: boot
    accept: shoe, welly
    choices: bed, boot, box
    clue: She slept in a boot, curled up in the toe.
  - talk: At last, in the spring, she reached Rabbit's front gate. "I'm sorry," she sniffed. "I'm a whole year late." What will Rabbit say?
    scene: garden, small gift on snail, rabbit, big house
    ideas:
      - He might say that it's okay.
      - He might say, come in!
      - He might say that the cake is all gone.
    if_asked:
      Why is Snail late? Why did it take so long?: Snails are so slow that the trip took a whole year.
      Why is Snail sad? Why did Snail say sorry?: She thinks that she has missed the party.
      How long is a year? Is a whole year a long time?:
        A year is twelve months. That is summer, autumn, winter and spring!
      Why did she sniff? Does Snail have a cold?:
        People sniff when they are nearly crying. I think Snail feels sad.
  - say: '"Late?" laughed Rabbit. "Why, no, my dear! It''s my birthday again, and you''re the first one here!"'
    scene: garden, snail, big rabbit, cake, 3 balloon in sky
    if_asked:
      Why is it his birthday again? Why isn't Snail late? Why did Rabbit laugh?: A whole year has gone by, so his birthday has come round again.
      How is she the first one? Why isn't Rabbit cross?:
        A whole year has gone by. So she is just in time for his next birthday!
      Is Snail a deer? Why did he say my dear?: It sounds like the animal. But this dear means someone you love.
      It's my birthday soon? I have a birthday too?:
        A birthday is a special day! Yours comes round every year, like Rabbit's.
  - ask: Who was first at the party?
    answer: snail
    choices: frog, mouse, snail
    clue: It's my birthday again, and you're the first one here!
  - say: And the seed? It had grown to a carrot, so fat! Now, could a fast friend bring a present like that?
    scene: garden, snail, big carrot, rabbit
    if_asked:
      How did the seed grow? How did it turn into a carrot?: The trip took so long that the seed had time to grow.
      Why couldn't a fast friend bring it? Why is the carrot so fat?:
        A seed needs lots of time to grow. Only a slow trip was long enough!
      Carrots grow in the ground? How did it grow with no dirt?:
        Real carrots need soil, water and sun. This one had some story magic!
  - ask: What did the seed grow into?
    answer: carrot
    choices: carrot, tree, flower
    clue: It had grown to a carrot, so fat!
  - make: i spy
    times: 2
  - talk: Think back to the story. How would you feel if you were first at the party, like Snail?
    picture: snail
    ideas:
      - It is a happy feeling.
      - Snail was proud that she kept going.
