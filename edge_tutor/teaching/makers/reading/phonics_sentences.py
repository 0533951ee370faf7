"""Sentences for each stage. One word of each can be left out, and comes with two that make no sense there."""

import re
from typing import NamedTuple

_LISTED = {
    "first letters": """
        The man [sat|map|tin]. | Dad is [sad|sit|sip]. | I [tap|sad|mad] a pan. | Sam sat in a [pit|sip|did].
        A pin is in the [tin|sit|did]. | I [nap|mat|mad] in it. | Pam [did|dad|dim] it.
        The map is [in|an|am] a tin.
        Tim is in a [pit|sat|did]. | Sam [sat|pat|map] in the pit. | It is a tin [pan|sat|did].
        I [sip|sad|tin] it. | Dad is a [man|mad|am]. | Tip it in the [pan|sad|did].
    """,
    "more letters": """
        The dog can [dig|dug|did]. | A cat sat on a [mat|met|mad]. | The sun is [up|us|am].
        Sam got a [cap|dim|did]. | The pig ran in the [mud|mad|met]. | A duck is on the [rock|ran|sick].
        I can [run|rug|rat] to Dad. | The sock is [red|rod|ran]. | Kim and Tom [pack|neck|pig] a sack.
        Go and get a [cup|dug|got].
        The cat is in a [sack|sick|sat]. | Mop up the [mud|mad|met]. | A rat [ran|rug|red] up a rock.
        The dog dug a [pit|sit|got]. | Get a pen and a [pad|sad|did]. | A dog is a [pet|get|met].
    """,
    "most letters": """
        The sun is [hot|hat|hop]. | A hen sat on an [egg|beg|big]. | Ben has a big [hat|hid|had].
        The bug hid in a [log|let|lit]. | Bill ran up the [hill|fill|hid]. | The cat is on his [bed|bad|fed].
        I can [hop|hut|ham] and run. | Tess got on the [bus|but|bit]. | The doll [fell|bell|fan] off the bed.
        The dog had a lot of [fun|fit|fed].
        Fill the [cup|cut|but] to the top. | A bug bit his [leg|let|led]. | Hit the [bell|fell|tell]!
        The hen is in a [hut|hot|had]. | Dad has a hot [bun|but|bit]. | Let the dog [run|rug|bun].
    """,
    "all letters": """
        The fox is in a [box|six|yes]. | We [jog|jug|jam] up the hill. | My dog got [wet|web|win].
        She has jam on a [bun|but|bit]. | A duck can [quack|quick|van]. | He can [zip|yak|van] up his bag.
        The bug was in a [web|wet|wag]. | Will you [fix|fox|wig] my van? | Yes, we can [win|wig|web]!
        The vet has a sick [cat|get|sat]. | Max has a red [van|ran|yet]. | Zip it up in a [bag|beg|big].
        He fed my [hen|had|hid]. | We had a [jug|jog|wet] of pop. | Was the jam in the [box|fix|yes]?
    """,
    "digraphs": """
        The fish is in a [dish|rich|much]. | The king has a [ring|rang|long]. | A chick can [peck|path|pink].
        They [sing|thing|shin] a long song. | We are all on a [ship|shut|such].
        Her dog is in the [bath|with|thin]. | Shut the [shed|such|thin], said Dad.
        This shell is [pink|wink|think]. | Thank you for the [chat|much|than].
        When will the bell [ring|wing|king]?
        A moth is on my [chin|thin|much]. | I wish I had a [ship|shut|such].
        Beth ran to the [shop|shut|such]. | The duck has a long [neck|thin|thick].
        Chop the [log|long|let] for them. | The ship [sank|tank|thank] with a bang.
    """,
    "blends": """
        A frog can [jump|lamp|just]. | The crab dug in the [sand|send|sent].
        We slept in a [tent|went|spent]. | I like to [swim|slim|stem] in the pond.
        Stop the [truck|stuck|struck]! | Have some [milk|melt|must]. | An egg is in the [nest|next|best].
        Clap and bang the [drum|drip|from]. | What is in the [gift|went|lend] box?
        The little ant can [lift|left|soft] a twig.
        The flag is on the [ship|slim|shut]. | A skunk can [smell|shell|bell] bad.
        Come and sit on the [grass|grab|glad]. | I lost a sock in the [pond|lend|sent].
        The clock [fell|felt|flat] off the shelf. | Fran has a red [dress|press|drank].
    """,
    "endings": """
        The dogs are [running|runs|rubs]. | Meg [jumped|jumping|jugs] on the bed.
        Look at the [foxes|fixed|mixed]. | We put the dishes in [boxes|boxed|mixes].
        The jet [landed|landing|lamps] with a bump. | Can you [catch|catching|cats] a fish?
        The kids are [singing|sinks|kings] songs. | Dad [helped|helping|hills] me pull the sled.
        Here is Sam's [lunch|lifted|lasting].
        The frogs are [hopping|hops|helps] on the logs. | Dad [packed|packing|pants] my lunch.
        The eggs will [hatch|hatched|hatching] in the nest. | The sun [melted|melting|belts] the frost.
        Six chicks are [pecking|pecks|picks] at the grass. | My dog can [fetch|fetched|fetching] sticks.
    """,
    "final e": """
        We can bake a [cake|came|cave]. | I ride my [bike|bake|bite]. | The dog hid a [bone|bake|broke].
        Your kite is [stuck|stone|stake] on a pole. | The snake slid into a [hole|hope|hop].
        Who made this [mess|make|made]? | I love to [skate|gate|plate] on the lake.
        It is time to go [home|hose|hole]. | Give me a big [smile|smelt|while].
        Where is the red [rose|rode|rise]?
        Kate ate five [grapes|gave|grabs]. | We swim in the [lake|like|late].
        The plane is on [time|tame|take]. | I smell with my [nose|note|rose].
        Jake can hum a [tune|tube|tub]. | Shut the [gate|gave|late] when you go.
    """,
    "vowel teams": """
        The goat is in a [boat|beat|soak]. | The [train|trail|treat] has six wheels.
        A bee is in the [tree|three|free]. | I want to [play|plate|pail] in the rain.
        The sheep went to [sleep|steep|sheet]. | A snail ate the [leaf|leap|lean].
        People swim in the [sea|say|seem]. | You should put on a [coat|coast|croak].
        The queen had [toast|coast|teach] and jam. | Could we go to the [beach|teach|reach]?
        Clean your hands with [soap|soak|seat]. | The dog wags its [tail|team|tray].
        We sail on the [sea|say|seem] all day. | I need socks on my [feet|feed|feel].
        Plant a [seed|seem|seen] and wait. | A toad sat in the [road|roam|read].
    """,
    "vowels with r": """
        The shark has sharp [teeth|teach|torn]. | A bird sat on the [chair|chore|cheer].
        Park the [car|far|care]. | The horse is in the [barn|born|burn].
        Stars shine in the [dark|bark|dare]. | Her shirt is [torn|turn|tart].
        I can hear with my [ears|airs|arms]. | The girl gave the plants more [water|wore|work].
        We eat corn with a [fork|fort|fern]. | It is my [turn|torn|tore] again.
        A star is [far|fur|fir] from here. | A cat has soft [fur|far|for].
        We went to the [store|stir|stare] for milk. | Dogs [bark|born|barn] in the park.
        The storm woke the [girl|hurl|firm]. | Brush your [hair|hear|hard] first.
    """,
    "more teams": """
        The moon is [bright|broom|brow] at night. | An owl can [fly|flew|few].
        The boy found a gold [coin|join|boil]. | A mouse hid in my [boot|boil|blew].
        We saw a [cloud|loud|proud] in the sky. | My friend can [draw|drew|dew] a cow.
        Snow is [cold|coal|told]. | The cook made a [pie|lie|paw] for us to eat.
        Throw the blue [ball|tall|fall]. | I know how to tie a [knot|knew|knit].
        The cow chews her [food|fool|found].
        The clown has a [brown|blow|brow] hat. | We eat jam with a [spoon|soon|spoil].
        The ball flew down the [hall|call|tall]. | A hawk has sharp [claws|clues|cows].
        Turn on the [light|might|tight] at night. | The new toy made a loud [noise|knows|join].
    """,
    "two syllables": """
        The rabbit ate a [carrot|carry|happen]. | A happy puppy [wags|wages|edges] its tail.
        Put the apple on the [table|tickle|tumble]. | The rocket went into [space|spice|slice].
        A [bridge|badge|budge] crosses the river. | The baby has a funny [laugh|large|lucky].
        A spider made a web by the [window|wiggle|windy]. | Mice like to [nibble|needle|nettle] cheese.
        Turn the [page|pace|pledge] of the book. | The turtle swam through the [river|never|shiver].
        The kitten sleeps in a [basket|better|bitten]. | Blow out the [candle|handle|cattle].
        We had a picnic on a [sunny|sunk|suffer] day. | The tiger has a huge [face|fade|fetch].
        The robot won the [race|rang|ripe]. | A puzzle can be [tricky|trickle|ticket].
    """,
    "affixes": """
        Please [unlock|unlucky|unkind] the door. | The snail slid very [slowly|slowest|slowness] up the wall.
        A helpful girl [refilled|retold|replayed] my cup.
        That is the [tallest|darkness|refill] tree of them all.
        The busy kitten was [playful|player|replay] and happy. | Thank you for your [kindness|kindly|kindest].
        He was [unhappy|unpack|unzip] when his toy broke. | Carry the eggs [carefully|careless|careful].
        The fearless cat jumped [quickly|quickness|unpack] off the roof.
        Please [rewrite|refill|unkind] your messy note. | A jet is [faster|fastest|farmer] than a bike.
        We could not see in the [darkness|darkly|darker].
        The wonderful clown made us smile [happily|happiness|unhappy].
        Be [careful|carefully|kindness] not to spill it.
    """,
    "longer words": """
        The train stopped at the [station|fiction|famous]. | An elephant is [enormous|invention|amazement].
        She painted a [picture|future|moisture] of a dolphin.
        We had an [adventure|enjoyable|dangerous] on the island.
        Please answer the [telephone|alphabet|enormous].
        This chair is soft and [comfortable|furniture|movement].
        The famous robot was her best [invention|nervous|enormous].
        We clapped with [excitement|mansion|famous].
        The dinosaur was a huge [creature|capture|nervous].
        Raise your hand to ask a [question|nervous|famous].
        We flew to the beach for our [vacation|enormous|invention].
        Lions can be very [dangerous|direction|department].
        The butterfly is part of [nature|nervous|notable].
        There are many letters in the [alphabet|elephant|enormous].
    """,
}
_GAP = re.compile(r"\[(.+)\]")


class Sentence(NamedTuple):
    gapped: str  # with {} where the word goes
    word: str
    others: tuple[str, ...]

    @property
    def text(self) -> str:
        return self.gapped.format(self.word)


def _sentence(entry: str) -> Sentence:
    before, options, after = _GAP.split(entry.strip())
    word, *others = options.split("|")
    return Sentence(f"{before}{{}}{after}", word, tuple(others))


SENTENCES = {
    stage: tuple(map(_sentence, re.split(r" \| |\n", listed.strip()))) for stage, listed in _LISTED.items()
}
