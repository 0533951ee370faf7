"""Sentences for each stage. One word of each can be left out, and comes with two that make no sense there."""

import re
from typing import NamedTuple

_LISTED = {
    "first letters": """
        The man [sat|map|tin]. | Dad is [sad|sit|sip]. | I [tap|tan|mad] a pan. | Sam sat in a [pit|sip|did].
        A pin is in the [tin|sit|did]. | I [nap|mat|mad] in it. | Pam [did|dad|dim] it.
        The map is [in|an|am] a tin.
    """,
    "more letters": """
        The dog can [dig|dot|dim]. | A cat sat on a [mat|met|mad]. | The sun is [up|us|am].
        Sam got a [cap|dim|did]. | The pig ran in the [mud|mad|met]. | A duck is on the [rock|ran|sick].
        I can [run|rug|rat] to Dad. | The sock is [red|rod|ran]. | Kim and Tom [pack|neck|pig] a sack.
        Go and get a [cup|dug|got].
    """,
    "most letters": """
        The sun is [hot|hat|hop]. | A hen sat on an [egg|beg|big]. | Ben has a big [hat|hid|had].
        The bug hid in a [log|let|lit]. | Bill ran up the [hill|fill|hid]. | The cat is on his [bed|bad|fed].
        I can [hop|hut|ham] and run. | Tess got on the [bus|but|bit]. | The doll [fell|bell|fan] off the bed.
        The dog had a lot of [fun|fit|fed].
    """,
    "all letters": """
        The fox is in a [box|fix|mix]. | We [jog|jug|jam] up the hill. | My dog got [wet|web|win].
        She has jam on a [bun|but|bit]. | A duck can [quack|quick|quiz]. | He can [zip|yak|van] up his bag.
        The bug was in a [web|wet|wag]. | Will you [fix|fox|wig] my van? | Yes, we can [win|wig|web]!
    """,
    "digraphs": """
        The fish is in a [dish|rich|much]. | The king has a [ring|rang|long]. | A chick can [peck|path|pink].
        They [sing|thing|shin] a long song. | We are all on a [ship|shut|such].
        Her dog is in the [bath|with|thin]. | Shut the [shed|such|thin], said Dad.
        This shell is [pink|wink|think]. | Thank you for the [chat|much|than].
        When will the bell [ring|wing|king]?
    """,
    "blends": """
        A frog can [jump|lamp|just]. | The crab dug in the [sand|send|sent].
        We slept in a [tent|went|spent]. | I like to [swim|slim|stem] in the pond.
        Stop the [truck|stuck|trot]! | Have some [milk|melt|must]. | There is an egg in the [nest|next|best].
        Clap and bang the [drum|drip|from]. | What is in the [gift|grab|lend] box?
        The little ant can [lift|left|soft] a twig.
    """,
    "endings": """
        The dogs are [running|rugs|rested]. | Meg [jumped|jumping|jugs] on the bed.
        Look at the [foxes|fixes|mixed]. | We put the dishes in [boxes|boxed|mixes].
        The jet [landed|landing|lamps] with a bump. | Can you [catch|catching|cats] a fish?
        The kids are [singing|sinks|kings] songs. | Dad [helped|helping|hills] me pull the sled.
        Here is Sam's [lunch|lifted|lasting].
    """,
    "final e": """
        We can bake a [cake|came|cave]. | I ride my [bike|bake|bite]. | The dog hid a [bone|bake|broke].
        Your kite is [stuck|stone|stake] on a pole. | The snake slid into a [hole|hope|hop].
        Who made this [mess|mine|made]? | I love to [skate|snake|slope] on the lake.
        It is time to go [home|hose|hole]. | Give me a big [smile|smelt|while].
        Where is the red [rose|rode|rise]?
    """,
    "vowel teams": """
        The goat is in a [boat|beat|soak]. | We wait for the [train|trail|treat] to stop.
        A bee is in the [tree|three|free]. | I want to [play|plate|pail] in the rain.
        The sheep went to [sleep|steep|sheet]. | A snail ate the [leaf|leap|lean].
        People swim in the [sea|say|seem]. | You should put on a [coat|coast|croak].
        The queen had [toast|coast|teach] and jam. | Could we go to the [beach|teach|reach]?
    """,
    "vowels with r": """
        The shark has sharp [teeth|tarts|torn]. | A bird sat on the [chair|chore|cheer].
        Park the [car|far|care]. | The horse is in the [barn|born|burn].
        Stars shine in the [dark|bark|dare]. | Her shirt is [torn|turn|tart].
        I can hear with my [ears|airs|arms]. | The girl gave the plants more [water|wore|work].
        We eat corn with a [fork|fort|fern]. | It is my [turn|torn|tore] again.
    """,
    "more teams": """
        The moon is [bright|broom|brow] at night. | An owl can [fly|flew|few].
        The boy found a gold [coin|join|coil]. | A mouse hid in my [boot|boil|blew].
        We saw a [cloud|loud|proud] in the sky. | My friend can [draw|drew|dew] a cow.
        Snow is [cold|coal|told]. | The cook made a [pie|lie|paw] for us to eat.
        Throw the blue [ball|tall|fall]. | I know how to tie a [knot|knew|knit].
        The cow chews her [food|fool|found].
    """,
    "two syllables": """
        The rabbit ate a [carrot|carry|happen]. | A happy puppy [wags|wages|edges] its tail.
        Put the apple on the [table|tickle|tumble]. | The rocket went into [space|spice|slice].
        We ran over the [bridge|badge|budge]. | The baby has a funny [laugh|large|lucky].
        A spider made a web by the [window|wiggle|windy]. | Mice like to [nibble|needle|nettle] cheese.
        Turn the [page|pace|pledge] of the book. | The turtle swam through the [river|never|shiver].
    """,
    "affixes": """
        Please [unlock|unlucky|unkind] the door. | The snail slid very [slowly|slowest|slowness] up the wall.
        A helpful girl [refilled|retold|replayed] my cup.
        That is the [tallest|darkness|refill] tree of them all.
        The busy kitten was [playful|player|replay] and happy. | Thank you for your [kindness|kindly|kindest].
        He was [unhappy|unpack|unzip] when his toy broke. | Carry the eggs [carefully|careless|careful].
    """,
    "longer words": """
        The train stopped at the [station|fiction|famous]. | An elephant is [enormous|invention|amazement].
        She painted a [picture|future|moisture] of a dolphin.
        We had an [adventure|enjoyable|dangerous] on the island.
        Please answer the [telephone|alphabet|enormous].
        This chair is soft and [comfortable|furniture|movement].
        The famous robot was her best [invention|nervous|enormous].
        We clapped with [excitement|mansion|famous].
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
