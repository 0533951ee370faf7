# Child-like questions about stories, model-written and model-labelled. scripts/measure_story_answers.py reads them.
# `at` is the first item not yet read. Each question has words that a right reply holds ("|" parts alternatives),
# or "untold" if the story does not say, or "later" if a page still to come does.
- lesson: cat-has-a-bell
  at: 12
  asked:
    how did the dog know where she was: heard her bell
    why did she give her bell away: Hen liked it
    where's she hiding: top of Dog|on top of him
    why can't he see her: on top of him
    who won: untold
    does she get her bell back: untold
    what did the hen say: lovely bell
    is the cat heavy: untold
- lesson: crab-and-the-band
  at: 11
  asked:
    why did the guitar break: sharp claws
    why's he sad: broke the drum
    how does he make that noise: his claws
    why did frog shout stop: liked the click
    what did skunk do: spin|strum
    what's the band called: untold
    where did crab go: sand
    did he say sorry: untold
- lesson: snake-and-the-kite
  at: 11
  asked:
    why can't he hold it: no hands
    whose kite is it: Kate had
    why did he let go: smiled
    how come the tail came off: stuck in a tree
    how did he get up there: twisted
    is he scared: untold|love it
    how does he get down: untold
    what did Kate yell: Do you like
- lesson: the-class-photograph
  at: 6
  asked:
    why did they make him lie down: fit in the picture
    why's he so tiny: far away
    who took the photo: Miss Parrot
    will he ever fit: later
    why did he clean his tusks: look his best
    how old is he: untold
    what's on the floor: useless pictures
    why don't they get a bigger camera: untold
- lesson: who-rules-the-earth
  at: 10
  asked:
    why does she think it's the cat: does no work
    why wasn't it the queen: busy
    what was the present: famous treasure
    why did he go in the box: love boxes
    where did he put the treasure: under the furniture
    what's the alien called: untold
    did she go home: untold
    who opened the door: man rushed
- lesson: a-nap-for-dad
  at: 7
  asked:
    who's playing the drum: It is Pam
    why did he say hush: wanted some quiet
    what's that banging: spoon
    why does he need a nap: digging
    is he going to get cross: later
    where did she get the drum: untold
    what time is it: untold
    what did dad hear: spoon
- lesson: slow-slow-off-i-go
  at: 13
  asked:
    how come it's still his birthday: whole year
    why did she take so long: so slow
    where did she sleep: boot
    what did the frog say: Hurry
    how old is the rabbit: untold
    did he eat the carrot: untold
    why was she crying: missed the party
    who sent the letter: Rabbit
- lesson: pip-and-the-map
  at: 11
  asked:
    what's he looking for: treasure
    why's Pip sad: treasure
    what did he find: pan|pin|tin
    is there any treasure: later|not treasure
    who's Nan: grandma is Nan
    where did he dig: under a tree|pit
    what's in the tin: untold
    why is he digging: treasure
- lesson: the-unhelpful-robot
  at: 6
  asked:
    why did he mess up the bed: backward
    why's the robot sad: wanted to help
    where is he: shed
    is gran cross with him: untold|kindly
    can they fix him: untold|later
    what did he do to the socks: unrolled
    who built him: untold
    why did he open the presents: helping
- title: The big carrot
  at: 6
  pages:
    - Farmer Bob grew a giant carrot behind his barn.
    - He pulled and pulled, but it would not come out because the ground was hard.
    - He called his daughter Ivy. She fetched a bucket of water to make the ground soft.
    - They pulled together. The carrot shot out, and they both fell in the mud.
    - Their donkey was hungry, so he took a big bite.
    - They made soup with the rest, and shared it with ten neighbours.
  asked:
    where did the carrot grow: behind his barn
    why wouldn't it come out: ground was hard
    who's Ivy: daughter Ivy
    why did she get water: ground soft
    why did they fall over: carrot shot out
    who bit the carrot: donkey
    why did the donkey eat it: hungry
    what did they make: soup
    how many neighbours: ten neighbours
    what's the donkey's name: untold
    how did it get so big: untold
    was the soup nice: untold
    what colour was the bucket: untold
    where did they fall: in the mud
- title: Zara's library book
  at: 5
  pages:
    - Zara borrowed a book about whales from the library.
    - She read it in the bath, and it slipped into the water.
    - Zara was worried because the pages were all wrinkled.
    - She dried it on the radiator. Then she took three coins from her money box to pay for it.
    - The librarian smiled. He was glad that she had told the truth.
    - He let her keep the coins and choose another book.
  asked:
    what was the book about: whales
    where did she read it: in the bath
    how did it get wet: slipped into the water
    why was she worried: wrinkled
    where did she dry it: radiator
    how many coins did she take: three coins
    why did she take the money: to pay
    why did he smile: told the truth
    does she have to pay: later
    what's the librarian's name: untold
    did her mum find out: untold
    where did she get the book: library
    how old is she: untold
- title: Owl can't sleep
  at: 6
  pages:
    - Owl lived in a hollow tree beside the lake. She slept all day and hunted at night.
    - One day a woodpecker began to tap on her tree. He wanted to make a nest.
    - Owl could not sleep, so she put moss in her ears.
    - It did not work. She flew to a dark cave, but it was full of bats.
    - At last Owl asked the woodpecker to stop. He said sorry and moved to a pine.
    - Owl gave him a grey feather for his new nest.
  asked:
    where does owl live: hollow tree
    when does she hunt: at night
    why was he tapping: make a nest
    why did she put moss in her ears: could not sleep
    where did she fly: dark cave
    what was in the cave: bats
    why didn't she stay in the cave: full of bats
    where did the woodpecker go: pine
    what colour was the feather: grey
    what did she give him: feather
    do they become friends: untold
    how many bats were there: untold
    does he have eggs: untold
    who was making the noise: woodpecker
