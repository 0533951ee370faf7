title: The Queen and the Beans
subject: reading
grade: 1
standards: [RF.1.3, RF.1.4, RL.1.1]
needs: vowel-teams
phonics: vowel teams
picture: queen
intro: This queen has a clever plan. Let's read, and see how clever it is.
outro: You read the whole story. Mind where you hide your beans! Bye for now.
items:
  - say: These words have the same vowel sound, spelled in two ways. Queen. Green. Beans.
    write: queen green beans
  - read: The queen had not tasted a bean in her life, and she did not mean to.
    scene: home, big queen, bean
    example: true
    if_asked:
      Why doesn't the queen like beans? Why won't she eat beans?: She thinks that they are yucky, but she has never tasted one!
      Why hasn't she tasted a bean? Why won't she try them?:
        She has made up her mind that she won't like them.
      How does she know she doesn't like them?: She can't really know! She has never tried one.
      Is the queen mean? What does did not mean to mean?:
        Here, mean is not about being unkind. She did not plan to taste one.
      I don't like beans either? I hate beans?: People like different foods. Our tastes can change as we grow.
      I love beans? I eat beans at home?: Then you know something the queen doesn't. You know how they taste!
      Are they jelly beans? What kind of beans are they?:
        They are the kind that you cook. Jelly beans are sweets shaped like them.
      Where is the king? Is there a king too?: This story has no king in it. A queen can rule by herself.
  - read: One day, Jean the maid came home with a sack of beans to make a meal.
    scene: kitchen, woman, 3 bean, pot
    together: true
    if_asked:
      Why did Jean bring beans? Why did Jean buy beans?: She wants to cook them. Beans are good for you.
      Is maid the same as made? What is a maid?:
        They sound the same. This maid is someone whose job is cooking or cleaning.
      Why doesn't the queen cook? Why does Jean do the work?: Queens often pay other people to cook for them.
      Why are beans good for you? Are beans healthy?: Beans help your muscles grow, and give you energy to play.
      Do beans make you fart? Do beans give you gas?:
        They can! Tiny helpers in your tummy make gas as they break beans down.
  - read: '"Beans? Yuck!" said the queen. "I need to hide them."'
    scene: kitchen, big queen, 3 bean
    if_asked:
      Why did the queen hide the beans?: She does not want to eat them.
      Why does the queen say yuck? Why does she think they are yucky?:
        She only thinks they are nasty. She can't know until she tries one!
      Why doesn't the queen just say no? Why doesn't she tell Jean?:
        That would be simpler! Maybe she doesn't want to upset Jean.
      I hide my vegetables too? I hid my food once?:
        Just like the queen! It works better to tell a grown-up how you feel.
      Is it rude to say yuck? She shouldn't say yuck?:
        It might hurt the cook's feelings. It is kinder to say no thank you.
  - read: When Jean went to sleep, the queen crept off with the sack.
    scene: night, queen, bean, castle
    if_asked:
      Why did the queen creep off? Why did she take the sack? Why did she wait for Jean to sleep?: She wants to hide the beans, and she does not want Jean to see.
      Why did she go at night?: She does not want Jean to see her.
      Is that stealing? Is the queen naughty?: It is a bit sneaky! Jean needed them for the meal.
      Will Jean wake up? Will the queen get caught?: She is being very quiet. Let's read on and see.
      What does crept off mean? Is she crawling?: It means she went away slowly and quietly, so nobody would hear.
  - read: She dug a deep hole and tipped them in. "That is the end of the beans!"
    scene: night, queen, bean in hole
    if_asked:
      Where did the queen hide the beans? Where did she put the beans? Where did the beans go?: She tipped them into a deep hole.
      Why did the queen dig a hole?: She wanted to get rid of the beans.
      Why did she say that is the end of the beans?: She thinks that they are gone for good.
      Are beans seeds? Do beans grow in the ground?: Yes, a bean is a seed. It can grow into a new plant.
      Why doesn't she know they grow? Does she know beans are seeds?:
        I don't think this queen has done much gardening!
      That's wasting food? Why not give the beans away?:
        Giving them away would be kinder. Somebody else could have enjoyed them.
      Queens don't dig? Did her dress get dirty?: Queens don't often dig! Maybe she got quite muddy.
      What does tipped them in mean? Did she tip over?: She leaned the sack over, so the beans poured out.
  - read: Then came a week of rain. Then came a week of heat.
    scene: rain, castle, 3 small plant
    if_asked:
      Why do seeds need rain? Why do plants need water? Why do beans need rain?:
        Water wakes a seed up, and helps it grow. Plants drink through their roots.
      Why do seeds need heat? Why do plants need sun?:
        Warmth helps a seed to sprout. Then its leaves use sunlight to make food.
      Is the rain weak? How long is a week?: This week means seven days. It only sounds like the other weak.
  - read: Green stems peeped up. They reached the gate. They reached the queen's bed!
    scene: garden, big plant, small castle, big plant
    if_asked:
      Why did the beans grow? What are the green stems?: Beans are seeds. With rain and heat, they grew into plants.
      How did they reach her bed? How did they get so tall? Can beans really grow that big?:
        Real bean plants do climb fast. The story makes them even bigger, for fun!
      Is it like Jack and the beanstalk? Are they magic beans?:
        They do grow like Jack's! But these just had rain and heat.
      Can plants peep? What does peeped up mean?: It means their tips just began to show above the ground.
      I grew a bean too? We planted seeds at school?:
        Then you are a gardener! A seed sends roots down, and a stem up.
  - read: People came to see. "The queen has raised the best beans in the land!"
    scene: garden, queen, 2 big plant, boy, grandpa
    if_asked:
      Why did the people come?: They wanted to see the huge bean plants.
      Why do they think she did it on purpose? Why do they think she grew them? Why say she raised them?:
        They only see the fine plants. They don't know that she was hiding the beans!
      Why doesn't she tell them the truth?: Maybe she likes being praised.
      What does raised mean? Did she lift the beans up?: Here, raised means grew them and looked after them.
      That's not fair, she did nothing? The rain did all the work?:
        You're right, she only buried them. The rain and heat did the rest!
  - read: '"Did I?" said the queen. "Well, if they are mine, I may eat just one."'
    scene: garden, big queen, bean, plant
    if_asked:
      Why did the queen eat the beans? Why did she try one?: People said that her beans were the best, and she felt proud.
      Why did the queen say did I? Why is the queen surprised?: She never meant to grow them!
      Why did she change her mind? Why does she want one now?:
        I think she feels proud, because they are her own.
  - read: She ate three plates of them. "Jean," she said, "we need a big, big hole."
    scene: kitchen, queen, bean in bowl, woman
    if_asked:
      Why do they need a big hole? Why does the queen want a big hole?: Now she loves beans, so she wants to grow lots more.
      Does the queen like beans now?: Yes! She ate three plates of them.
      Why did she eat three plates? Why did she eat so many?: She found out that she loves them!
      Is Jean cross? Did Jean find out?: We aren't told. I think she is glad that the queen likes them now.
      Did she eat the plates? You can't eat plates?:
        She only ate the beans! There were enough to fill three plates.
  - ask: Where did the queen hide the beans?
    answer: in a hole
    accept: in the ground, underground, in the garden, in the dirt, she buried them
    choices: in a boat, in a hole, in her coat
    clue: She dug a deep hole and tipped them in.
  - ask: What made the beans grow?
    answer: rain and heat
    accept: rain and sun, water and sun, water and heat
    choices: tea and toast, soap and cream, rain and heat
    clue: Then came a week of rain. Then came a week of heat.
  - ask: Why does the queen want a big hole at the end?
    answer: to plant beans
    accept: to grow more, to get more beans, she likes beans now
    choices: to plant beans, to hide Jean, to keep seals
    clue: She ate three plates of them. "Jean," she said, "we need a big, big hole."
  - make: word chain
    times: 2
  - talk: Think back to the story. Why do you think the queen tried a bean at last?
    picture: queen
    ideas:
      - She was proud that she grew them.
      - People said that they were the best.
      - She wanted to know how they taste.
