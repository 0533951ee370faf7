# Child-like questions about stories, model-written and model-labelled. scripts/measure_story_answers.py reads them.
# `at` is the first item not yet read. Each question has words that a right reply holds ("|" parts alternatives),
# or "untold" if the story does not say, or "later" if a page still to come does.
- lesson: a-bath-for-chip
  at: 9
  asked:
    why's he so dirty: aren't told|untold
    how come Beth has to have a bath: mud on her neck
    what did she have in the bath: her duck
    is Chip a boy: untold
    why did her dad say yuck: mud on her neck
    is he gonna jump in: later
    what's in the shed: untold
    why did she slip: running after
- lesson: a-web-for-liz
  at: 14
  asked:
    why did nobody want to go in her web: stuck
    how did the bug fall off: not looking
    where was the bug: wet leaf|in the web
    does she eat bugs: untold
    is it sticky: not sticky
    why did she make another one: peace and quiet
    why was she lonely: wanted a visitor
    how many legs has she got: untold
- lesson: seven-candles
  at: 11
  asked:
    why won't they go out: made of fire
    whose birthday is it: Daisy
    what happened to the corn: popcorn
    why did she start laughing: ticklish
    did she get presents: untold
    who brought the cake: Badger put
    what was her wish: popcorn
    can she fly: untold
- lesson: the-otter-with-a-pocket
  at: 10
  asked:
    why does she need a rock: cracks it
    why does she tie the baby up: drifting
    does she get cold: thick fur|thickest fur
    where's the daddy otter: untold
    what does she keep in her pocket: rock|tucks
    how does she break the shell: cracks it
    why does she roll over: wash off
    how long can she hold her breath: untold
- lesson: the-queen-and-the-beans
  at: 9
  asked:
    why doesn't she want them: never tasted|does not want
    who's the maid: Jean
    why did she bury them: does not want|get rid
    how long did it rain: week of rain
    how did they get so tall: rain and heat
    is there a king: untold
    does she eat them: later
    was Jean cross: untold
- lesson: who-will-wake-the-sun
  at: 11
  asked:
    why can't he do cock a doodle doo: has a cold
    why were they being so noisy: wake the sun
    did the mouse really do it: on its own
    who went on the roof: Owl flew
    where's the farmer: untold
    why did she tell a fib: tired
    what did the cow say: I will|moo
    when do they wake up now: noon
- lesson: goat-brings-the-mail
  at: 6
  asked:
    why's he so hungry: not had a meal
    who was the note for: for Sheep
    what did it taste like: untold|sweet
    why did he go red: felt bad
    is sheep going to be angry: later
    what else did he eat: ate the bag|ate all the mail
    did he get a tummy ache: untold
    what did the sheep ask: mail for me
- lesson: the-big-egg
  at: 11
  asked:
    what is that thing: dinosaur
    why did she sit on it: keeps an egg warm
    how did he break the nest: too big
    why did the ducks get wet: shed was smashed
    where did they hide: next to his legs
    what's his name: untold
    why did he go cluck: Hen is his mum
    can he fly: no wings|untold
- lesson: ox-and-the-van
  at: 13
  asked:
    whose van is it: Fox has a van
    why did he want to go to the seaside: never seen
    why couldn't fox fix it: untold
    how did he pick it up: heaved
    why does it say he's a bus: carrying his friends
    was it heavy: untold
    why did he get all wet: in the rain
    did they go swimming: untold
- title: Kofi's kite
  at: 6
  pages:
    - Kofi made a kite from an old newspaper and two sticks.
    - He took it to the beach, but there was no wind, so it would not fly.
    - Kofi felt cross. He left the kite on a rock and went to look for crabs.
    - A seagull grabbed the string and flew up into the sky.
    - His aunt waved a sandwich to make the seagull come down.
    - The bird dropped the string and snatched the sandwich. Kofi laughed.
    - Then the wind began to blow, and the kite flew until teatime.
  asked:
    what did he make it out of: newspaper
    where did he take it: beach
    why wouldn't it fly: no wind
    why was he cross: no wind
    where did he leave it: on a rock
    who took the kite: seagull grabbed
    why did his aunt wave the sandwich: come down
    what was in the sandwich: untold
    did he find any crabs: untold
    why did he laugh: snatched
    what's his aunt called: untold
    will it ever fly: later
    how many sticks did he use: two sticks
    what colour was the kite: untold
- title: The noisy hamster
  at: 6
  pages:
    - Lily has a white hamster called Nibbles. He lives in a cage in her bedroom.
    - Every night he runs on his wheel. The wheel squeaks, so Lily cannot sleep.
    - On Monday she was so tired that she fell asleep at school.
    - Her dad put some oil on the wheel, and the squeak stopped.
    - But Nibbles was sad because he liked the noise. He hid in his straw all day.
    - Lily moved the cage to the kitchen and gave him a little bell. Now they are both happy.
  asked:
    what's the hamster's name: Nibbles
    what colour is he: white
    where does he live: cage
    why can't she sleep: squeaks
    why did she fall asleep at school: so tired
    who fixed the wheel: Her dad
    what did he put on the wheel: oil
    why was the hamster sad: liked the noise
    where did he hide: straw
    what did she give him: bell
    does he bite: untold
    did she get told off: untold
    what does he eat: untold
    when does he run: Every night
- title: The three seeds
  at: 5
  pages:
    - Old Mr Chen gave three children one seed each.
    - Ana planted hers in a sunny spot and watered it every day.
    - Sam kept his in a drawer because he did not want to lose it.
    - Joe forgot to water his, so it dried up.
    - After five weeks, Ana had a sunflower as tall as the door.
    - She shared the new seeds with Sam and Joe, and they tried again.
  asked:
    who gave them the seeds: Mr Chen
    how many children are there: three children
    where did Ana plant it: sunny spot
    why did Sam put it in the drawer: lose it
    why did Joe's one die: forgot to water
    how tall was the flower: tall as the door
    how long did it take: five weeks
    does she share: later
    why did he give them seeds: untold
    how old is Joe: untold
    what did Ana grow: sunflower
    where did he get the seeds: untold
    is Sam her brother: untold
