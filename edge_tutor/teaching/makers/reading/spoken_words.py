"""Pictures that a four-year-old can name, by how their names sound. Spelling plays no part."""

from typing import NamedTuple

from edge_tutor.teaching.makers.reading.picking import rows, share_a_group

# No name begins with two consonants, which would hide the first.
_BY_FIRST_SOUND = """
m | moon mouse monkey milk map mushroom
s | sun sock soap seal sandwich
f | fish fox foot fire feather
n | nose nest nut net
l | lion leaf lemon leg ladder
r | rabbit robot rocket ring rainbow
sh | sheep shoe shark ship shell
b | ball bear bus bed banana boat
k | cat cow cake car key kite carrot
d | dog duck door dinosaur dolphin
g | goat girl guitar gift
h | hat horse house hand hippo
p | pig pizza penguin pear panda
t | tiger turtle tent tooth teddy
w | worm web window wolf watermelon
j | juice jacket jar
ch | cheese chair cherry chick
"""
STARTING_WITH = {sound: names.split() for sound, names in rows(_BY_FIRST_SOUND)}
LONG_CONSONANTS = ("m", "s", "f", "n", "l", "r")  # these can be held, so they are heard first
_EASILY_CONFUSED = ("m n", "s sh f", "l r w", "b p d", "k g t", "d t", "ch j sh", "f v", "n ng")

# None has a vowel that accents disagree on, or an r that only some say.
_SOUND_BY_SOUND = """
bee b-ee, key k-ee, pie p-igh, tie t-igh, cow k-ow, shoe sh-oo, egg e-g, ant a-n-t, cat k-a-t, hat h-a-t,
bat b-a-t, rat r-a-t, cap k-a-p, map m-a-p, bag b-a-g, van v-a-n, pan p-a-n, man m-a-n, bed b-e-d, hen h-e-n,
pen p-e-n, net n-e-t, jet j-e-t, leg l-e-g, web w-e-b, bell b-e-l, shell sh-e-l, pig p-i-g, pin p-i-n,
fish f-i-sh, ship sh-i-p, chick ch-i-k, hill h-i-l, lip l-i-p, sock s-o-k, rock r-o-k, lock l-o-k, pot p-o-t,
sun s-u-n, bus b-u-s, bug b-u-g, mug m-u-g, cup k-u-p, duck d-u-k, nut n-u-t, moon m-oo-n, boot b-oo-t,
juice j-oo-s, boat b-oa-t, goat g-oa-t, soap s-oa-p, bone b-oa-n, phone f-oa-n, nose n-oa-z, rose r-oa-z,
cake k-ai-k, rain r-ai-n, chain ch-ai-n, sheep sh-ee-p, leaf l-ee-f, bean b-ee-n, cheese ch-ee-z,
peach p-ee-ch, kite k-igh-t, bike b-igh-k, mouse m-ow-s, house h-ow-s, book b-uu-k, foot f-uu-t,
flag f-l-a-g, crab k-r-a-b, hand h-a-n-d, nest n-e-s-t, tent t-e-n-t, sled s-l-e-d, dress d-r-e-s,
bread b-r-e-d, milk m-i-l-k, gift g-i-f-t, clock k-l-o-k, block b-l-o-k, drum d-r-u-m, truck t-r-u-k,
brush b-r-u-sh, spoon s-p-oo-n, broom b-r-oo-m, snake s-n-ai-k, train t-r-ai-n, grape g-r-ai-p,
slide s-l-igh-d, cloud k-l-ow-d, crown k-r-ow-n
"""
SOUNDS_IN = {
    name: tuple(sounds.split("-")) for name, sounds in (each.split() for each in _SOUND_BY_SOUND.split(","))
}
SHORT_VOWELS = ("a", "e", "i", "o", "u")
LONG_VOWELS = ("ai", "ee", "igh", "oa", "oo")


class Family(NamedTuple):
    ending: str  # spelt for the voice
    pictures: list[str]
    others: list[str]  # rhymes for help to use, as they are never answers


_FAMILIES = """
at | cat hat bat rat | mat sat
og | dog frog log | jog fog
ox | fox box | socks rocks
/ee/ | bee tree key | knee tea
ache | cake snake | lake shake
oat | goat boat | coat note
oon | moon spoon | soon noon
/ar/ | car star jar | far bar
air | bear chair pear | hair share
ing | king ring wing | sing swing
uck | duck truck | luck stuck
ock | sock rock clock lock | knock dock
en | hen pen | den when
ann | van pan man | fan ran
ell | bell shell | tell smell
ail | snail whale | tail mail
ane | train rain chain | lane plane
ug | bug mug | hug rug
ohz | nose rose | toes hose
ed | bed bread sled | red head
/igh/ | pie fly tie | sky high
own | bone phone | cone stone
ite | kite light | night bite
et | net jet | wet pet
app | cap map | nap tap
ag | bag flag | wag tag
ipp | ship lip | skip zip
eel | seal wheel | meal peel
"""
FAMILIES = [Family(ending, names.split(), others.split()) for ending, names, others in rows(_FAMILIES)]


class Chunked(NamedTuple):
    written: list[str]
    said: list[str]  # respelt where the voice would misread a chunk by itself

    @property
    def word(self) -> str:
        return "".join(self.written)


def chunked(entry: str) -> Chunked:
    """For example, "rab-bit", or "ti-ger tie-gur"."""
    written, *said = entry.split()
    return Chunked(written.split("-"), (said[0] if said else written).split("-"))


_BEAT_BY_BEAT = """
rab-bit, rock-et rock-it, pen-cil pen-sill, pen-guin pen-gwin, mon-key mung-key, ti-ger tie-gur,
pan-da pan-duh, tur-tle tur-tull, spi-der spy-der, car-rot care-rut, drag-on drag-un, can-dle can-dull,
bas-ket bask-it, win-dow win-doe, mag-net mag-nit, trum-pet trum-pit, trac-tor track-tur, dol-phin doll-fin,
sand-wich sand-witch, mush-room, lem-on lem-un, hip-po hip-poe, lad-der, cup-cake, rain-bow rain-boe,
pop-corn, snow-man, but-ter-fly but-tur-fly, di-no-saur die-no-sore, el-e-phant ell-uh-funt,
ba-nan-a buh-nan-nuh, um-brel-la um-brell-luh, kan-ga-roo kang-guh-roo, oc-to-pus ock-tuh-puss,
croc-o-dile crock-uh-dial, u-ni-corn you-nee-corn, po-ta-to puh-tay-toe, pine-ap-ple pine-app-pull,
vi-o-lin vie-uh-lin, ko-a-la koe-ah-luh, hel-i-cop-ter hel-ee-cop-tur, wa-ter-mel-on waw-tur-mel-un
"""
LONG_NAMES = {each.word: each for each in map(chunked, _BEAT_BY_BEAT.split(","))}


def are_confused(sound: str, other: str) -> bool:
    return sound != other and share_a_group(sound, other, _EASILY_CONFUSED)


def lone(*sounds: str) -> str:
    """For example, "/k/, /a/, /t/"."""
    return ", ".join(f"/{sound}/" for sound in sounds)


def with_sounds(*counts: int) -> list[str]:
    return [name for name, sounds in SOUNDS_IN.items() if len(sounds) in counts]
