title: Goat Brings the Mail
subject: reading
grade: 1
standards: [RF.1.3, RF.1.4, RL.1.1]
needs: vowel-teams
phonics: vowel teams
picture: goat
intro: Goat has a new job, and a very empty tummy. Let's read.
outro: You read all those vowel teams, and you didn't eat a single page. Bye for now!
items:
  - say: In these words, two vowels team up to make one sound. Goat. Mail. Sheep.
    write: goat mail sheep
  - read: Goat had a job at last. He would bring the mail, and be the best at it.
    scene: town, goat, bag, 2 letter
    example: true
    if_asked:
      Why does Goat want a job? Why does he bring the mail?:
        He wants to be useful, and to be the best at something.
      Is mail the same as male? Does mail mean a boy?:
        They sound alike. This mail means letters and parcels that people send.
      What does at last mean? Did Goat come last?: At last means after a long wait.
      I got a letter once? The mailman comes to my house?:
        It's exciting when mail comes! Somebody carries it all the way to you.
      Goats can't have jobs? A goat can't be a mailman?:
        Real goats don't bring mail. But some do have a job, eating weeds!
  - read: The road was long. Goat had not had a meal all day.
    scene: woods, goat, bag
    together: true
    if_asked:
      Why didn't Goat eat? Why didn't he have a meal? Why didn't he bring lunch?:
        Maybe he was too busy with his new job.
      Is meal the same as mail? Did you say meal or mail?:
        They sound close! A meal is food, like lunch, and mail is letters.
      Why doesn't he eat grass? Why didn't he eat some leaves?:
        That would be a good lunch for a goat! Maybe he didn't want to stop.
  - read: He peeked at a note for Sheep. It smelled so sweet. He had just one bite.
    scene: woods, big goat, letter
    if_asked:
      Why did Goat bite the note? Why is Goat hungry?: He had not had a meal all day, and it smelled sweet.
      Do goats eat paper? Can goats eat mail? Do goats eat everything?:
        Real goats nibble all sorts of things. But leaves and hay are best for them.
      Why did the note smell sweet?: Maybe there was something tasty on it. And Goat was very hungry!
      Why did Goat peek? Is he allowed to look at the note?:
        It smelled so good. But we should not peek at other people's mail.
      Is it a music note? What kind of note is it?: This note is a short letter, written on paper.
      Can I eat paper? What does paper taste like?:
        Paper isn't food for people. It tastes of almost nothing, and can upset your tummy.
      I saw a goat at a farm? A goat nibbled my shirt?:
        Goats are very curious. They find out about things by nibbling them.
  - read: Then he ate the rest. Then he ate all the mail. Then he ate the bag.
    scene: woods, big goat
    if_asked:
      Why did Goat eat the mail? Why did he eat the bag?: He was so hungry. He had not had a meal all day.
      Why did Goat eat the bag?: He was so hungry that he could not stop!
      Did Goat get sick? Does his tummy hurt?: We aren't told. A bag is not good food for a real goat!
      What does ate the rest mean? Did he have a rest?: Here, the rest means all that was left of the note.
      Is ate the number eight? Did he have eight letters?:
        They sound alike! This ate means he chewed it up and swallowed it.
      Goat is naughty? That mail wasn't his?: You're right, it belonged to others. Goat made a big mistake.
      Will Goat lose his job? Will he get fired?: Maybe Goat is worried about that too. Let's read on and see.
      How many stomachs does a goat have? How did it all fit in his tummy?:
        A goat has one big stomach with four parts. It holds a lot!
  - read: '"Is there mail for me?" asked Sheep. Goat felt his cheeks go red.'
    scene: farm, goat, sheep
    if_asked:
      Why did Goat go red? Why are his cheeks red?: He had eaten Sheep's note, and he felt bad about it.
      Is Goat in trouble? Is Sheep cross?: Sheep does not know yet. Goat looks worried!
      Why do cheeks go red?: When we feel embarrassed, more blood flows to our faces.
      Goats can't blush? How can furry cheeks go red?:
        We wouldn't see that on a real goat. It's how the story shows he is embarrassed.
      I did something wrong and felt bad? My face goes red too?:
        Everybody feels that way sometimes. Telling someone about it often helps.
  - read: But wait! He had seen each note as he ate it. So he sang, "Come to tea, Sheep! Love, Seal."
    scene: farm, goat, sheep, 3 note in sky
    if_asked:
      Why did Goat sing?: He had eaten the notes, so he sang what they said.
      How did Goat know what the note said?: He had seen each note as he ate it.
      Can goats read? Can goats sing?: Only in stories! Real goats just bleat.
      Why didn't Goat tell the truth? Why didn't he say sorry?:
        Maybe he felt too embarrassed. Saying sorry would be a good idea.
      What does come to tea mean? Is tea the letter T?: It means come and visit, for a drink and something to eat.
      Why does it say love, Seal? Does Sheep have to love Seal?:
        That's a friendly way to end a letter. It means with love, from Seal.
      How did he remember it all? Did he forget any words?:
        Maybe he has a very good memory. Singing helps words stick, too!
  - read: Sheep beamed. "Mail that sings! What a treat!"
    scene: farm, goat, big sheep, heart in sky
    if_asked:
      Why is Sheep happy? Why did Sheep beam? Why isn't Sheep cross?: Sheep thinks that mail that sings is a treat.
      What does beamed mean? Is it like a beam of light?: Beamed means gave a big smile, as bright as a sunbeam.
  - read: Goat sang to Toad. He sang to Snail. He sang to the queen.
    scene: town, goat, frog, snail, queen, 2 note in sky
    if_asked:
      Why did Goat sing to Toad? Why did he sing to the queen? Why did he sing to Snail?:
        He ate their mail as well! So he sings what it said.
      Is a toad a frog? How is a toad different from a frog?: A toad is a kind of frog, with drier, bumpier skin.
  - read: These days, people wait in the street for Goat and his songs.
    scene: town, goat, boy, grandma, man, 3 note in sky
    if_asked:
      Why do people wait?: They love to hear Goat sing the mail.
  - read: And when they send a note, they put jam on it.
    scene: kitchen, jar, big letter, goat
    if_asked:
      Why do they put jam on it?: They know that Goat will eat it, and jam makes it tasty!
      Does Goat still eat the mail?: I think so! That is why they make it tasty.
      Won't the notes get sticky? How can he read it with jam on?:
        They would be very sticky! Maybe people put the jam around the words.
  - ask: Who asked Sheep to tea?
    answer: seal
    choices: snail, queen, seal
    clue: So he sang, "Come to tea, Sheep! Love, Seal."
  - ask: Why did Goat have to sing the mail?
    answer: he ate it
    accept: he ate the mail, he ate the letters, he ate the notes, it was in his tummy
    choices: he ate it, it got wet, it was late
    clue: Then he ate all the mail.
  - ask: What do people add to their notes now?
    answer: jam
    accept: jelly
    choices: cream, jam, paint
    clue: And when they send a note, they put jam on it.
  - make: fill in the blank
    times: 2
  - talk: Think back to the story. Why do you think people put jam on their notes?
    picture: goat
    ideas:
      - They know that Goat will eat the notes.
      - Jam makes them taste sweet.
      - They want to thank him for his songs.
