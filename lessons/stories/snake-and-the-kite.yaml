title: Snake and the Kite
subject: reading
grade: 1
standards: [RF.1.3, RF.1.4, RL.1.1]
needs: final-e
phonics: final e
tricky: tail, fly
picture: kite
intro: Snake has a wish, but he has no hands. Let's read what he does.
outro: Snake was just the right shape after all. You read it all. Bye for now!
items:
  - say: Here are two words to know. This one says tail. This one says fly.
    write: tail fly
  - read: Kate had a fine pink kite. "Can I fly it?" said Snake.
    scene: garden, girl, kite, snake
    example: true
    if_asked:
      How do kites fly? Why do kites stay up?: The wind pushes against a kite, and lifts it up.
      Can snakes talk? Can snakes fly kites?: Only in a story!
      Does Snake bite? Is Snake poisonous? Is Kate scared of Snake?:
        This snake is friendly. He and Kate are playing together.
      I have a kite too? I flew a kite once?: Then you know how a kite tugs when the wind blows!
      What is a fine kite? Why does it say fine?: Here, fine means very nice. It is a kite to be proud of.
      I'm scared of snakes? I don't like snakes?: Lots of people feel that way. This one only wants to play.
      I saw a snake once? Can I touch a snake?: Snakes are amazing to see. Keep well back, and tell a grown-up.
      Are snakes slimy? What does a snake feel like?: A snake's skin is dry, and covered in scales.
      What do snakes eat? Is Snake hungry?:
        Real snakes eat things like mice, frogs and eggs. This one wants to play.
  - read: But Snake had no hands to grab the line.
    scene: garden, big snake, kite
    together: true
    if_asked:
      Why can't Snake fly the kite? Why can't he grab the line?: A snake has no hands to hold it with.
      Why don't snakes have hands? Why don't snakes have legs?:
        Snakes slide on their tummies, so they don't need any.
      Why doesn't Snake use his tail?: That's a clever idea! Maybe he has not thought of it.
      What is the line? Is it a line you draw? Is it a lion?:
        Here, the line is the long string that holds the kite.
      That's not fair for Snake? Poor Snake can't play?: It is hard to miss out on the fun. Let's see what he does.
      How do snakes move? How does he walk with no legs?:
        A snake bends from side to side, and pushes against the ground.
  - read: He bit the line. But then he gave a smile, and off it slid.
    scene: garden, snake, kite in sky
    if_asked:
      Why did Snake bite the line?: He has no hands, so he held it in his mouth.
      Why did the line slide off? Why did the kite fly away? Why did he let go?: He smiled, and the line slid out of his mouth.
      Why did Snake smile?: He was so happy to be flying the kite.
      Do snakes have teeth? What did he bite it with?:
        Most snakes have lots of small, sharp teeth that point backward.
      Snakes can't smile? Do real snakes smile?: Real snakes can't smile as we do. Story snakes can!
      I let go of my balloon once? My kite flew away too?:
        That can feel sad. Strings slip away so easily in the wind.
  - read: The kite got stuck in a pine. Rip! Its tail came off.
    scene: woods, kite on tree, girl, snake
    if_asked:
      Why did the tail come off? Why did the kite rip?: The kite got stuck in a tree, and it ripped.
      Why did the kite get stuck? How did it get in the tree?:
        Nobody was holding it, so the wind blew it there.
      Is Kate cross? Is Kate sad?: She may be a bit sad. But it was an accident.
      Is a pine a pineapple? What is a pine?: A pine is a tree with cones, and thin leaves called needles.
      Kites don't have tails? Is it a tail like a dog's?:
        A kite's tail is a long ribbon that hangs from the bottom.
      Is it Snake's fault? Is Snake in trouble?: He did not mean to let go. Accidents happen to everybody.
  - read: Kate ran with it five times. But with no tail, it just fell into the grass.
    scene: garden, girl, kite, snake
    if_asked:
      Why did the kite fall? Why won't the kite fly?: It has no tail now, and it needs one to fly.
      Why does a kite need a tail? Why can't it fly with no tail?:
        A tail keeps a kite steady, so it does not spin and fall.
      How did they get the kite down?: We aren't told. Maybe it fell when its tail came off.
      Why did Kate run with it? Why do you run with a kite?:
        Running makes air push on the kite, and that helps lift it.
  - read: '"It must have a tail," said Kate. "A long, thin one that bends."'
    scene: garden, big girl, kite, snake
    if_asked:
      Why must it bend? Why can't she use a stick?:
        A bendy tail streams out in the wind, and keeps the kite steady.
      Why doesn't she get a new kite? Why not tie the old tail back on?:
        That's a good idea! Maybe she loves this kite, but the tail is lost.
  - read: Snake sat up. Was he long? Yes. Was he thin? Yes. Did he bend? Yes!
    scene: garden, big snake
    if_asked:
      Why did Snake sit up?: He is long and thin, and he bends. That gave him an idea!
      Snakes can't sit? How can a snake sit up?: He lifts his head and neck up high. Real snakes can do that too.
      Do snakes have bones? How is he so bendy?: A snake has hundreds of small bones. They let him bend and curl.
  - read: He made a twist and held on. Up rose the kite, and up rose Snake!
    scene: garden, small girl, kite in sky, snake under kite
    if_asked:
      How did Snake fly? Why did Snake go up? How did they fix the kite?: He twisted on to the kite, and was its new tail.
      Is Snake scared? Is Snake too heavy? Is it safe?:
        A real snake would be too heavy. But this one holds on tight!
      How did Snake hold on? Why did he make a twist?: He wrapped his body round, like a knot.
      Is rose a flower? What does up rose mean?: A rose can be a flower. But here, rose means went up.
  - read: '"Do you like to fly a kite?" yelled Kate.'
    scene: beach, girl, kite in sky, snake under kite, cloud in sky
    if_asked:
      Why did Kate yell? Why is she shouting at him?: Snake is high up, so she must be loud for him to hear.
  - read: '"I love it!" said Snake. "Look! No hands!"'
    scene: beach, big kite in sky, big snake under kite
    if_asked:
      Why did Snake say no hands?: It's a joke! He is flying a kite, and he did not need hands.
      How does Snake get down?: Kate can wind in the line, and bring him down gently.
  - ask: Why couldn't Snake grab the line?
    answer: no hands
    accept: he has no arms, snakes don't have hands
    choices: no hands, no time, no smile
    clue: But Snake had no hands to grab the line.
  - ask: Where did the kite get stuck?
    answer: in a pine
    accept: tree, pine tree
    choices: in a cave, on a gate, in a pine
    clue: The kite got stuck in a pine.
  - ask: Who was the kite's new tail?
    answer: snake
    choices: girl, snake, worm
    clue: Up rose the kite, and up rose Snake!
  - make: word chain
    times: 2
  - talk: Think back to Snake and the kite. Tell me the story in your own words.
    picture: kite
    ideas:
      - Snake wanted to fly Kate's kite.
      - It got stuck in a tree, and lost its tail.
      - Snake was long and thin, so he held on.
      - He went up in the sky with the kite.
