title: Shark and the Tooth Crab
subject: reading
grade: 2
standards: [RF.2.3, RF.2.4, RL.2.1]
needs: vowels-with-r
phonics: vowels with r
tricky: tooth
picture: shark
intro: Under the sea there is no tooth fairy. There is a tooth crab. Let's read.
outro: Real sharks do lose teeth all their lives, and grow new ones. You read that well. Bye for now!
items:
  - say: Here is a word to know before we start. It says tooth.
    write: tooth
  - read: Deep in the sea, if a tooth comes out, Crab brings you a shell. Shark could not wait for her turn.
    scene: sea, big shark, crab, shell
    example: true
    if_asked:
      Is Crab the tooth fairy? Is he like the tooth fairy?: Yes, he is like a tooth fairy under the sea.
      Why doesn't he bring money?: Shells are the treasure of the sea.
      Why does Crab want teeth? What does Crab do with the teeth?: We aren't told. Maybe he collects them!
      Do sharks eat crabs? Does Shark eat Crab?: Some real sharks do. But these two are friends.
      What does could not wait mean?:
        It means she was very excited, and wanted it to happen soon.
      My tooth is wobbly? I have a loose tooth too?: A new tooth is on its way! Let the old one take its time.
      How do they breathe down there? Can sharks breathe underwater?:
        Sharks and crabs have gills, which let them breathe in water.
      Will Shark bite me? Are sharks dangerous? I'm scared of sharks?:
        Sharks hardly ever hurt people. This one stays in our story.
  - read: At last, her first tooth came out. She put it in a jar by her bed.
    scene: sea, shark, tooth in jar
    together: true
    if_asked:
      Why did Shark put her tooth in a jar?: She wanted Crab to come and leave her a shell.
      Do sharks sleep? Do sharks have beds?: Real sharks do rest, but they have no beds.
      Did it hurt? Does it hurt when her tooth comes out?: I don't think so. A shark's teeth come out easily.
      I lost a tooth too? My tooth fell out?: Just like Shark! That makes room for a new, bigger tooth.
      Why not under her pillow? I put my tooth under my pillow?:
        Lots of children use a pillow. Maybe a jar stops it washing away.
      Do sharks brush their teeth? Do sharks go to the dentist?:
        Sharks never need a toothbrush or a dentist. But our teeth do!
      What does at last mean? Why does it say at last?: It means after a long wait.
  - read: Crab marched up in the dark and left a pink shell. Shark twirled with glee.
    scene: sea, shark, shell, crab
    if_asked:
      Why did Crab leave a shell? Why does Crab bring shells?: He brings one for each tooth, like the tooth fairy.
      Why did Shark twirl? Why is Shark happy?: She got a pink shell for her tooth.
      Why did Crab come in the dark? Why does he come at night?:
        He comes while she is asleep, so it is a surprise.
      Crabs can't march? Don't crabs walk sideways?: Most crabs do walk sideways. Maybe he marches sideways, too!
      Where do shells come from? Who makes seashells?:
        Soft animals, like clams and sea snails, grow them to keep safe.
      I found a shell at the beach? I collect shells too?:
        What a treasure! A little sea animal once lived in each shell.
      Did he leave or go left? What does left a shell mean?:
        Here, left means he put it there for her, and went away.
  - read: But sharks shed lots of teeth. The next day there were three more. Then six more. Then ten more!
    scene: sea, shark, 8 small tooth
    if_asked:
      Why do her teeth come out? Why does Shark lose so many teeth?: Sharks lose lots of teeth, and new ones grow.
      How many teeth do sharks have?: Many have hundreds, in rows. They grow thousands in a lifetime!
      Do her teeth grow back? Do sharks really lose lots of teeth?:
        Yes. Real sharks lose teeth all their lives, and new ones keep coming.
      Is it a garden shed? What does shed teeth mean?:
        That word has two meanings. Here, to shed is to let something drop off.
      How many teeth is that altogether? What is three and six and ten?:
        Those new ones add up to nineteen. With her first tooth, that is twenty!
      Will all my teeth fall out? Will I lose that many teeth?:
        You lose twenty baby teeth, slowly, over years. Bigger ones take their place.
  - read: Back and forth went Crab with his cart, from dark till morning. His legs were sore.
    scene: sea, crab, shell in cart
    if_asked:
      Why are Crab's legs sore? Why is Crab tired?: He went back and forth with his cart all night.
      What does back and forth mean? Is forth like number four?:
        It sounds like fourth, but it means going there and back, again and again.
      How many legs does a crab have? Do crabs have lots of legs?:
        A crab has eight legs for walking, and two more with claws.
  - read: Then he turned up with a bare cart. "There are no more shells," he sobbed. "Not one, on all the shore."
    scene: sea, big crab, cart, shark
    if_asked:
      Why is Crab crying? Why is Crab sad?: There are no more shells to bring.
      Why are there no more shells?: Shark lost so many teeth that Crab gave her them all.
      Is it Shark's fault? Is Shark greedy?:
        She can't help losing teeth. She did not know how hard it was for him.
      Is there a bear in the cart? What is a bare cart?: It sounds like the animal, but this bare means empty.
      What does turned up mean? Did he turn upside down?: Turned up is another way to say he arrived.
  - read: Shark stared at her big pile. It was not much fun if it made Crab sad.
    scene: sea, shark, 8 small shell, small crab
    if_asked:
      Why isn't it fun? Why did Shark stare at the pile? Why is Shark sad?:
        She cares more about Crab than about her shells.
  - read: So she left a note. "Dear Crab, It is my turn to start a job. Please get some rest."
    scene: sea, big shark, letter, small crab
    if_asked:
      Why did Shark leave a note?: Crab was sad and tired, and she wanted to help him.
      Paper would get wet? How can she write underwater?:
        Real paper would go soggy! In a story, even sharks can write notes.
  - read: Crabs shed their hard coats, you see. When Crab shed his, he put it near his bed.
    scene: sea, crab, bed
    if_asked:
      Why do crabs shed their coats? Why did Crab take off his coat?:
        A crab's hard coat cannot grow. So he climbs out, and makes a bigger one.
      Do crabs really shed? Do crabs have coats?:
        Yes! The coat is their hard shell, and they shed it as they grow.
      Does shedding hurt Crab? Is he okay without his coat?:
        Shedding is how crabs grow. His soft new coat will soon turn hard.
  - read: In the morning, there were heaps of shells, and a card. It said, "Love from the Coat Shark."
    scene: sea, crab, 8 small shell, letter, small shark in sky
    if_asked:
      Who is the Coat Shark? Who left the shells?: It is Shark! Now she brings the shells.
      Why did Shark give the shells back? Why did she give Crab shells?: Her big pile was no fun if it made Crab sad.
      Why is she called the Coat Shark?:
        The Tooth Crab brings shells for teeth. So she brings shells for coats!
  - ask: Where did Shark put her first tooth?
    answer: jar
    choices: cart, jar, box
    clue: She put it in a jar by her bed.
  - ask: Why did Crab sob?
    answer: no more shells
    accept: he ran out of shells, the shells were all gone, his cart was empty, no shells left
    choices: no more shells, a torn scarf, a big storm
    clue: '"There are no more shells," he sobbed.'
  - ask: Who left the card?
    answer: shark
    choices: turtle, whale, shark
    clue: It said, "Love from the Coat Shark."
  - make: fill in the blank
    level: 2
    times: 2
  - talk: Think back to the story. Why do you think Shark gave her shells back?
    picture: shark
    ideas:
      - Crab was sad, and she wanted to cheer him up.
      - She had too many, and he had none.
      - It was her turn to be kind.
