# What the tutor has just asked when a run-on sentence is said. The format is that of ../questions.yaml.
sums:
  add: What is 8 plus 5?
  teen: What is 13 plus 4?
  take: What is 14 take away 6?
  tens: What is 63 take away 28?
  tens_add: What is 46 plus 37?
  times: What is 4 times 6?
screen:
  frog: The frog is on 6. A fly is 5 hops forward. Move the frog there!
  frame: How many more counters will fill the ten frame?
  count: Count the cakes. How many are there?
  clock: What time does the clock show?
  coins: How much money is in the purse?
  blocks: What number do the blocks show?
  array: There are 3 rows of 5 dots. How many dots are there?
  fraction: What fraction of the pizza is shaded?
problems:
  packs: Ali has 4 bags, with 6 marbles in each. Ali gives 3 marbles to Kim. How many marbles does Ali have left?
  fewer: Ava has 15 beads. Tom has 6 fewer than Ava. How many beads does Tom have?
  share: Noor shares 18 grapes equally between 3 plates. How many grapes are on each plate?
words:
  thin: "Read this: thin"
  brush: "Read this: brush"
  tiles: "This says pin. Turn it into: pan."
  sound: Tap the letters that say /th/, as in thumb.
  rhyme: "Which rhymes with hen: pen, or hat?"
  prefix: What does unpack mean?
pages:
  pig: "Read this: The pig got in the tub and had a nap."
  goat: 'Read this: "Stop!" said Meg. But the goat ran off with her hat.'
  king: "Read this: The king crept down the stairs, and peered into the gloomy cellar."
  owl: "Read this: Owls are nocturnal. They glide silently over the meadow, searching for prey."
story:
  hat: Where did the goat take the hat?
  cellar: Why did the king go down to the cellar?
  hunt: What helps an owl to hunt at night?
  think_back: Think back to the story. Why do you think Meg forgave the goat?
how:
  work_it_out: How did you work it out?
  get: How did you get that?
how_read:
  word: How did you work out that word?
how_story:
  know: How do you know?
