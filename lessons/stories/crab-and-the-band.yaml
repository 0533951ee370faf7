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
    if_asked:
      Why does Crab want to be in the band? Why does he want to join?:
        Making music with friends looks like fun.
      Why do skunks smell? Why do skunks stink?: A scared skunk sprays a bad smell, to keep danger away.
  - read: '"Yes!" said Frog. "Have a go on my drum."'
    scene: beach, frog, big drum, crab
    together: true
  - read: Crab hit the drum. Rip! The drum split.
    scene: beach, frog, crab on drum
    if_asked:
      Why did the drum split?: Crab hit it, and crabs have sharp claws.
      Did Crab do it on purpose? Did he mean to break it?: No, it was an accident. His claws are sharp.
      Is Frog cross? Is Frog sad about the drum?: Frog may be a bit sad. But it was an accident.
      Why do crabs have claws? Why are his claws sharp?: Crabs use their claws to hold food, and to keep safe.
  - read: '"Come and strum with me," said Skunk.'
    scene: beach, skunk, big guitar, crab
    if_asked:
      Why did Skunk let him play? Why did Skunk say come and strum?:
        Skunk is being kind, and giving Crab another go.
  - read: Snip! Snap! Ping! There went the last string.
    scene: beach, skunk, crab on guitar
    if_asked:
      Why did the string snap? What happened to the string?: Crab went snip, snap, with his sharp claws.
      Why does Crab break everything? Why does he keep breaking things?:
        His claws are sharp, like scissors. He doesn't mean to.
  - read: Crab felt so bad. He hid in the sand.
    scene: beach, crab in hole, shell
    if_asked:
      Why does Crab feel bad? Why is Crab sad?: He broke the drum and the strings.
      Why did Crab hide?: He felt bad about the drum and the strings.
      Do crabs hide in sand? Can he breathe in the sand?: Yes. Lots of real crabs dig down into sand to hide.
  - read: '"All I can do is this," he said. Click, clack! Click, click, clack!'
    scene: beach, big crab, 2 small note in sky
    if_asked:
      What is click clack? How does Crab click?: It is the sound that Crab makes with his claws.
      How does Crab make the noise? How does he click?: He snaps his claws open and shut.
  - read: '"Stop!" said Frog. "What was that? It has a swing to it!"'
    scene: beach, big frog, crab
    if_asked:
      Why did Frog say stop?: Frog liked the click, clack, and wanted to know what it was.
      Is Frog cross that he clicked? Why does it have a swing?:
        Frog likes it! A swing is a beat that makes you want to dance.
  - read: Click, clack, went Crab. Frog sprang up. Skunk did a spin.
    scene: beach, frog in sky, crab, skunk, 3 small note in sky
    if_asked:
      Why did Skunk spin? Why did Frog spring up? Why are they dancing?: Crab's beat makes them want to dance.
  - read: It was the best band in the land, and Crab was the drum!
    scene: beach, frog, crab on rock, skunk, 3 note in sky
    if_asked:
      Why is Crab the drum?: His click, clack keeps the beat, just as a drum does.
      Did they fix the drum?: We aren't told. But now Crab's claws keep the beat.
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
