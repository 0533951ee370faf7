"""The everyday English of children's stories. Commas part the groups, and spaces the words in one."""

FUNCTION_WORDS = """
a about actually after again all also always am an and another any anyway anymore are around as at away back
be because been before being but by can could cos coz cuz did do does doing done down each else er erm even
ever every for from gonna guess he her here hers herself hey him himself his hmm how i if in inside into is
it its itself just kinda let lot lots maybe may me might mine more much must my myself now of off oh ok okay
on once one only onto or other our out over own please probably quite really shall she should so some
something still story such than that the their them then there these they thing think this those though
through till to too uh um under until up us very wait was we well were what when where which while who whose
why will with wonder would yeah yes yet you your
"""
DENIALS = "no not never cannot nobody nothing none without dont doesnt didnt cant wont wasnt isnt couldnt"
# Each is the denial of the word after it.
DENYING_WORDS = "hate like, dislike like, refuse like, forget remember, unhappy happy, unkind kind, fail able"
# These say little by themselves, so a sentence need not have them to fit.
LIGHT_WORDS = """
able begin come end feel first get go happen have keep know last look make next part put say start take time
try turn use way little big
"""

IRREGULAR_FORMS = """
be been, begin began begun, bend bent, bite bit bitten, blow blew blown, break broke broken, bring brought,
build built, buy bought, catch caught, child children, choose chose chosen, come came, creep crept, dig dug,
draw drew drawn, drink drank, drive drove driven, eat ate eaten, fall fell fallen, feed fed, feel felt,
fight fought, find found, fly flew flown, foot feet, forget forgot forgotten, freeze froze frozen,
get got gotten, give gave given, go goes went gone, grow grew grown, hang hung, have has had, hear heard,
hide hid hidden, hold held, keep kept, know knew known, leaf leaves, leave left, lie lay lying, lose lost,
make made, man men, meet met, mouse mice, pay paid, ride rode ridden, ring rang rung, rise rose, run ran,
say said, see saw seen, sell sold, send sent, shake shook, shine shone, shrink shrank, sing sang sung,
sink sank sunk, sit sat, sleep slept, slide slid, speak spoke, spend spent, spin spun, spring sprang,
stand stood, steal stole stolen, stick stuck, sweep swept, swim swam, take took taken, teach taught,
tear tore torn, tell told, think thought, throw threw thrown, tie tying, tooth teeth, undo undid undone,
use used using, wake woke woken, wear wore worn, win won, wolf wolves, woman women, write wrote written,
big bigger biggest, like wanna, small smaller, long longer, warm warmer
"""
SYNONYMS = """
like love want wish enjoy hope, hide bury, run dash race rush hurry jog flee,
jump hop leap spring bounce bouncy, eat munch gobble chew taste swallow, sleep nap asleep snooze doze,
cry sob weep, laugh giggle chuckle, smile grin beam, say tell speak talk ask call shout yell whisper scream,
see spot notice peek peep stare gaze, find discover, look search seek,
break smash crush split rip tear snap crack ruin wreck, fix mend repair, fall tumble trip slip,
hit bang whack tap, hold grab carry catch capture, give share, help helpful rescue save, begin start,
end finish, throw toss, shut close, pull heave tug lift, wash clean bath bathtub tub bathe,
big huge enormous giant large massive, little small tiny, quick fast, happy glad pleased cheerful,
sad upset miserable lonely, scared afraid frightened scary fear terrified, worried nervous worry,
angry cross mad grumpy annoyed furious, tired sleepy exhausted, sick ill poorly, hungry starving,
embarrassed ashamed guilty, surprised amazed shocked, kind nice friendly gentle, funny silly, clever smart,
yuck yucky disgusting gross, yummy tasty delicious, wet soaked drenched soggy, mud muddy dirty dirt,
noise noisy loud, quiet silent silence, cold chilly freeze, hot heat, fur furry hair, ticklish tickle,
stick sticky trap, rock stone, hole pit, gift present, picture photo photograph, hug cuddle, woods forest,
sea ocean, boat ship, house home, mail letter post note message, bag sack, wool yarn, pond lake,
kelp seaweed, line string rope, van car truck, fire flame burn, puff blow, music song sing,
friend pal buddy, shed hut, rain rainy drip, wind storm, bun cake, mum mom mummy mommy mother mama,
dad daddy father papa, grandma gran granny nan nana grandmother, grandpa grandad grandfather,
dog doggy doggie puppy, cat kitty kitten, rabbit bunny, pig piggy, hen chicken, duck ducky, turtle tortoise,
child kid, baby pup, dinosaur dino, ruler boss leader, bump crash, sore hurt ache,
people everybody everyone, real true, fit squeeze, purpose deliberately
"""
OPPOSITES = """
happy sad, big little, hot cold, warm cold, wet dry, quick slow, noise quiet, kind mean, good bad, win lose,
find lose, open shut, lock unlock, wake sleep, laugh cry, long short, full empty, hungry full, brave scared,
safe danger, strong weak, hard soft, heavy light, dark light, old young, yummy yuck, fix break, float sink,
early late, near far, easy hard, day night, happy angry, happy scared, happy worried
"""
# A question with the first word of a group is answered by any of the others.
NARROWER_WORDS = """
go run walk fly creep slide crawl climb march swim jump ride dive, get find buy win pick pull choose,
make build knit bake, put set hide tip drop leave, have hold, come arrive reach, look see,
take steal hold pull, bring hold come put, find see, fall land, give bring hand, drink feed sip,
eat feed bite, open unlock unwrap, stick tangle
"""

FEELINGS = """
happy sad scared angry worried tired sick hungry embarrassed surprised proud excited sorry bored brave shy
jealous calm bad good disappointed confused relieved
"""
COLOURS = "red orange yellow green blue purple pink brown black white grey gray gold golden silver"
TIMES = (
    "morning afternoon evening night noon today yesterday sunset winter spring summer autumn week year day"
)
MALES = "boy man dad grandpa king prince brother uncle son rooster ram mr"
FEMALES = "girl woman mum grandma queen princess sister aunt daughter lady maid hen cow mrs witch"
BEINGS = """
alien ant baby badger bear bee bird bug butterfly cat chick child crab creature crocodile deer dinosaur
doctor dog dolphin dragon duck elephant fairy farmer fish fox frog goat hedgehog horse lion monkey monster
mouse otter owl ox panda parrot penguin people pig pirate rabbit rat robot seal shark sheep skunk snail
snake spider squirrel teacher tiger toad turtle whale wolf worm zebra hamster pony donkey lamb crow seagull
giraffe hippo unicorn
"""
