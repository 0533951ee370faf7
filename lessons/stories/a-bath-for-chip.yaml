title: A Bath for Chip
subject: reading
grade: 1
standards: [RF.1.3, RF.1.4, RL.1.1]
needs: digraphs
phonics: digraphs
picture: bath
intro: Somebody in this story needs a bath. Let's read, and find out who.
outro: Two went in the mud, and two got clean. You read it all. Bye for now!
items:
  - say: The girl is Beth, and her dog is Chip. In each name, two letters make one sound.
    write: Beth Chip
  - read: Chip had mud on his back and mud on his chin.
    scene: garden, big dog, 3 small paw
    example: true
    if_asked:
      Why is Chip muddy? How did Chip get mud on him?: We aren't told how. Maybe he was playing outside!
      Why do dogs like mud? Why do dogs roll in mud?:
        Mud is cool and squishy, and full of smells. Many dogs love that!
      Why is he called Chip? Is Chip a chip?: Chip is just his name. He is a dog, not a snack!
      Do dogs have chins? Does Chip have a chin?: Yes. A dog's chin is just under its mouth, like yours.
      My dog gets muddy too? My puppy rolls in mud?: Then your dog and Chip would make good friends!
      What kind of dog is Chip?: The story doesn't say. You can imagine any kind of dog you like.
      What is mud made of? Where does mud come from?: Mud is soil mixed with water.
  - read: '"Get in the bath, Chip," said Beth.'
    scene: home, girl, bath, dog
    together: true
    if_asked:
      Why does Chip need a bath? Why does he have to get in the bath?: Chip has mud on his back and his chin.
      Why don't dogs like baths? Why doesn't Chip like baths? Why doesn't he want a bath?:
        Some dogs don't like the slippery tub, or the soap. Maybe Chip is like that.
      Do dogs have baths? Can dogs go in the bath?: Yes. Dogs need a wash when they get very dirty.
      Why can't he lick himself clean? Can't he wash like a cat?:
        Dogs do lick their fur a little. But lots of mud needs a proper wash.
      I don't like baths either? I hate having a bath?: Lots of children feel that way. A toy or some bubbles can help.
      Can dogs use my shampoo? Do dogs have their own soap?:
        Dogs need their own shampoo. Ours can make their skin itch.
      Does Chip understand her? Do dogs know words?: Dogs can learn lots of words. Many know the word bath very well!
  - read: Chip did not wish to. Off he shot!
    scene: home, girl, bath, small dog, door
    if_asked:
      Why did Chip run off? Why did he shoot off?: He did not want to have a bath.
      Why won't Chip get in the bath? Why doesn't he like baths?: He just did not wish to. Maybe he likes being muddy!
      Who shot him? Did he get shot? Why does it say shot?:
        Nobody is hurt! Here, shot means that he ran off very fast.
      Is Chip making a wish? What does did not wish to mean?: Here, wish means want. Chip did not want to get in.
      Is Chip a bad dog? Chip is being naughty?: He didn't listen, but that doesn't make him bad. Maybe he is nervous.
      My dog runs away from baths too? My dog hides at bath time?:
        Lots of dogs do! A gentle voice and a treat can help.
  - read: He ran to the shed. Beth ran with him.
    scene: garden, girl, dog, big hut
    if_asked:
      Why did Chip go to the shed? Why did he run to the shed?: Maybe he thought it was a good place to hide.
      Why did Beth run? Why is Beth chasing him? Why did she run with him?:
        She wants to catch him for his bath.
      What is a shed for? Is the shed his house?: A shed is a little building for keeping tools and garden things.
      Why can't Beth catch him? Are dogs faster than people?: Most dogs can run much faster than we can.
  - read: He ran in the mud. Beth fell in with a thud.
    scene: rain, girl in hole, dog
    if_asked:
      Why did Beth fall? Why is Beth muddy?: She was running after Chip, and she fell in the mud.
      Is Beth hurt? Is Beth okay? Did it hurt? Did she cry?: Mud is soft, so I think she is just messy.
      Why did Chip run in the mud? Why did he go in the mud again?:
        He was running away, and he doesn't seem to mind mud!
      What does with a thud mean? Did you say thumb or thud?: A thud is the low, dull sound of something landing. Thud!
      Did Chip push her? Was it Chip's fault?:
        The story only says that she fell. Maybe she slipped, as mud is slippery.
      I fell in the mud once? I got all muddy too?: Then you know how squishy it feels! Luckily, mud washes off.
  - read: Then Beth had mud on her neck and mud on her chin.
    scene: garden, big girl, dog
    if_asked:
      How did she get mud on her neck? How did mud get on her chin?:
        It splashed on her when she fell.
  - read: '"Yuck!" said Dad. "Get in the bath, Beth!"'
    scene: home, man, girl, bath
    if_asked:
      Why did Dad say yuck? Why does Beth need a bath?: Beth had mud on her neck and her chin.
      Why does Beth have to get in the bath?: Now she is as muddy as Chip!
      Is Dad cross? Is Beth in trouble?: I think he just wants her to get clean.
      That's not fair, she only fell? It wasn't Beth's fault?:
        You're right, falling was an accident. The bath is just to get the mud off.
      What does yuck mean? Is yuck a bad word?: We say yuck when something is messy or tastes bad. It isn't a bad word.
  - read: Beth got in with her duck. It was such fun!
    scene: home, girl in bath, duck in bath, dog
    if_asked:
      Why is there a duck in the bath? Why does she have a duck?: I think it is her bath toy.
      Is it a real duck? Is the duck a toy?: I think it is a toy duck, for playing in the water.
      I have a rubber duck too? I play with toys in my bath?: Toys make bath time fun, for you and for Beth!
      Why do toy ducks float? Why doesn't the duck sink?: A toy duck is full of air. That makes it light for its size.
  - read: A bath with a duck? And with Beth? Chip had a think.
    scene: home, girl in bath, duck in bath, big dog
    if_asked:
      What is Chip thinking? Why did Chip have a think?:
        Maybe he is thinking that a bath looks like fun after all.
      What does had a think mean? How can you have a think?: It means that he stopped and thought for a little while.
  - read: In he got, with a rush! Then Dad was all wet!
    scene: home, girl in bath, dog in bath, man, 3 small drop in sky
    if_asked:
      Why did Chip get in the bath? Why did he jump in?: He saw Beth having fun in there, with her duck.
      Why is Dad wet?: Chip got in with such a rush that he splashed Dad.
      Why did Chip change his mind? Why does he like the bath now?:
        He saw Beth having fun, and wanted to join in.
      Did Chip get clean? Is Chip clean now?: I think so, with all that splashing!
      What does with a rush mean? Why does it say rush?: It means very fast, all at once.
      Why do wet dogs shake? Will Chip shake the water off?:
        Dogs shake to fling the water out of their fur. Chip might do it too!
  - ask: Where did Chip run first?
    answer: shed
    accept: hut
    choices: shed, shop, ship
    clue: He ran to the shed.
  - ask: What did Beth have on her chin?
    answer: mud
    accept: dirt
    choices: jam, ink, mud
    clue: Then Beth had mud on her neck and mud on her chin.
  - ask: Who got all wet at the very end?
    answer: Dad
    accept: daddy, her father
    choices: a cat, Dad, the vet
    clue: Then Dad was all wet!
  - make: word chain
    times: 2
  - talk: Think back to the story. Why do you think Chip got in the bath at the end?
    picture: bath
    ideas:
      - It looked like fun.
      - He wanted to be with Beth.
      - He wanted to play with the duck.
