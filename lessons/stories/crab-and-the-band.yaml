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
      Is it a rubber band? What kind of band is it?: This band is a group of friends who make music together.
      Animals can't play music? Frogs can't play drums?:
        Real ones don't play instruments, it's true. But frogs do croak together, like a choir!
      I saw a crab at the beach? I found a crab once?:
        What a good find! Crabs are fun to watch, with fingers kept well away.
      Why do crabs walk sideways? Does Crab walk sideways?:
        Most crabs have legs that bend out to the side. So sideways is quickest.
      Will Crab pinch them? Do crabs pinch people?:
        Real crabs may pinch when they're scared. This one just wants to play.
  - read: '"Yes!" said Frog. "Have a go on my drum."'
    scene: beach, frog, big drum, crab
    together: true
    if_asked:
      What does have a go mean? Where does Crab have to go?: Have a go means have a try, or take a turn.
      I play the drums too? I have a drum at home?: Then you and Frog are both drummers!
  - read: Crab hit the drum. Rip! The drum split.
    scene: beach, frog, crab on drum
    if_asked:
      Why did the drum split?: Crab hit it, and crabs have sharp claws.
      Did Crab do it on purpose? Did he mean to break it?: No, it was an accident. His claws are sharp.
      Is Frog cross? Is Frog sad about the drum?: Frog may be a bit sad. But it was an accident.
      Why do crabs have claws? Why are his claws sharp?: Crabs use their claws to hold food, and to keep safe.
      What does split mean? Is it like doing the splits?: Here, split means that the top of the drum tore open.
      Why didn't he use drumsticks? Why didn't Crab tap gently?:
        That might have helped! Maybe he was too excited to think of it.
      I broke something by accident? I broke my friend's toy once?:
        Accidents happen to everybody. Saying sorry and helping to mend it is kind.
  - read: '"Come and strum with me," said Skunk.'
    scene: beach, skunk, big guitar, crab
    if_asked:
      Why did Skunk let him play? Why did Skunk say come and strum?:
        Skunk is being kind, and giving Crab another go.
      How do you strum? Is strum the same as drum?: To strum is to brush your fingers across strings, like on a guitar.
      Is a skunk a cat? What does a skunk look like?:
        A skunk is its own kind of animal. It's black and white, with a bushy tail.
  - read: Snip! Snap! Ping! There went the last string.
    scene: beach, skunk, crab on guitar
    if_asked:
      Why did the string snap? What happened to the string?: Crab went snip, snap, with his sharp claws.
      Why does Crab break everything? Why does he keep breaking things?:
        His claws are sharp, like scissors. He doesn't mean to.
      Where did the string go? What does there went the last string mean?:
        It means the last string broke. Now there are none left to play.
      Can they fix the guitar? Can Skunk get new strings?:
        A guitar can be given new strings. Then it plays as well as ever.
      Is Skunk angry? Will Skunk spray him?:
        The story doesn't say Skunk is angry. Maybe Skunk knows it was an accident.
  - read: Crab felt so bad. He hid in the sand.
    scene: beach, crab in hole, shell
    if_asked:
      Why does Crab feel bad? Why is Crab sad?: He broke the drum and the strings.
      Why did Crab hide?: He felt bad about the drum and the strings.
      Do crabs hide in sand? Can he breathe in the sand?: Yes. Lots of real crabs dig down into sand to hide.
      Is Crab a bad crab? Does felt bad mean he is sick?: Felt bad means he was sad and sorry. He isn't bad or sick.
      Why didn't Crab say sorry? He should say sorry?:
        Saying sorry would be kind. Maybe he is too upset to find the words.
      I hide when I'm sad too? I go under my blanket when I'm upset?:
        Lots of people do. When you're ready, telling someone who loves you can help.
  - read: '"All I can do is this," he said. Click, clack! Click, click, clack!'
    scene: beach, big crab, 2 small note in sky
    if_asked:
      What is click clack? How does Crab click?: It is the sound that Crab makes with his claws.
      How does Crab make the noise? How does he click?: He snaps his claws open and shut.
      Do real crabs make noise? Can real crabs click?: Some real crabs tap or rub their claws to send messages.
      I can click my fingers? I can click with my tongue?: Then you can make music with your body, just like Crab!
  - read: '"Stop!" said Frog. "What was that? It has a swing to it!"'
    scene: beach, big frog, crab
    if_asked:
      Why did Frog say stop?: Frog liked the click, clack, and wanted to know what it was.
      Is Frog cross that he clicked? Why does it have a swing?:
        Frog likes it! A swing is a beat that makes you want to dance.
      Is it a playground swing? Where is the swing?:
        This swing isn't one to sit on. It's a bouncy feeling in the music.
  - read: Click, clack, went Crab. Frog sprang up. Skunk did a spin.
    scene: beach, frog in sky, crab, skunk, 3 small note in sky
    if_asked:
      Why did Skunk spin? Why did Frog spring up? Why are they dancing?: Crab's beat makes them want to dance.
      What does sprang mean? Is sprang like spring?: Sprang means jumped up quickly, like a spring.
  - read: It was the best band in the land, and Crab was the drum!
    scene: beach, frog, crab on rock, skunk, 3 note in sky
    if_asked:
      Why is Crab the drum?: His click, clack keeps the beat, just as a drum does.
      Did they fix the drum?: We aren't told. But now Crab's claws keep the beat.
      What does in the land mean? What land is it?: In the land means in the whole country.
      Will they hit Crab? Do they bang on Crab like a drum?:
        Nobody hits Crab! He makes the beat himself, with his claws.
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
