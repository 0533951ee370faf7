"""Words to read, each listed at the stage whose spellings it practises."""

_REAL = {
    "first letters": "at sat pat tap sap sit pit tip sip pin tin pan tan nap map mat man dip dim sad mad "
    "pad dad did",
    "more letters": "dig pig gap tag got not pot top dot dog cot cat cap can kid kit cod mop nod pop sock "
    "sick kick pick pack sack neck rock duck pet net pen men met get set peg red rat rag ram ran rip rod "
    "rug run sun cup cut mud mug nut tug dug",
    "most letters": "hat hen hit hop hot hut hug hum ham had hid bat bag bed big bin bit bug bun bus back "
    "tub rub cab fan fin fit fun fog leg lid lip log lot let lap lock lick luck bell fell tell hill fill "
    "doll off huff puff mess miss hiss kiss",
    "all letters": "jam jet job jog jug van vet vat web wet wig win wag will well box fox ox fix mix wax "
    "yes yet yum yak yap yell zip zap buzz fizz jazz quiz quit quick quack",
    "digraphs": "chip chop chin chat chick check much rich such ship shop shut shed shell fish dish wish "
    "cash rush thin thick thud moth bath path ring sing king wing long song bang hang sink pink wink bank "
    "tank thank think when whip",
    "blends": "stop step spin spot skip swim snap slip sled flag flap clap clip clock block glad plan plum "
    "frog crab grab drum drip trip trap truck brush dress hand sand pond tent went nest best rest milk help "
    "jump bump lamp camp gift lift desk plant skunk stamp",
    "endings": "dogs pigs beds bells hens bugs frogs rings boxes foxes dishes wishes buses jumping singing "
    "fishing helping running hopping sitting swimming jumped helped kicked packed yelled filled hopped "
    "landed melted rested catch match patch fetch itch hatch switch",
    "final e": "cake lake make bake take gate game name came made tape cape cane plane snake grape skate "
    "wave cave these theme bike hike kite bite ride hide side time line pine slide smile bone cone home "
    "hope rope note nose rose hole stone cube cute tube tune flute",
    "vowel teams": "rain train chain snail tail mail paint wait day play stay tray hay pay bee tree feet "
    "seed keep sheep sleep green queen wheel cheese leaf seal bean peach beach eat seat team dream boat "
    "goat coat road soap toad toast float",
    "vowels with r": "car star jar far farm barn park bark dark shark cart fork corn horn horse storm "
    "short fern herd perch bird girl shirt skirt dirt third burn turn fur curl surf hair chair fair pair "
    "ear near dear year more store shore snore care share scare square",
    "more teams": "moon spoon boot broom food zoo book cook hook foot cloud mouse house loud shout cow owl "
    "crown town down snow grow slow coin join soil boil boy toy joy light night high bright pie tie lie fly "
    "sky cry dry saw paw draw yawn haul launch new flew chew blue glue true ball tall wall small cold gold "
    "told find kind mind knee knock knot wrap wrist wreck",
    "two syllables": "rabbit kitten basket magnet rocket jacket sunset picnic cupcake popcorn rainbow "
    "snowman teapot insect cactus tiger robot spider paper puppy teddy happy sunny baby funny jelly apple "
    "candle puzzle turtle table bubble dice ice mice rice face race space cage page stage huge bridge badge "
    "hedge edge",
    "affixes": "unhappy unlucky untidy unpack unlock unkind refill replay retell dislike disagree mismatch "
    "misplace helpful careful playful powerful wonderful endless fearless slowly quickly suddenly happily "
    "carefully faster taller happier longest smallest funniest kindness darkness happiness",
    "longer words": "station action fiction invention vacation mansion television decision picture nature "
    "adventure future famous enormous dangerous comfortable enjoyable movement amazement excitement phone "
    "photo dolphin elephant alphabet umbrella butterfly dinosaur crocodile helicopter",
}
# Each can be read in only one way, and sounds like no real word.
_SILLY = {
    "first letters": "tas nid tid nim dap mip pid dit nis nin pim nas",
    "more letters": "gop gom gug dop mep nep nop tep sug rup mup gup",
    "most letters": "hib hup fep fod lub bim fim lig fub beff loff bep",
    "all letters": "jub jat vop vum wub wug yit yeb zub zep vix quog jep zom quib vuzz",
    "digraphs": "chab chup chog shup sheb thop thub whep chib shom thig nuth zath",
    "blends": "frip glep snop trum plig drep stug nemp smub grib drup plom",
    "endings": "zups vogs glips zutch votch zopping vumped jeps wubs zatch yutch vupping jepped zocked "
    "yemmed",
    "final e": "zake jote fape pobe vute glope vake zome jite vode zape vime smope drite blape",
    "vowel teams": "zail glay zeep veem jeal froam zoat yain zoad vay zeet jeeb voap gleeb",
    "vowels with r": "zarp varm jorb zort vurp zirt glerb zair vorp zerp zurm jarp zorm zirm",
    "more teams": "zoop floob zoud voin gloy zight plaw snew zoy zoil zout zaw yight smaw zaut froy spoud",
    "two syllables": "zabbit fubby zundle vimble zadge zeppy juffy zibby nuppy zuddy yebby vidge zodge "
    "yudge smice",
}

WORDS = {stage: tuple(listed.split()) for stage, listed in _REAL.items()}
SILLY_WORDS = {stage: tuple(listed.split()) for stage, listed in _SILLY.items()}

# What each tricky word is heard in, as it is easily lost alone, and some sound like other words.
_PHRASES = """
the: the big dog | is: the sun is hot | to: off to bed | no: yes or no | go: ready, steady, go
and: cats and dogs | has: a cat has a tail | his: Sam lost his hat | as: as big as a bus
into: jump into the pond | of: a cup of milk | he: he is a king | she: she is a queen | we: we can play
me: wait for me | be: be kind | was: it was fun | my: my turn | you: thank you | they: they all ran
are: ducks are birds | all: all gone | her: Meg lost her hat | said: hello, said the frog
for: a gift for you | have: birds have wings | like: cats like fish | so: so much fun | do: what shall we do
some: have some cake | come: come and play | were: they were asleep | there: over there
little: a little mouse | out: in and out | what: what a mess | from: a card from Gran | put: put it down
pull: push and pull | here: come here | says: the cow says moo | oh: oh dear | look: look at that
love: dogs love bones | give: give it back | live: fish live in water | where: where is it
who: who is there | your: your turn | could: he could swim | would: would you like some
should: we should share | their: birds flap their wings | people: lots of people | want: they want to play
don't: don't be late | by: sit by the fire | water: a drink of water | work: hard work | again: try again
any: is there any left | many: how many | friend: a good friend | does: what does it do
once: once upon a time | because: wet because it rained | laugh: jokes make us laugh | eye: wink one eye
through: through the tunnel | thought: she thought hard | whole: the whole cake | done: nearly done
gone: all gone | enough: that is enough | busy: a busy bee | beautiful: a beautiful day
island: an island in the sea | answer: a question and an answer
"""
TRICKY_PHRASES = {
    word.strip(): phrase.strip()
    for entry in _PHRASES.strip().replace("\n", "|").split("|")
    for word, _, phrase in [entry.partition(":")]
}
