title: Crab and the Band
subject: reading
grade: 1
standards: [RF.1.3, RF.1.4, RL.1.1]
needs: blends
phonics: blends
picture: crab
intro: Crab wants to make music. Let's read, and see what he can play.
outro: Click, clack! You read all those blends. Bye for now.
items:
  - say: Crab makes two sounds in this story. Each starts with a blend. Click. Clack.
    write: click clack
  - read: Frog and Skunk had a band. "Can I be in it?" said Crab.
    scene: beach, frog, skunk, drum, crab
    example: true
  - read: '"Yes!" said Frog. "Have a go on my drum."'
    scene: beach, frog, big drum, crab
    together: true
  - read: Crab hit the drum. Rip! The drum split.
    scene: beach, frog, crab on drum
    if_asked:
      Why did the drum split?: Crab hit it, and crabs have sharp claws.
  - read: '"Come and strum with me," said Skunk.'
    scene: beach, skunk, big guitar, crab
  - read: Snip! Snap! Ping! There went the last string.
    scene: beach, skunk, crab on guitar
    if_asked:
      Why did the string snap? What happened to the string?: Crab went snip, snap, with his sharp claws.
  - read: Crab felt so bad. He hid in the sand.
    scene: beach, crab in hole, shell
    if_asked:
      Why does Crab feel bad? Why is Crab sad?: He broke the drum and the strings.
      Why did Crab hide?: He felt bad about the drum and the strings.
  - read: '"All I can do is this," he said. Click, clack! Click, click, clack!'
    scene: beach, big crab, 2 small note in sky
    if_asked:
      What is click clack? How does Crab click?: It is the sound that Crab makes with his claws.
  - read: '"Stop!" said Frog. "What was that? It has a swing to it!"'
    scene: beach, big frog, crab
    if_asked:
      Why did Frog say stop?: Frog liked the click, clack, and wanted to know what it was.
  - read: Click, clack, went Crab. Frog sprang up. Skunk did a spin.
    scene: beach, frog in sky, crab, skunk, 3 small note in sky
  - read: It was the best band in the land, and Crab was the drum!
    scene: beach, frog, crab on rock, skunk, 3 note in sky
    if_asked:
      Why is Crab the drum?: His click, clack keeps the beat, just as a drum does.
  - ask: What did Crab split?
    answer: drum
    choices: flag, shell, drum
    clue: The drum split.
  - ask: Where did Crab hide?
    answer: sand
    accept: beach, in a hole
    choices: sand, tent, pond
    clue: He hid in the sand.
  - ask: Why did Crab hide?
    answer: he felt bad
    accept: he was sad, he was upset, he was sorry, he broke the drum, he broke their things
    choices: he felt hot, he felt bad, he felt glad
    clue: Crab felt so bad.
  - make: word chain
    times: 2
  - talk: Think back to the story. How do you think Crab felt when he was in the band at last?
    picture: crab
    ideas:
      - He was happy to join in.
      - He was proud of his clicking.
