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
      Does the egg have spots? What does spotted mean?: Here, spotted means that she saw it.
      Why doesn't Hen lay her own egg? Can't she lay an egg?: Hens do lay eggs. Maybe none of hers has hatched.
      We have chickens too? My grandma has hens?: Then you may have heard a hen cluck when she lays an egg!
      Is there a chick in my egg? Do the eggs we eat have chicks in them?:
        Eggs from the shop have no chicks growing in them.
      What is the biggest egg? Which bird lays the biggest eggs?:
        The ostrich does. One of its eggs weighs as much as twenty-four hen's eggs!
  - read: '"Oh, look!" said Hen. "I will hatch it."'
    scene: farm, big egg, hen on egg
    together: true
    if_asked:
      Why does Hen want to hatch the egg? Why did Hen sit on the egg?: She wished for a chick, and sitting keeps an egg warm.
      Is she stealing the egg? That's not her egg?: She found it all alone, and she wants to look after it.
      Can a hen hatch another animal's egg? Do hens really sit on other eggs?:
        Real hens sometimes do. They can even hatch ducklings!
  - read: She sat and sat. "Quack!" said the ducks. "That is not a hen's egg!"
    scene: farm, small hen on egg, 2 duck
    if_asked:
      Why did the ducks say it is not a hen's egg?: It is much too big for a hen's egg.
      Why do hens sit on eggs? Why did Hen sit on it?: Sitting keeps an egg warm, so the baby inside can grow.
      Why doesn't the egg break? Does she squash the egg?:
        An egg's round shell is strong, and hens sit gently.
      How long do eggs take to hatch?: A hen's egg takes about three weeks.
      Doesn't Hen get bored? How does she eat while she sits?:
        Hens are very patient. They hop off now and then to eat and drink.
      Why does it say sat and sat? What does sat and sat mean?:
        Saying it twice tells us that she sat for a long time.
      How does the baby breathe in there? Is there air in an egg?:
        An eggshell has tiny holes, which let the air in.
  - read: But Hen kept sitting. At last, the egg cracked.
    scene: night, small hen on egg
    if_asked:
      Why did Hen keep sitting? Why didn't Hen listen?: She wants a chick so much that she won't give up.
      Why did the egg crack?: The baby inside is pushing its way out.
      Did Hen break it? Is the baby okay?: An egg has to crack for the baby to come out. That is hatching.
  - read: Out stomped a thing with a long neck and no wings.
    scene: farm, hen, dinosaur
    if_asked:
      What is the thing? What came out of the egg? Is it a dinosaur?: It has a long neck and no wings. It looks like a dinosaur!
      Do dinosaurs come from eggs? Are dinosaurs real?:
        Yes. Dinosaurs lived long ago, and they hatched from eggs.
      Dinosaurs are all dead? There aren't any dinosaurs now?:
        The giant dinosaurs died out long ago. A story can bring one back!
      Will he eat Hen? Does he eat chickens?: Big dinosaurs with long necks ate plants, so Hen is safe.
      Why is his neck so long? What is a long neck for?:
        A long neck helps an animal reach leaves high in the trees.
      I love dinosaurs? I have a toy dinosaur?: They are amazing! Birds, like Hen, are part of the dinosaur family.
  - read: '"What a grand chick!" said Hen. She kissed him.'
    scene: farm, hen, dinosaur, heart in sky
    if_asked:
      Why does Hen think it is a chick? Why did Hen kiss him?: She hatched him, and she loves him just as he is.
      Why did Hen kiss him? Why isn't Hen scared?: She hatched him, and she loves him just as he is.
      Is Hen his grandma? What is a grand chick?: Here, grand means big and wonderful.
      Hens can't kiss? How can she kiss with a beak?: Real hens have no lips. Maybe it was a very gentle peck!
  - read: He munched ten buns. He crushed the nest. "That is not a chick," the ducks huffed.
    scene: farm, big dinosaur, small nest, hen, 2 small duck
    if_asked:
      Why did he crush the nest?: He is much too big for it.
      Why did the ducks huff? Why are the ducks cross? Why don't the ducks like him?: He ate so much, and he crushed the nest.
      Why did he eat ten buns? Why does he eat so much?: He is very big, so he is very hungry!
      Why are the ducks mean?:
        He is different, and he breaks things by accident.
      Where will he sleep now? Can Hen fix the nest?: Maybe Hen will make a new nest. It will need to be huge!
  - read: Then a big wind smashed the shed. The ducks were getting drenched!
    scene: rain, 2 duck, hen, 3 leaf in sky
    if_asked:
      Why are the ducks wet?: Their shed was smashed, so they were out in the rain.
      Why did the shed break? How did the wind smash the shed?: A very strong wind can push a shed over.
      Don't ducks like water? Ducks don't mind rain?:
        Their oily feathers do keep rain off. But even ducks hide from big storms.
      I'm scared of storms? We had a big storm too?:
        Storms can feel scary. It helps to stay inside with a grown-up.
  - read: '"Cluck!" yelled the big thing. "Come here!" They all hid next to his legs, snug as bugs.'
    scene: rain, big dinosaur, small hen, 2 small duck
    if_asked:
      Why did they hide?: His big body kept them dry in the storm.
      Why did he say cluck?: Hen is his mum, so he talks as she does!
      Why did he help the ducks?: He is kind, like Hen, even though they were cross with him.
      What does snug as bugs mean? Are there bugs on his legs?:
        It is a saying that means warm and cosy. There are no real bugs!
  - read: '"Well," said the ducks, "that is the best chick yet."'
    scene: farm, duck on dinosaur, hen, duck, rainbow in sky
    if_asked:
      Why do the ducks like him now? Why is he the best chick?: He kept them snug in the storm.
      Did the ducks say sorry? They should say sorry?:
        That would be kind. Maybe calling him the best is their way to say it.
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
