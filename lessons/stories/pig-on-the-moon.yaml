title: Pig on the Moon
subject: reading
grade: K
standards: [RF.K.3, RF.K.4, RL.K.1]
needs: more-letters
phonics: more letters
tricky: moon, pond
picture: moon
intro: Can a pig get to the moon? Let's read and find out.
outro: You read how Pig got to the moon, and got wet. Bye for now!
items:
  - say: Here are two words to know. This one says moon. This one says pond.
    write: moon pond
  - say: Every night, Pig looked up at the sky. She wished that she could sit on the moon, just once.
    scene: night, big pig, moon in sky
    if_asked:
      Why does Pig want to sit on the moon? Why does she want to go to the moon?:
        She sees it shining every night. I think it looks lovely to her.
      How far is the moon? How high is the moon?: Very far! Even a rocket takes about three days to get there.
      Why does the moon shine? Why is the moon bright?: The sun shines on it, and the light bounces to us.
      Can you go to the moon? Can people go to the moon? Can pigs go to space?:
        A few people have been to the moon, in a rocket. No pigs yet!
      Is the moon made of cheese? What is the moon made of?: The moon is made of rock, with grey dust on top.
      I look at the moon too? I saw the moon from my window?: People all over the world look at that very same moon!
      Why does the moon change shape? Why is the moon sometimes thin?:
        The moon is always round. We see more or less of its sunny side.
      Why isn't Pig in bed? Do pigs sleep at night?:
        Real pigs mostly sleep at night. Maybe this one stays up for the moon.
      Does anybody live on the moon? Is there a man in the moon?:
        Nobody lives there. Its dark patches just look a bit like a face.
  - read: Can Pig get to the moon?
    scene: night, pig, moon in sky
    example: true
    if_asked:
      Can pigs fly? Why doesn't Pig fly up?: Pigs have no wings. And even birds can't fly as far as the moon.
  - read: Pig got on a can.
    scene: night, pig on can, moon in sky
    together: true
    if_asked:
      Why did Pig get on a can? Why did Pig get on a rock? Why did Pig climb?: She is trying to reach the moon.
      Why doesn't Pig use a rocket? Why doesn't she get a ladder?:
        That's a good idea! I think she only has things from the farm.
      Why is can there twice? Is it the same can as I can?: It's one word with two meanings. This can is a metal tin.
      Won't she squash the can? A pig can't stand on a can?:
        A real pig would squash a small one! Maybe this can is very strong.
  - say: She stretched and she stretched. But the moon was too high.
    scene: night, big pig on can, small moon in sky
    if_asked:
      Why can't Pig get to the moon? Why can't she reach?: The moon is much too high.
      Why did Pig stretch?: She is trying to reach the moon.
      I tried to touch the moon too? I can't reach high things either?:
        Then you know how Pig feels. Even the tallest person can't reach the moon!
      Why does the moon look so close? Why does the moon look small?:
        The moon is huge, but far away. So it looks like a little ball nearby.
  - read: Pig got on a rock.
    scene: night, pig on rock, moon in sky
    if_asked:
      Why did Pig get on a rock?: She hopes that it will make her taller.
      A rock isn't high enough? Pig is silly, that won't work?:
        You're right, even a mountain is too low. But Pig keeps on trying!
  - read: Pig got on a ram.
    scene: night, pig on ram, moon in sky
    if_asked:
      Why did Pig get on a ram?: She wants to get higher, to reach the moon.
      Does it hurt the ram? Is Pig heavy?: I think Ram is strong, and happy to help.
      Is a ram a goat? Is a ram the same as a lamb?: A ram is a grown up boy sheep. A lamb is a baby one.
      Will his horns poke her? Why do rams have horns?:
        A ram's horns usually curl around. Rams use them to push other rams.
  - read: Up, Ram! Up, up, up!
    scene: night, big ram, pig in sky, moon in sky
    if_asked:
      Will Pig fall down? Is Pig scared up there?: It does sound wobbly! Maybe she is too excited to be scared.
      Can sheep jump? How high can a ram jump?: Sheep are good jumpers. Some can leap over a fence!
  - talk: Ram jumped as high as he could. It was no good. Pig hung her head. Then she saw something shining by her feet. What could it be?
    scene: night, big pig, ram, moon in sky
    ideas:
      - It might be a puddle.
      - It might be the moon.
      - It might be a gold coin.
    if_asked:
      Why is Pig sad? Why did Pig hang her head?: She tried so hard, and still could not reach the moon.
      Why did Ram jump?: He was trying to help Pig get to the moon.
      What does hung her head mean? Did her head come off?:
        It means she looked down, because she was sad. Her head is just fine!
      What does it was no good mean? Was Ram bad?: It means that it didn't work. Ram did his very best.
  - read: The moon is in the pond!
    scene: night, pig, moon in hole
    if_asked:
      Why is the moon in the pond? Is the moon really in the pond?: The water is like a mirror. The real moon is still in the sky.
      Did the moon fall?:
        The real moon is still in the sky. The water shows it, like a mirror.
      I saw myself in a puddle? I saw the moon in the water too?:
        That's called a reflection. Still water works like a mirror.
      Are there two moons? Is that another moon?: Our world has just one moon. The water shows a picture of it.
  - read: Run, Pig, run!
    scene: night, big pig, moon in hole
    if_asked:
      Why is Pig running?: Now the moon looks near enough to sit on!
  - read: Pig sat on the moon!
    scene: night, big hole, moon in hole, pig on moon, ram
    if_asked:
      How did Pig sit on the moon?: She sat on its reflection, in the pond!
      Did Pig break the moon? Did she squash the moon?:
        The real moon is safe in the sky. Only its picture in the water wobbles.
  - say: Splash! "What is it like on the moon?" called Ram. "Lovely," said Pig. "But wetter than I thought."
    scene: night, pig in hole, ram, 3 drop in sky
    if_asked:
      Why is the moon wet? Why did Pig get wet? Why did it splash?: Pig was really sitting in the water!
      Did Pig really get to the moon? Is it the real moon?: No, she sat on its picture in the water. But she was happy!
      Can pigs swim?: Yes, real pigs can swim quite well.
      Does Pig know it is the pond? Is Pig happy?: She says it is lovely, so I think she is happy either way.
      Is the real moon wet? Is there water on the moon?: The real moon is dry and dusty. It has some ice, but no ponds.
      Will Pig get cold? Do pigs like being wet?: Pigs love a dip in water or mud. She can dry off afterwards.
  - ask: What did Pig get on first?
    answer: can
    accept: tin
    choices: rock, can, ram
    clue: Pig got on a can.
  - ask: Who jumped to help Pig?
    answer: ram
    accept: sheep
    choices: duck, dog, ram
    clue: Up, Ram!
  - ask: Where did Pig find the moon?
    answer: pond
    accept: water, lake, puddle
    choices: pond, sack, cup
    clue: The moon is in the pond!
  - make: word chain
    times: 2
  - talk: Think back to the story. Why do you think the moon felt wet to Pig?
    picture: moon
    ideas:
      - She was sitting in the pond.
      - The water was like a mirror.
      - The real moon was still up in the sky.
