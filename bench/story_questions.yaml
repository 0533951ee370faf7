# Child-like questions about stories, model-written and model-labelled. scripts/measure_story_answers.py reads them.
# `at` is the first item not yet read. Each question has words that a right reply holds ("|" parts alternatives),
# or "untold" if the story does not say, or "later" if a page still to come does.
- lesson: a-nap-for-dad
  at: 12
  asked:
    why's the daddy so sleepy: digging
    who was banging the pan: Sam
    why did he wake up: drum
    how come he's sad: too quiet
    where's their mum: untold
    does he ever go to sleep: later
    what was he digging: untold
    how old is Sam: untold
- lesson: drip-drop-plip-plop
  at: 11
  asked:
    why does she keep raining: when she is happy
    why was the cat cross: get wet
    whose birthday was it: pig with a birthday cake
    what book was he reading: untold
    how many ducks are there: three ducks
    why did she get so big: holding in
    did the cake get ruined: untold
    what did the cloud make: made a rainbow
- lesson: duck-on-a-rock
  at: 11
  asked:
    where's the duck going: picnic
    how come the rock can walk: It was a turtle
    why did she sit down: feet were tired
    is the turtle going to the picnic too: late for|later
    where did the rock go: pond|farm
    what food is at the picnic: untold
    why is the turtle late: untold
    is she heavy: untold
- lesson: pig-on-the-moon
  at: 11
  asked:
    why did she stand on the can: reach the moon
    what did she see: something shining
    why's the moon in the water: mirror
    who helped her: Ram|ram
    can pigs jump: untold
    why does she want to go to the moon: wished|untold
    how high did he jump: as high as he could
    is she gonna get wet: later
- lesson: pip-and-the-map
  at: 14
  asked:
    where did the map come from: blew into the garden
    is Pip a dog: puppy is Pip
    what was under the tree: tin|under a tree
    why was he sad: treasure
    whose pan is it: My pan|Nan
    who drew the map: untold
    why did he dig a hole: treasure
    what's she going to make: pancakes
- lesson: the-king-and-his-chick
  at: 9
  asked:
    where's his chick: picture
    what was in the shed: rat
    why did he ring the bell: hoped
    what's the chick's name: untold
    why did the chick fall off: slid off|later
    where did he sit: log
    is there a queen: untold
    what was that thud: small and yellow
- lesson: what-is-it-for
  at: 13
  asked:
    whose sock is it: My sock
    why did she crash into the cat: over her eyes
    why did the boat sink: soaks up
    where did she find it: bedroom floor
    is the bear angry: untold|Bear is kind
    why doesn't he take it back: only bed
    how did he lose his sock: untold
    who was at the door: great big bear
- lesson: the-unhelpful-robot
  at: 11
  asked:
    why does he do everything wrong: backward
    why did he go in the shed: wanted to help
    how did the cat get stuck: wool
    what did she knit: scarf
    who opened the door: unlocked the door
    what colour is the scarf: untold
    whose birthday is it: untold
    why did he wreck the scarf: undoing things
- lesson: shark-and-the-tooth-crab
  at: 11
  asked:
    why do her teeth keep falling out: lose lots of teeth
    why do his legs hurt: back and forth
    what did the note say: Dear Crab
    who gave him the shells: It is Shark
    what does he do with the teeth: untold
    how many shells did she get: untold
    where did he put his coat: near his bed
    why was the crab upset: no more shells
- title: The snow dog
  at: 6
  pages:
    - One morning, Tess looked out and saw snow all over the garden.
    - She put on her purple coat and ran outside with her cousin Jack.
    - Tess wanted a pet, so they built a dog out of snow.
    - They used two buttons for its eyes and a sock for its tail.
    - After lunch the sun came out. The snow dog melted, and Tess was sad.
    - Grandpa gave her a hug. He hid a box behind his back.
    - Inside the box was a real puppy called Snowy.
  asked:
    what colour is her coat: purple
    who's Jack: cousin Jack
    why did they make a dog: wanted a pet
    what did they use for the eyes: two buttons
    why did it melt: sun came out
    why is she sad: melted
    what's in the box: later
    where's her dad: untold
    who hugged her: Grandpa
    when did the sun come out: After lunch
    did they have gloves on: untold
    what did they have for lunch: untold
    how many buttons: two buttons
    where did he hide the box: behind his back
- title: Fox and the grapes
  at: 6
  pages:
    - A thirsty fox was walking through a field on a hot day.
    - He spotted some juicy grapes hanging from a high wall.
    - He jumped four times, but he could not reach them because his legs were too short.
    - A crow watched from the gate. She offered to peck some down for him.
    - The fox was too proud to take help. He said that the grapes were sour.
    - So the crow ate them all herself, and the fox went home with an empty tummy.
  asked:
    why does he want the grapes: thirsty
    where were the grapes: high wall
    why couldn't he reach: too short
    how many times did he jump: four times
    where was the crow: gate
    why didn't he let her help: too proud
    who ate the grapes: crow ate
    were they really sour: untold|juicy
    what colour were the grapes: untold
    whose grapes were they: untold
    what did the fox say: were sour
    where did he go at the end: went home
    does he have babies: untold
- title: Mina's first swim
  at: 6
  pages:
    - On Saturday, Mina went to the pool with her mum.
    - The water looked deep, and Mina felt scared. She sat on the steps.
    - A boy named Theo dropped his toy boat. It floated away, and he started to cry.
    - Mina took a big breath and paddled after it. She forgot to be scared.
    - She gave the boat back to Theo. Her mum clapped because Mina had swum all by herself.
    - They stopped at the shop to buy an ice cream. Mina chose mint.
  asked:
    who took her to the pool: her mum
    why was she scared: looked deep
    where did she sit: steps
    what's the boy's name: Theo
    why is he crying: floated away
    what did he drop: toy boat
    how did she get the boat: paddled
    why did her mum clap: all by herself
    why did they go to the shop: ice cream
    what flavour did she get: mint
    how old is Mina: untold
    was the water cold: untold
    did Theo get an ice cream: untold
    when did they go swimming: Saturday
