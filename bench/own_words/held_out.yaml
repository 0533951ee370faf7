# Story answers in a child's own words, written after the thresholds and synonyms were set. Model-written and model-labelled.
# `means` lists each choice, with replies that mean it; where there is one, no choices are on show.
# A `wrong` reply does not mean the first choice, which is the right one. `talk` is no answer at all.

- ask: Where did the mouse hide the cake?
  means:
    in a boot: [inside a welly, he stuffed it in a shoe]
    under a leaf: [beneath some leaves]
    behind the clock: [round the back of the clock]
  wrong: [in the oven, in front of the clock]
  talk: [I've got new boots, cake makes me hyper]
- ask: Why was Omar late?
  means:
    he slept too long: [he didn't wake up in time, he overslept, he stayed in bed]
    he lost his shoe: [he couldn't find one of his trainers]
    the bus broke down: [the bus stopped working]
  wrong: [he got up early, it was snowing]
  talk: [Omar is my neighbour]
- ask: How did the puppy feel at the vet?
  means:
    scared: [he was frightened, really nervous, he was shaking with fear]
    excited: [he couldn't wait]
    sleepy: [he was tired]
  wrong: [he was brave, he wasn't scared one bit]
  talk: [we took my hamster to the vet]
- ask: What did the giant drop?
  means:
    a coin: [some money, a penny]
    his hat: [his cap]
    an egg: [the thing a hen lays]
  wrong: [a harp, his shoe]
  talk: [giants aren't real]
- ask: Who fixed the kite?
  means:
    Grandpa: [her grandad, the old man]
    Mum: [her mother, mommy did]
    the teacher: [the lady at school]
  wrong: [her grandma, her brother]
  talk: [kites are hard to fly]
- ask: What did Lena do with the seeds?
  means:
    she planted them: [she buried them in the ground, she put them in the soil, she sowed them]
    she ate them: [she gobbled them up]
    she lost them: [she couldn't find them]
  wrong: [she sold them, she dug them up]
  talk: [can we plant some seeds]
- ask: Why did the snowman disappear?
  means:
    he melted: [the sun turned him to water, he got too warm and went runny]
    he ran away: [he escaped]
    the dog knocked him down: [the doggy pushed him over]
  wrong: [he froze, somebody stole him]
  talk: [it never snows here]
- ask: What was the cave like?
  means:
    dark: [pitch black, there was no light, you couldn't see anything]
    warm: [cosy and hot]
    noisy: [really loud]
  wrong: [bright, cold]
  talk: [I don't like the dark]
- ask: How did the crow get the water?
  means:
    she dropped stones in: [she put pebbles in the jug, she threw rocks in it]
    she broke the jug: [she smashed it]
    she used a straw: [she sucked it up with a straw]
  wrong: [she tipped it over, she took the stones out]
  talk: [I'm thirsty]
- ask: Where did the whale live?
  means:
    in the sea: [the ocean, deep down in the salty water]
    in a lake: [in a big pond]
    at the zoo: [where they keep the animals]
  wrong: [in a bath, in the sky]
  talk: [whales are the biggest animal]
- ask: What did Finn say to his sister?
  means:
    sorry: [he apologised]
    goodbye: [bye bye, see you later]
    thank you: [thanks]
  wrong: [hello, go away]
  talk: [my sister is annoying]
- ask: Why did the sheep run?
  means:
    they saw a wolf: [a wolf was coming, the big bad wolf scared them]
    they were playing: [it was a game, for fun]
    it was dinner time: [they wanted their food]
  wrong: [they saw a dog, it was raining]
  talk: [wool is itchy]
- ask: What happened to the tower?
  means:
    it fell down: [it toppled over, it crashed to the ground, it collapsed]
    it got taller: [it grew higher]
    it caught fire: [it burned]
  wrong: [it stayed up, it got painted]
  talk: [I built a tower with Leo]
- ask: What did the princess ride?
  means:
    a horse: [a pony, her white horsey]
    a bike: [a bicycle]
    a dragon: [the monster that breathes fire]
  wrong: [a camel, a bus]
  talk: [I can ride with no stabilisers]
- ask: How did Ivy feel when her friend left?
  means:
    lonely: [all alone, she had nobody to play with]
    glad: [happy]
    cross: [she was angry]
  wrong: [hungry, she wasn't lonely]
  talk: [my friend moved to Leeds]
- ask: What did the bees make?
  means:
    honey: [the runny gold stuff, yummy honey]
    a web: [a cobweb]
    a noise: [a buzzing sound]
  wrong: [jam, milk]
  talk: [a bee stung me]
- ask: Why did Dad laugh?
  means:
    the joke was funny: [it was a good joke, because of the silly joke]
    he was tickled: [somebody tickled him]
    he won: [he was the winner]
  wrong: [he lost, the joke was bad]
  talk: [do you know any jokes]
- ask: When did the fox come out?
  means:
    at night: [after dark, when everyone was asleep]
    at noon: [in the middle of the day]
    in winter: [when it was cold and snowy]
  wrong: [in the morning, in summer]
  talk: [there's a fox in our bins]
- ask: What did Kofi do for the old lady?
  means:
    he carried her bags: [he held her shopping, he helped with the heavy bags]
    he sang to her: [he did a song for her]
    he walked her dog: [he took her puppy for a walk]
  wrong: [he stole her bags, he cooked dinner]
  talk: [old people are slow]
- ask: What was wrong with the bike?
  means:
    it was too small: [it was tiny, it wasn't big enough]
    it was dirty: [it was all muddy]
    it had no bell: [the bell was missing]
  wrong: [it was too big, it was clean]
  talk: [my bike is green]
- ask: How did the girl feel about the gift?
  means:
    happy: [she was delighted, glad, she loved it]
  wrong: [sad, disappointed, she didn't like it]
  talk: [I got a scooter for Christmas]
- ask: Where did the hen lay her egg?
  means:
    in the barn: [inside the farm shed, in the big red barn]
  wrong: [in the pond, on the roof, outside the barn]
  talk: [eggs are yucky]
- ask: Why did the boy stop running?
  means:
    he was tired: [he was worn out, he had no energy left, he got exhausted]
  wrong: [he was hungry, he saw a cat, he wasn't tired]
  talk: [I won sports day]
- ask: What did the wolf do to the house?
  means:
    he blew it down: [he huffed and puffed and it fell over, he knocked it down with his breath]
  wrong: [he built it, he painted it, he couldn't blow it down]
  talk: [my house has a red door]
- ask: What did Mo find in the sand?
  means:
    a shell: [a seashell, a pretty little shell]
  wrong: [a crab, a stone, a coin]
  talk: [sand gets in my socks]
