title: Seven Candles
subject: reading
grade: 2
standards: [RF.2.3, RF.2.4, RL.2.1]
needs: two-syllables
phonics: two syllables
picture: dragon
intro: It is a little dragon's birthday, and she has a problem. Let's read.
outro: You read those long words one part at a time. Bye for now!
items:
  - say: Read a long word in parts. Can, dle, makes candle. Gig, gle, makes giggle.
    write: candle giggle
  - read: Daisy the dragon was seven today. This year, she wanted to blow out her candles all by herself.
    scene: home, dragon, big cake, 7 candle on cake
    example: true
    if_asked:
      How old is Daisy?: Daisy is seven today.
      Are dragons real?: No, dragons live only in stories.
      Why do we blow out candles? Why are there seven candles?:
        There is a candle for each year. People make a wish as they blow them out.
      Why does she want to do it by herself?: She is bigger now, and wants to show that she can.
      I am seven too? I had candles on my birthday?: Then you know how exciting a birthday is for Daisy!
      What does all by herself mean? Is Daisy all alone?: Here, it means with no help from anybody.
      Is a dragon a dinosaur? Is Daisy a dinosaur?:
        Dinosaurs were real animals, long ago. Dragons are made up for stories.
      Is Daisy a scary dragon? Will she eat her friends?:
        She seems friendly to me. She is just excited about her birthday.
  - read: Badger put the cake in the middle of the table. Daisy gave a huge puff.
    scene: home, dragon, big cake, 7 candle on cake, badger
    together: true
    if_asked:
      What does a badger look like? Are badgers real?:
        Badgers are real animals with short legs and striped faces. They are great diggers.
      What does gave a puff mean? Who did she give the puff to?: It means that she blew out a quick breath.
  - read: Whoosh! The candles did not go out. They just got bigger. It is tricky to be a dragon.
    scene: home, dragon, fire on cake, badger
    if_asked:
      Why didn't the candles go out? Why can't Daisy blow out the candles?: Daisy is a dragon, so her puff is made of fire.
      Why did the candles get bigger? Why is it tricky to be a dragon?: When a dragon puffs, out comes fire!
      Why do dragons breathe fire? How does Daisy breathe fire?:
        That is what story dragons do! No real animal can.
      Did the cake burn? Did anybody get hurt?: We aren't told of any harm. Only the flames got bigger.
      What does go out mean? Where would the candles go?: When a candle goes out, its flame stops burning.
      Didn't she know she breathes fire? Why doesn't she turn her fire off?:
        Maybe she is still learning how to control it.
      I couldn't blow out my candles? It took me lots of puffs?:
        Candles can be tricky for people too! It's fine to take a few tries.
      Doesn't the fire burn her mouth? Does it hurt Daisy to breathe fire?:
        Story dragons don't mind their own fire. Real fire burns, so we keep back.
  - read: She tried a gentle puff. That toasted the sandwiches.
    scene: home, dragon, small fire, 2 sandwich, cake
    if_asked:
      Why did the sandwiches get toasted?: Even her gentle puff is hot with fire.
      Why doesn't Badger blow them out? Why doesn't somebody help?: Daisy wants to do it all by herself.
      What does toasted mean? Did the sandwiches turn into toast?: The heat made the bread brown and crisp, like toast.
      Are the sandwiches ruined? Can they still eat the sandwiches?:
        Toasted sandwiches are tasty! Lots of people make them on purpose.
      Why doesn't she use water? Why not pour water on the candles?:
        That would put them out, but the cake would be soggy!
  - read: She tried a tiny puff. Pop, pop, pop! Now the dish of corn was a pile of popcorn.
    scene: home, dragon, 3 small popcorn, small corn
    if_asked:
      Why did the corn pop? How did it turn into popcorn?: Her puff was so hot that it popped the corn.
      How does corn turn into popcorn? How do you make popcorn?:
        Heat turns the water inside it to steam. Then it bursts open!
      I love popcorn? We make popcorn at home?: Then you know that sound. Pop, pop, pop!
      Does all corn pop? Can sweetcorn turn into popcorn?:
        Only a special kind of dry corn pops well. It has a very hard coat.
  - read: '"I will never get my wish," said Daisy. A tear slid down her face and sizzled.'
    scene: home, big dragon, small drop, cake
    if_asked:
      Why is Daisy sad? Why is Daisy crying?: She cannot blow out her candles, so she thinks she won't get her wish.
      Why did the tear sizzle?: A dragon's face is very hot!
      Why can't she get her wish? Why won't she get her wish?:
        She thinks that a wish only counts if the candles go out.
      What does sizzled mean? What is a sizzle like?: It hissed, like a drop of water in a hot pan.
      Do birthday wishes come true? Are wishes real?:
        Wishing is fun, but it isn't magic. Sometimes people help our wishes come true.
      I cried on my birthday too? I get sad when I can't do something?:
        Big feelings can come on any day. It's okay to cry, and try again.
  - read: Turtle hurried over to give her a cuddle. But he bumped her ribs, right on the spot where she was ticklish.
    scene: home, dragon, turtle, cake
    if_asked:
      Why did Turtle give her a cuddle?: Daisy was sad, and Turtle wanted to cheer her up.
      Why are we ticklish? Why is she ticklish?:
        Some parts of a body feel a light touch very strongly. It makes us laugh!
      Turtles can't hurry? Aren't turtles too slow?:
        Most turtles are slow on land. Maybe he went his very fastest for his friend.
      Where are your ribs? Did he hurt her ribs?: Ribs are the curved bones around your chest. This bump only tickled.
      I am ticklish too? My feet are really ticklish?: Lots of people are! But it's very hard to tickle yourself.
  - read: Daisy began to wiggle. She began to giggle. Her wings went flap, flap, flap!
    scene: home, big dragon in sky, turtle, cake
    if_asked:
      Why did Daisy giggle? Why did Daisy wiggle? Why did her wings flap?: Turtle bumped the spot where she was ticklish.
  - read: The breeze blew out every single candle. "You did it!" cried Badger. "What did you wish for?"
    scene: home, dragon, cake, badger, turtle
    if_asked:
      How did the candles go out? How did Daisy blow out the candles?: Her wings flapped, and the breeze blew them out.
      Why does wind blow out candles? Why did her wings work?: Her wings made cool air, with no fire in it.
      Why is Badger crying? Why does it say cried Badger?: Here, cried means called out. Badger is excited, not sad!
      Does it count if she used her wings? That's cheating, she didn't blow?:
        They were her very own wings, so I think it counts!
      What does every single candle mean? Was it only one candle?:
        Every single one means all of them. All seven went out!
  - read: Daisy looked around at her happy, munching friends. "Popcorn," she said. "That was quick!"
    scene: home, dragon, 3 popcorn, badger, turtle
    if_asked:
      What did Daisy wish for?: She wished for popcorn.
      Why did Daisy say that was quick?: She wished for popcorn, and it was already there!
      Why did she wish for popcorn? How did her wish come true?:
        Maybe she loves it. And her own puff had made some already!
  - ask: What did the gentle puff toast?
    answer: sandwich
    choices: cake, sandwich, apple
    clue: She tried a gentle puff. That toasted the sandwiches.
  - ask: Why did Daisy giggle?
    answer: she was ticklish
    accept: Turtle tickled her, it tickled, he bumped her ribs
    choices: she was hungry, she was dizzy, she was ticklish
    clue: But he bumped her ribs, right on the spot where she was ticklish.
  - ask: What made the breeze that blew out the candles?
    answer: her wings
    accept: flapping, she flapped
    choices: her wings, her nose, her tail
    clue: Her wings went flap, flap, flap!
  - make: fill in the blank
    level: 2
    times: 2
  - talk: Think back to Daisy's birthday. Tell me the story in your own words.
    picture: dragon
    ideas:
      - Daisy wanted to blow out her candles.
      - Her fire toasted the food and made popcorn.
      - Turtle's cuddle tickled her.
      - Her wings flapped, and the candles went out.
