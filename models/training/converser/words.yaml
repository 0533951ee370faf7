# What fills the slots of the written examples. `{went}` is an entry's first form, and `{went[1]}` its second.

kin: [mum, dad, nan, nana, gran, granny, grandma, grandad, grandpa, auntie, uncle, cousin, brother, sister, big brother,
  big sister, little brother, little sister, friend, best friend, neighbour, mummy, daddy, mom, stepdad, abuela, mama, papa]
grown: [mum, dad, nan, gran, grandma, grandad, grandpa, auntie, uncle, mummy, daddy, mom, stepmum, neighbour]
young: [brother, sister, little brother, little sister, baby brother, baby sister, cousin, big brother, big sister]
pet: [dog, cat, puppy, kitten, rabbit, hamster, guinea pig, goldfish, parrot, tortoise, pony, budgie, lizard, gerbil, bunny, snake]
furry: [dog, cat, puppy, kitten, rabbit, hamster, goat, ferret]
name: [biscuit|Biscuit, max|Max, luna|Luna, pickle|Pickle, coco|Coco, rocky|Rocky, bella|Bella, fluffy|Fluffy, milo|Milo,
  pepper|Pepper, ziggy|Ziggy, daisy|Daisy, buster|Buster, nugget|Nugget, shadow|Shadow, mango|Mango]
wild: [fox, squirrel, hedgehog, frog, deer, heron, seal, butterfly, beetle, robin, horse, peacock, crab, worm, snail, duck,
  swan, spider, dolphin, giraffe, lamb, monkey, bat, caterpillar, pigeon]
place: [park, beach, zoo, farm, library, museum, fair, pool, woods, cinema, market, aquarium, circus, lake, playground, river,
  seaside, castle, cafe, shops, airport, mountains]
food: [pizza, pasta, pancakes, noodles, rice and beans, ice cream, toast, curry, dumplings, soup, fish fingers, strawberries,
  porridge, tacos, sausages, chips, mango, waffles, cereal, cake, cookies, watermelon, spaghetti, yoghurt]
disliked: [peas, broccoli, mushrooms, cheese, onions, tomatoes, sprouts, baths, loud noises, rain, wasps, tidying up, itchy socks]
meal: [breakfast, lunch, dinner, tea, pudding]
toy: [bike, scooter, teddy, doll, robot, kite, football, train set, lunchbox, backpack, torch, skateboard, drum, puzzle, watch,
  toy car, water bottle, umbrella, tent, trampoline, pencil case, slime, balloon, magic wand]
worn: [shoes, boots, wellies, trainers, glasses, pyjamas, gloves, socks, slippers, earrings, shorts, sandals]
look: [red, blue, green, purple, pink, yellow, sparkly, stripy, spotty, rainbow, gold, orange, shiny]
liked: [dinosaurs, unicorns, trains, sharks, horses, space, football, dancing, drawing, diggers, cats, robots, dragons, swimming,
  mermaids, superheroes, bugs, lego, penguins, cars, singing, pirates, frogs, ducks, rockets, butterflies, monkeys, painting]
club: [swimming, football, ballet, karate, gymnastics, dance class, piano, drama club, tennis, art club, choir, horse riding, judo]
soon: [tomorrow, after school, on saturday, at the weekend, next week, tonight, later, on friday, in the holidays, today]
past: [yesterday, on sunday, last week, at the weekend, this morning, last night, in the holidays, one time, before school]
made: [den, tower, rocket, castle, snowman, card, necklace, boat, robot, sandcastle, mask, crown, puppet, paper plane, house, bridge]
skill: [do a cartwheel|doing a cartwheel, whistle|whistling, ride a bike|riding a bike, tie my laces|tying your laces,
  swim underwater|swimming underwater, do a handstand|doing a handstand, skip backwards|skipping backwards,
  click my fingers|clicking your fingers, do the monkey bars|doing the monkey bars, zip up my coat|zipping up your coat,
  do the splits|doing the splits, juggle|juggling, roller skate|roller skating, climb a rope|climbing a rope, wink|winking,
  make toast|making toast, do a forward roll|doing a forward roll, hula hoop|hula hooping, blow bubbles|blowing bubbles]
went: [went camping|going camping, fed the ducks|feeding the ducks, flew a kite|flying a kite, rode on a bus|riding on a bus,
  jumped in puddles|jumping in puddles, played tag|playing tag, went bowling|going bowling, had a picnic|having a picnic,
  picked apples|picking apples, climbed a hill|climbing a hill, watched a film|watching a film, went fishing|going fishing,
  washed the car|washing the car, had a water fight|having a water fight, went sledging|going sledging,
  played cards|playing cards, found some shells|finding shells, danced in the kitchen|dancing in the kitchen,
  planted flowers|planting flowers, saw fireworks|seeing fireworks, went on a ferry|going on a ferry,
  had a barbecue|having a barbecue, played football|playing football, did face painting|face painting,
  went ice skating|going ice skating, looked at the stars|looking at the stars, dug for worms|digging for worms]
trick: [chases his tail|chasing his tail, sleeps in the sink|sleeping in the sink, steals socks|stealing socks,
  hides under the bed|hiding under the bed, licks my toes|licking your toes, snores|snoring, sits on my head|sitting on your head,
  jumps on the table|jumping on the table, runs in circles|running in circles, rolls in mud|rolling in mud,
  climbs the curtains|climbing the curtains, sleeps in a box|sleeping in a box]
chewed: [sock, shoe, homework, sandwich, pencil, slipper, hat, toast, crayon, book]
drives: [bus, truck, tractor, digger, fire engine, train, taxi, motorbike, crane, big van, boat]
job: [nurse, builder, chef, farmer, doctor, vet, pilot, firefighter, dentist, painter, baker, dancer, scientist, footballer, singer]
costume: [pirate, princess, dragon, superhero, witch, tiger, fairy, ninja, wizard, dinosaur, robot, mermaid, knight]
feast: [christmas|Christmas, eid|Eid, diwali|Diwali, halloween|Halloween, easter|Easter, hanukkah|Hanukkah, new year|New Year]
um: ["", "", "", "", guess what, you know what, um, oh, hey, do you know, and, well]
topic: [sharks, stars, volcanoes, bees, whales, dinosaurs, clouds, spiders, rockets, snakes, owls, worms, penguins, trees, ants, robots]
animals: [fish, cows, birds, snails, sharks, bats, ants, horses, frogs, cats, spiders, whales, ducks, bears, bees]
do: [sleep, dream, have teeth, get cold, drink water, have ears, lay eggs, swim, sneeze, have bones, talk]
work: [maths, sums, reading, this, spelling, adding, take aways, counting, times tables, hard ones]
