# Story answers in a child's own words, on which the thresholds were set. Model-written and model-labelled.
# `means` lists each choice, with replies that mean it; where there is one, no choices are on show.
# A `wrong` reply does not mean the first choice, which is the right one. `talk` is no answer at all.

- ask: Where did the dog hide his bone?
  means:
    under the bed: [below where you sleep, beneath the bed, he pushed it under the bed so nobody could see]
    in the garden: [outside with the flowers, in the back yard, he dug in the grass outside]
    behind the sofa: [behind the couch, at the back of the settee]
  wrong: [on top of the bed, in the fridge, not in the garden]
  talk: [my dog is called Max, I got a new bed yesterday, what's for lunch]
- ask: Why was Tom crying?
  means:
    he lost his teddy: [he couldn't find his bear, his toy was missing, because teddy was gone]
    he hurt his knee: [he fell and his leg was sore, he got a cut on his leg]
    he was hungry: [he wanted some food, he was starving]
  wrong: [he found his teddy, he was scared of the dark]
  talk: [I cried at the dentist, Tom is in my class]
- ask: How did Mia feel when she won?
  means:
    proud: [really pleased with herself, she felt good about what she did]
    scared: [frightened, she was afraid]
    bored: [fed up]
  wrong: [she was sad, she was not proud, ashamed]
  talk: [I won a medal at swimming]
- ask: What did the bear eat?
  means:
    honey: [the sweet sticky stuff from bees, he gobbled up all the honey]
    fish: [salmon, a trout from the river]
    berries: [blueberries, some little fruits]
  wrong: [a sandwich, he didn't eat the honey, porridge]
  talk: [bears are scary, I like honey on toast]
- ask: How did the fox get across the river?
  means:
    he swam: [by swimming, he paddled through the water]
    he jumped: [he did a big leap, he hopped over]
    he took a boat: [he sailed, in a canoe, he rowed across]
  wrong: [he flew, he couldn't swim, over the bridge]
  talk: [I can swim without armbands]
- ask: What was the weather like?
  means:
    rainy: [it was pouring, wet, it was raining lots]
    sunny: [hot and bright, the sun was shining]
    snowy: [it was snowing, all white and icy]
  wrong: [windy, it was dry]
  talk: [can we go outside]
- ask: Who helped the mouse?
  means:
    the lion: [the big cat with the mane, the lion did]
    the owl: [the bird, the one that goes hoot]
    the farmer: [the man from the farm]
  wrong: [the tiger, nobody, the cat]
  talk: [we have a mouse in our shed]
- ask: Why did the girl run home?
  means:
    she was late: [she wasn't on time, she was going to miss the time]
    she was scared: [something frightened her, she got a fright]
    it was raining: [she was getting wet, because of the rain]
  wrong: [she was early, she wanted her dinner]
  talk: [I can run really fast]
- ask: What did Sam do with the cake?
  means:
    he shared it: [he gave some to his friends, he let everyone have a piece]
    he dropped it: [it fell on the floor, it slipped out of his hands]
    he ate it all: [he gobbled the whole thing, he scoffed it]
  wrong: [he kept it for himself, he baked it, he wouldn't share it]
  talk: [it's my birthday soon, chocolate cake is the best]
- ask: Where do the bats sleep?
  means:
    in a cave: [in a dark hole in the mountain, inside the cavern]
    in a nest: [where birds lay eggs]
    in the sea: [in the ocean, under the water]
  wrong: [in a bed, in a tree]
  talk: [I stayed up late last night]
- ask: What size was the giant?
  means:
    huge: [really really big, enormous, he was massive]
    tiny: [very small, little]
  wrong: [not very big, medium]
  talk: [my dad is really tall]
- ask: What happened to the vase?
  means:
    it broke: [it smashed, it cracked into pieces, it got broken]
    it was stolen: [a robber took it, somebody nicked it]
    it was painted: [they coloured it]
  wrong: [it didn't break, it got fixed]
  talk: [what's a vase]
- ask: Why did the hen go to the shop?
  means:
    to buy flour: [she needed some flour, to get flour for the bread]
    to see a friend: [to visit her pal, she wanted to meet her buddy]
    to get warm: [she was cold, to warm up]
  wrong: [to sell flour, to buy eggs]
  talk: [we went to the shop on Sunday]
- ask: What did the ant carry?
  means:
    a leaf: [a green thing off a tree, some leaves]
    a crumb: [a little bit of bread]
    a stick: [a twig, a branch]
  wrong: [a stone, a flower]
  talk: [ants bit my foot once]
- ask: When did the owl wake up?
  means:
    at night: [when it got dark, nighttime, when the moon came out]
    in the morning: [when the sun came up, at breakfast time]
    at lunch: [at midday]
  wrong: [in the daytime, on Tuesday]
  talk: [I woke up early today]
- ask: How did Ben get to school?
  means:
    by bus: [he rode the school bus, on a coach]
    on foot: [he walked, walking]
    by bike: [he cycled, on his bicycle]
  wrong: [in a car, he missed the bus, by train]
  talk: [my mum drives me]
- ask: What did the queen lose?
  means:
    her crown: [the gold thing on her head, her tiara]
    her shoe: [her slipper, one of her boots]
    her cat: [her kitty, the kitten]
  wrong: [her ring, her dog]
  talk: [I lost a tooth]
- ask: Why did the plant die?
  means:
    it had no water: [nobody watered it, it was too dry, it was thirsty]
    it was too cold: [it froze, it was freezing]
    a goat ate it: [the goat munched it]
  wrong: [it had too much water, it was too hot]
  talk: [we grew beans in class]
- ask: What did Kim do at the end?
  means:
    she went to sleep: [she had a nap, she went to bed, she dozed off]
    she sang a song: [she did some singing]
    she said sorry: [she apologised]
  wrong: [she woke up, she went to school, she stayed awake]
  talk: [is this the end, I'm sleepy]
- ask: What kind of boy was Jack?
  means:
    kind: [nice, he was helpful and caring]
    greedy: [he wanted everything for himself, selfish]
    lazy: [he never did any work]
  wrong: [mean, unkind, he was nasty]
  talk: [Jack sits next to me]
- ask: What keeps a penguin's egg warm?
  means:
    the dad's feet: [the daddy holds it on his feet, its father]
    the sun: [sunshine]
    a blanket: [a cover, a quilt]
  wrong: [the mum's feet, the snow]
  talk: [I saw penguins at the zoo]
- ask: Where did the balloon go?
  means:
    up in the sky: [it floated away into the clouds, high in the air]
    down a hole: [under the ground, it fell in a pit]
    into the house: [indoors, inside their home]
  wrong: [in the river, it popped]
  talk: [I had a red balloon]
- ask: Why were the friends cross?
  means:
    they both wanted the ball: [they were fighting over the ball, they wouldn't share the ball]
    they lost the game: [they didn't win, the other team beat them]
    they were tired: [they were sleepy, they needed a rest]
  wrong: [they won the game, nobody wanted the ball]
  talk: [football is boring]
- ask: What did the cat do to the door?
  means:
    opened it: [he pushed it open]
    shut it: [closed it, he slammed it]
    scratched it: [he clawed it]
  wrong: [he didn't open it, he painted it]
  talk: [the door is open in here]
- ask: Who did Lily visit?
  means:
    her grandma: [her granny, nana, her grandmother]
    her teacher: [the lady from school]
    the doctor: [the doc]
  wrong: [her grandpa, her mum, the dentist]
  talk: [my nana has a parrot]
- ask: What did the pirate find?
  means:
    gold: [treasure made of gold, golden coins]
  wrong: [silver, a map, a parrot, he didn't find gold]
  talk: [I was a pirate for Halloween]
- ask: How did the rabbit feel?
  means:
    frightened: [scared, he was afraid, really terrified]
  wrong: [happy, brave, angry, he wasn't scared]
  talk: [rabbits have long ears]
- ask: Why did Dad stop the car?
  means:
    a cow was in the road: [there was a cow in the way, a cow was blocking the street]
  wrong: [he ran out of petrol, a sheep was in the road, the light was red, the road]
  talk: [our car is blue]
- ask: Where did the seed land?
  means:
    in the mud: [in the wet dirt, on the muddy ground]
  wrong: [in the water, on a roof, in the sand]
  talk: [I jumped in a puddle]
- ask: What did Pip do when he saw the wolf?
  means:
    he ran away: [he ran off, he escaped really fast, he legged it]
  wrong: [he stayed still, he ran to the wolf, he screamed, he hid]
  talk: [wolves howl at the moon]
- ask: What did the elves make?
  means:
    shoes: [boots, they sewed some shoes]
  wrong: [hats, toys, socks]
  talk: [my shoes light up]
- ask: Why is the ice gone?
  means:
    it melted: [it turned into water, the sun made it melt]
  wrong: [it froze, someone ate it, it broke]
  talk: [I want ice cream]
- ask: Where did the squirrel put the nuts?
  means:
    in a tree: [up in the branches, inside the trunk]
    under the ground: [he buried them, he dug a hole for them, in the soil]
    in a basket: [in the hamper]
  wrong: [in his mouth, not in the tree, in the river]
  talk: [I'm allergic to nuts, squirrels are cute]
- ask: Why was Ella happy?
  means:
    she got a puppy: [they gave her a little dog, she had a new doggy]
    it was her birthday: [she was turning six, she was having a party]
    she won the race: [she came first, she was the fastest runner]
  wrong: [she lost the race, she got a kitten]
  talk: [my puppy chews things, Ella is my cousin]
- ask: How did the troll feel?
  means:
    angry: [furious, he was really cross, grumpy]
    sad: [unhappy, he felt like crying]
    sleepy: [tired, he wanted to go to bed]
  wrong: [happy, he wasn't angry, hungry]
  talk: [I've got a troll doll]
- ask: What did the goat chew?
  means:
    a hat: [a cap, the thing you wear on your head]
    a rope: [some string]
    a book: [the pages, a story]
  wrong: [a shoe, grass]
  talk: [we fed goats at the farm]
- ask: How did the cat get down?
  means:
    she jumped: [she leapt off, she did a big jump]
    a firefighter helped: [a fireman rescued her, the fire brigade got her]
    she fell: [she slipped and tumbled]
  wrong: [she flew, she didn't jump]
  talk: [my cat is ginger]
- ask: Why did Max put on a coat?
  means:
    he was cold: [he was freezing, it was chilly, he was shivering]
    it was new: [he just bought it]
    Mum told him to: [his mother said so, mummy made him]
  wrong: [he was hot, he was going to school]
  talk: [my coat has a hood]
- ask: Where did the family go?
  means:
    to the beach: [the seaside, where the sand and the sea is]
    to the forest: [the woods, where all the trees are]
    to the shops: [the supermarket, they went shopping]
  wrong: [to the zoo, they stayed home]
  talk: [we're going to Spain]
- ask: What did the wind do?
  means:
    blew the house down: [it knocked the house over, it made the house fall]
    dried the clothes: [it made the washing dry]
    flew the kite: [it took the kite up high]
  wrong: [it made the clothes wet, it built the house]
  talk: [it's windy today]
- ask: Who took the cheese?
  means:
    the mouse: [the little mousey, the rat]
    the boy: [the kid, the lad]
    the crow: [the black bird]
  wrong: [the girl, the dog]
  talk: [cheese is stinky]
- ask: Why could Nina not sleep?
  means:
    it was noisy: [it was too loud, there was lots of banging]
    she was ill: [she was sick, she felt poorly]
    the light was on: [it was too bright, the lamp was shining]
  wrong: [it was quiet, the light was off]
  talk: [I have a bunk bed]
- ask: What did the tortoise do?
  means:
    he kept going: [he didn't stop, he carried on walking]
    he gave up: [he quit, he stopped trying]
    he hid: [he went inside his shell]
  wrong: [he cried, he ate some lettuce]
  talk: [can I have a drink]
- ask: What was in the box?
  means:
    a present: [a gift, a birthday surprise]
    a snake: [a python, a long hissy thing]
    nothing: [it was empty]
  wrong: [a spider, some socks]
  talk: [I made a box robot]
- ask: How did the soup taste?
  means:
    delicious: [yummy, really tasty, it was so good]
    horrible: [yucky, disgusting, gross]
    salty: [it had too much salt]
  wrong: [it was not nice, hot]
  talk: [I had soup yesterday]
- ask: What did Raj do with the broken toy?
  means:
    he fixed it: [he mended it, he glued it back together, repaired it]
    he threw it away: [he put it in the bin, chucked it out]
    he hid it: [he put it where nobody could see]
  wrong: [he couldn't fix it, he sold it]
  talk: [my brother broke my lego]
- ask: Why do birds fly south?
  means:
    to stay warm: [because it's hotter there, so they don't get cold]
    to find a mate: [to get a wife]
    to race: [to see who is fastest]
  wrong: [to stay cool, to lay eggs]
  talk: [there's a bird at the window]
- ask: What is the snail like?
  means:
    slow: [it takes ages, not very quick]
    fast: [speedy, really quick]
    loud: [noisy]
  wrong: [slimy, quiet]
  talk: [I stepped on a snail]
- ask: Where was the key?
  means:
    in her pocket: [inside her coat pocket, in her trousers]
    on the table: [on the desk]
    under the mat: [beneath the rug, below the doormat]
  wrong: [under the table, in the door]
  talk: [where is my teacher]
- ask: What did the baby do?
  means:
    cried: [he went waa waa, he was sobbing]
    laughed: [giggled, he went ha ha]
    slept: [he had a nap, snoozed]
  wrong: [he crawled, he stopped crying]
  talk: [my baby sister is one]
- ask: Why did the boat sink?
  means:
    it had a hole: [it was leaking, water came in through a crack]
    it was too heavy: [there was too much stuff on it, it weighed too much]
    a whale hit it: [a whale bumped into it, the whale crashed into it]
  wrong: [it was too light, a shark bit it]
  talk: [I went on a ferry]
- ask: What did Grandpa grow?
  means:
    carrots: [the orange vegetables]
    flowers: [roses, daisies and tulips]
    apples: [red fruit on a tree]
  wrong: [potatoes, a beard]
  talk: [my grandpa is old]
- ask: How did the duckling change?
  means:
    he became a swan: [he grew into a swan, he turned into a beautiful white bird]
    he got smaller: [he shrank, he went tiny]
    he turned blue: [his feathers went blue]
  wrong: [he got bigger, he turned green]
  talk: [ducks like bread]
- ask: What did Ola give her friend?
  means:
    a hug: [a cuddle, she put her arms round her]
    a drawing: [a picture, something she drew]
    a sweet: [candy, a lolly]
  wrong: [a kick, some money]
  talk: [Sara is my best friend]
- ask: What did the monkey do with the hats?
  means:
    he stole them: [he took them, he grabbed them and ran off]
    he washed them: [he cleaned them]
    he sold them: [he got money for them]
  wrong: [he bought them, he gave them back]
  talk: [monkeys are funny]
- ask: When did they get home?
  means:
    in the evening: [when the sun went down, nearly night time]
    at dawn: [early in the morning, at sunrise]
    at noon: [lunchtime, twelve o'clock]
  wrong: [next week, never]
  talk: [when is home time]
- ask: How did the boy feel in the dark?
  means:
    scared: [afraid, he was frightened, nervous]
  wrong: [excited, not scared at all, sleepy]
  talk: [I have a night light]
- ask: Why did the bus stop?
  means:
    it had a flat tyre: [the wheel went flat, the tyre popped]
  wrong: [it ran out of petrol, someone got on, the driver was tired]
  talk: [I go on the bus with nan]
- ask: Where does the frog live?
  means:
    in a pond: [in the little lake, he lives down at the pond]
  wrong: [in a tree, in a house, in the desert]
  talk: [frogs go ribbit]
- ask: What did Zara do with the litter?
  means:
    she picked it up: [she collected it, she tidied it up]
  wrong: [she dropped it, she left it there, she kicked it]
  talk: [what's litter]
- ask: What did the king want?
  means:
    a bigger castle: [a larger palace, he wanted his castle to be bigger]
  wrong: [a smaller castle, a horse, more gold]
  talk: [I made a sandcastle]
- ask: Who rescued the lamb?
  means:
    the shepherd's dog: [the sheepdog, the dog]
  wrong: [the shepherd, the wolf, its mum]
  talk: [lambs are fluffy]
