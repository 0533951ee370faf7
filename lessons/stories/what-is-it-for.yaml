title: What Is It For?
subject: reading
grade: PK
picture: sock
intro: Here is a story about a mouse who finds something odd. I will read, and you can look.
outro: Hat and cat, boat and goat. That story was full of rhymes! Bye for now.
items:
  - say: Mouse found a thing on the bedroom floor. It was long. It was soft. But what was it for?
    scene: bedroom, mouse, big sock
    if_asked:
      Whose is it? Why is it on the floor?: Somebody must have dropped it. Let's listen for clues.
      I know what it is? It's a sock, silly?: You are ahead of Mouse! She is still trying to work it out.
      Why is it so big? Is it bigger than Mouse?: Mice are tiny, so lots of things are big to them.
      Is it smelly? Does it stink?: We aren't told. Maybe just a little bit!
      I leave my socks on the floor too? I lost a sock too?:
        Socks are very good at getting lost! They often hide under beds.
      What do mice eat? Does Mouse like cheese?: Real mice like seeds and fruit even more than cheese.
      Why doesn't she ask someone? Where is Mouse's mum?:
        We aren't told who is near. Maybe she likes finding out by herself.
  - ask: You know what it is! What did Mouse find?
    answer: sock
    choices: ball, sock, spoon
    clue: It was long. It was soft.
    scene: bedroom, mouse, big sock
  - say: Is it a hat? She wore it like that. But she could not see, and went bump into Cat!
    scene: home, sock on mouse, big cat
    if_asked:
      Why did Mouse bump into Cat? Why can't Mouse see?: It came down over her eyes.
      Why did Mouse wear it? Why did she put it on her head?: She thought that it might be a hat.
      Does Cat eat Mouse? Is Cat cross? Is Mouse hurt?: It was just a bump. Mouse is fine.
      That's not a hat? It doesn't go on your head?: You're right! Mouse is finding out by trying things.
      I have a cat too? My cat chases mice?: Lots of real cats like to chase mice. This Cat just got a bump!
      I put a sock on my head once? I bumped into something too?:
        Just like Mouse! It helps to see where you are going.
  - ask: Who did Mouse bump into?
    answer: cat
    choices: cat, pig, duck
    clue: But she could not see, and went bump into Cat!
  - say: Is it a boat? Oh dear, it won't float! Glug, glug, glug. Thank goodness for Goat!
    scene: pond, small mouse on sock, big goat
    if_asked:
      Why won't it float? Why did it sink?: It soaks up water, so down it goes.
      Why did it go glug?: It is soft, so it soaked up the water.
      Why thank goodness for Goat? How did Goat help?: I think Goat pulled her out of the water.
      Can mice swim?: Real mice can swim, but they get tired.
      What does glug mean? What is glug glug glug?: It is the bubbly sound of something sinking in water.
      What does thank goodness mean? Who is goodness?:
        We say thank goodness when we are glad that things turned out well.
      Did Mouse drown? Is Mouse okay in the water?: Mouse is safe. Goat was there to help her.
      Why do real boats float? How does a boat stay up?: A boat keeps the water out, and has lots of air inside.
  - ask: Who helped Mouse when her boat sank?
    answer: goat
    choices: horse, frog, goat
    clue: Thank goodness for Goat!
  - talk: Is it a kite? She held on tight. Flip, flop, plop! No, that's not right. What will Mouse try next?
    scene: garden, mouse, sock in sky
    ideas:
      - She might sleep in it.
      - She might use it as a bag.
      - She might make a puppet.
    if_asked:
      Why doesn't Mouse know what it is?: She has never seen one before. Mice don't wear socks!
      Why won't it fly? Why isn't it a kite?: It is too floppy. A kite needs to be wide, to catch the wind.
      What does flip flop plop mean? Is it flip-flop shoes?:
        Those are the sounds of it flapping about, and then dropping down.
  - say: Mouse gave a yawn, and she wriggled inside. It was warm. It was snug. "It's a bed!" she cried.
    scene: bedroom, big sock, mouse on sock
    if_asked:
      Why did Mouse go inside? Why did she yawn?: She was sleepy, and it was warm and snug.
      Why did Mouse yawn? Why is Mouse tired?: She has had a busy day, trying things out.
      Is it really a bed? Is it still wet?: It feels warm and snug now, so it makes a good bed for her.
      Why is she crying? Why does it say she cried?: Here, cried means called out. Mouse is happy!
      It's like my sleeping bag? I snuggle in my bed too?: Then you know how cosy Mouse feels!
      Where do real mice sleep? Do mice have beds?: Real mice make soft nests from grass, paper and fluff.
  - ask: Mouse was sleepy. What did she use the sock for?
    answer: bed
    accept: sleeping, sleeping bag
    choices: kite, bed, boat
    clue: '"It''s a bed!" she cried.'
  - say: Then knock, knock, knock! And who was there? With one cold foot, a great big bear.
    scene: bedroom, big sock, mouse on sock, door, big bear
    if_asked:
      Why is Bear's foot cold? Why did Bear knock?: He has lost something that goes on his foot.
      Why did Bear come?: I think he is looking for something that he lost.
      Is Bear scary? Is Bear cross?: He knocked politely, so he seems friendly.
      Will Bear eat Mouse? I'm scared of the bear?: Mouse is safe. This bear is big, but he is gentle.
  - ask: Who knocked at the door?
    answer: bear
    choices: bear, cat, goat
    clue: With one cold foot, a great big bear.
  - say: '"My sock!" said Bear. Then, "Shh," he said. "I can''t take a mouse''s only bed."'
    scene: bedroom, big sock, mouse on sock, big bear, heart in sky
    if_asked:
      Why did Bear say shh?: He does not want to wake Mouse.
      Why didn't Bear take his sock?: It is Mouse's only bed, and Bear is kind.
      Do bears wear socks?: Only in stories! Real bears have thick fur to keep warm.
      Did Mouse steal it? That's not fair, it's Bear's sock?:
        Mouse did not know it was his. Bear is choosing to let her have it.
  - say: So if you meet Bear, out in the snow, that's why there's a glove on his great big toe!
    scene: snow, big bear, small glove
    if_asked:
      Why does Bear have a glove on his toe?: He let Mouse keep his sock, and his foot was cold.
      Why doesn't Bear get a new sock?: That would be sensible! Maybe a glove was all he had.
      Gloves go on hands? A glove doesn't go on your toe?:
        You're right, and that's the joke! Bear found a new use for it.
      Is Bear still cold? Is his foot warm now?: I think the glove keeps his big toe cosy, at least!
  - ask: What does Bear wear on his toe now?
    answer: glove
    accept: mitten
    choices: hat, boot, glove
    clue: So if you meet Bear, out in the snow, that's why there's a glove on his great big toe!
  - make: i spy
    level: 3
    times: 2
  - talk: Think back to the story. Why do you think Bear let Mouse keep his sock?
    picture: sock
    ideas:
      - It was her only bed.
      - He did not want to wake her.
      - Bear is kind.
