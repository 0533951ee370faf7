title: The Big Egg
subject: reading
grade: 1
standards: [RF.1.3, RF.1.4, RL.1.1]
needs: endings
phonics: endings
picture: egg
intro: Hen wants a chick. Let's read, and see what she gets.
outro: You read all those word endings, and met a very big chick. Bye for now!
items:
  - say: Look at the ends of these words. Hatch. Hatching. Hatched.
    write: hatch hatching hatched
  - read: Hen wished for a chick. Then she spotted an egg in the rocks.
    scene: farm, hen, big egg, rock
    example: true
    if_asked:
      Whose egg is it? Where is its mum? Why is the egg in the rocks?:
        We aren't told who left it. It's a mystery!
      Why does Hen want a chick?: She would like a baby to look after.
  - read: '"Oh, look!" said Hen. "I will hatch it."'
    scene: farm, big egg, hen on egg
    together: true
    if_asked:
      Why does Hen want to hatch the egg? Why did Hen sit on the egg?: She wished for a chick, and sitting keeps an egg warm.
  - read: She sat and sat. "Quack!" said the ducks. "That is not a hen's egg!"
    scene: farm, small hen on egg, 2 duck
    if_asked:
      Why did the ducks say it is not a hen's egg?: It is much too big for a hen's egg.
      Why do hens sit on eggs? Why did Hen sit on it?: Sitting keeps an egg warm, so the baby inside can grow.
      Why doesn't the egg break? Does she squash the egg?:
        An egg's round shell is strong, and hens sit gently.
      How long do eggs take to hatch?: A hen's egg takes about three weeks.
  - read: But Hen kept sitting. At last, the egg cracked.
    scene: night, small hen on egg
    if_asked:
      Why did Hen keep sitting? Why didn't Hen listen?: She wants a chick so much that she won't give up.
      Why did the egg crack?: The baby inside is pushing its way out.
  - read: Out stomped a thing with a long neck and no wings.
    scene: farm, hen, dinosaur
    if_asked:
      What is the thing? What came out of the egg? Is it a dinosaur?: It has a long neck and no wings. It looks like a dinosaur!
      Do dinosaurs come from eggs? Are dinosaurs real?:
        Yes. Dinosaurs lived long ago, and they hatched from eggs.
  - read: '"What a grand chick!" said Hen. She kissed him.'
    scene: farm, hen, dinosaur, heart in sky
    if_asked:
      Why does Hen think it is a chick? Why did Hen kiss him?: She hatched him, and she loves him just as he is.
      Why did Hen kiss him? Why isn't Hen scared?: She hatched him, and she loves him just as he is.
  - read: He munched ten buns. He crushed the nest. "That is not a chick," the ducks huffed.
    scene: farm, big dinosaur, small nest, hen, 2 small duck
    if_asked:
      Why did he crush the nest?: He is much too big for it.
      Why did the ducks huff? Why are the ducks cross? Why don't the ducks like him?: He ate so much, and he crushed the nest.
      Why did he eat ten buns? Why does he eat so much?: He is very big, so he is very hungry!
      Why are the ducks mean?:
        He is different, and he breaks things by accident.
  - read: Then a big wind smashed the shed. The ducks were getting drenched!
    scene: rain, 2 duck, hen, 3 leaf in sky
    if_asked:
      Why are the ducks wet?: Their shed was smashed, so they were out in the rain.
      Why did the shed break? How did the wind smash the shed?: A very strong wind can push a shed over.
  - read: '"Cluck!" yelled the big thing. "Come here!" They all hid next to his legs, snug as bugs.'
    scene: rain, big dinosaur, small hen, 2 small duck
    if_asked:
      Why did they hide?: His big body kept them dry in the storm.
      Why did he say cluck?: Hen is his mum, so he talks as she does!
      Why did he help the ducks?: He is kind, like Hen, even though they were cross with him.
  - read: '"Well," said the ducks, "that is the best chick yet."'
    scene: farm, duck on dinosaur, hen, duck, rainbow in sky
    if_asked:
      Why do the ducks like him now? Why is he the best chick?: He kept them snug in the storm.
  - ask: Where did Hen spot the egg?
    answer: in the rocks
    accept: stones
    choices: in a box, in the rocks, in the pond
    clue: Then she spotted an egg in the rocks.
  - ask: What did the big chick munch?
    answer: buns
    accept: cakes, bread, rolls
    choices: bugs, plums, buns
    clue: He munched ten buns.
  - ask: What smashed the shed?
    answer: a big wind
    accept: storm
    choices: a big wind, a fast truck, a bad fox
    clue: Then a big wind smashed the shed.
  - make: fill in the blank
    times: 2
  - talk: Think back to the story. Why do you think the ducks changed their minds about the big chick?
    picture: egg
    ideas:
      - He kept them dry in the storm.
      - He was kind, and he helped them.
      - Being big turned out to be useful.
