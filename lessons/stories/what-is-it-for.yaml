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
  - say: Mouse gave a yawn, and she wriggled inside. It was warm. It was snug. "It's a bed!" she cried.
    scene: bedroom, big sock, mouse on sock
    if_asked:
      Why did Mouse go inside? Why did she yawn?: She was sleepy, and it was warm and snug.
      Why did Mouse yawn? Why is Mouse tired?: She has had a busy day, trying things out.
      Is it really a bed? Is it still wet?: It feels warm and snug now, so it makes a good bed for her.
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
  - say: So if you meet Bear, out in the snow, that's why there's a glove on his great big toe!
    scene: snow, big bear, small glove
    if_asked:
      Why does Bear have a glove on his toe?: He let Mouse keep his sock, and his foot was cold.
      Why doesn't Bear get a new sock?: That would be sensible! Maybe a glove was all he had.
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
