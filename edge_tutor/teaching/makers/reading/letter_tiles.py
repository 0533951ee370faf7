"""Wrong tiles to offer beside a right one, and what to say when one is picked."""

from collections.abc import Collection, Sequence

from edge_tutor.english.speech_sounds import anchor_of
from edge_tutor.english.text import and_list
from edge_tutor.teaching.decoding import RANK
from edge_tutor.teaching.makers.maker import Draw
from edge_tutor.teaching.makers.reading.phonics_scope import favoured, taught
from edge_tutor.teaching.makers.reading.picking import share_a_group
from edge_tutor.teaching.question import Tip
from edge_tutor.teaching.spellings import SPELLINGS, VOWELS

_LATEST_TO_REVIEW = 8
_FLIPPED = ("b d p", "m w", "n u")
_SOUND_ALIKE = (
    "m n", "t d", "f v th", "s z", "g c k", "w y r", "r l", "e i", "a u", "o u", "a e", "ch sh th s", "ch j",
    "ng n", "ai a", "ay a", "ee e", "ea e", "oa o", "ar or er a", "ir i", "ur u", "oo ou o", "oi ow", "igh i",
)  # fmt: skip
# Each of these keeps to one end of a word, and would look odd in the place of any other.
_ONLY_LAST = ("x", "ng", "ck", "ff", "ll", "ss", "zz", "tch", "dge", "ce", "ge")
_ONLY_FIRST = ("h", "j", "w", "y", "qu", "wh", "kn", "wr")
# No tray may be able to spell one of these.
_UNFIT = (
    "sh i t", "s h i t", "t i t", "p i ss", "p i s", "a ss", "a s s", "c o ck", "d i ck", "f u ck", "f u k",
    "f u c", "c u m", "c u n t", "s e x", "f a g", "n i g", "c r a p", "t w a t", "s l u t", "w a n k",
    "h e ll", "b i tch", "r a p e", "p or n", "j a p", "w o g", "w o p", "c oo n", "s p i c", "j i zz",
)  # fmt: skip
# A word with each spelling that its sound's own anchor lacks: "kite" is no way to remember ck.
_KEYWORDS = {
    "c": "cat", "ck": "duck", "ff": "puff", "ll": "bell", "ss": "dress", "y": "yoyo", "zz": "buzz",
    "wh": "whale", "tch": "catch", "ay": "play", "ea": "leaf", "or": "horse", "ir": "bird", "ur": "turtle",
    "ore": "snore", "are": "square", "ou": "mouse", "oy": "boy", "igh": "light", "au": "launch", "ew": "chew",
    "ue": "blue", "kn": "knee", "wr": "wrist", "ce": "dice", "ge": "cage", "dge": "bridge", "ph": "phone",
}  # fmt: skip


def keyword(letters: str, sound: str, avoiding: Collection[str] = ()) -> str:
    """A word in which these letters make this sound, unless it is one to avoid."""
    word = _KEYWORDS.get(letters) if sound == usual_sound(letters) else None
    return word if word and word not in avoiding else anchor_of(sound, avoiding)


def usual_sound(letters: str) -> str | None:
    return next((each.sound for each in SPELLINGS if each.letters == letters), None)


def sound_tiles(draw: Draw) -> list[str]:
    """The spellings so far that stand for one sound wherever they are."""
    return [each for each in taught(draw) if usual_sound(each)]


def a_spelling(draw: Draw) -> str:
    """One that the lesson dwells on, or else one of the latest."""
    tiles = sound_tiles(draw)
    new = [each for each in favoured(draw) if each in tiles]
    return draw.dice.choice(new if len(new) > 1 or (new and draw.focus) else tiles[-_LATEST_TO_REVIEW:])


def is_fit(tiles: Sequence[str]) -> bool:
    return not any(all(tiles.count(t) >= rude.count(t) for t in rude) for rude in map(str.split, _UNFIT))


def spare_tiles(
    draw: Draw, like: str, sounds: Collection[str], count: int, beside: Sequence[str] = (), *, close: bool
) -> list[str]:
    """None can spell any of `sounds`. A vowel's spares are vowels; `close` ones are those easily mixed up."""
    so_far = (each for each in SPELLINGS if RANK[each.stage] <= RANK[draw.phonics])
    rivals = {each.letters for each in so_far if each.sound in sounds} | {like, *beside}
    options = [each for each in sound_tiles(draw) if each not in rivals]
    draw.dice.shuffle(options)
    options.sort(
        key=lambda each: (
            (usual_sound(each) in VOWELS) != (usual_sound(like) in VOWELS),
            bool(beside) and any(each in kind and like not in kind for kind in (_ONLY_LAST, _ONLY_FIRST)),
            close and not are_close(like, each),
            (len(each) > 1) != (len(like) > 1),
        )
    )
    spares: list[str] = []
    for each in options:
        is_new = usual_sound(each) not in map(usual_sound, spares)
        if len(spares) < count and is_new and (is_fit([*beside, *spares, each]) or not is_fit(beside)):
            spares.append(each)
    return spares


def named(letters: str) -> str:
    """The voice cannot be left to read "ai" or "sh" by itself."""
    return and_list(f"letter {letter.upper()}" for letter in letters)


def mixed_up(wrong: str, right: str, sound: str, avoiding: Collection[str] = ()) -> Tip:
    if are_flipped(wrong, right):
        cause, look = "flipped a letter", " Check which way the letter faces."
    else:
        cause, look = "mixed up the vowels" if sound in VOWELS else "mixed up two sounds", ""
    heard = usual_sound(wrong) or sound
    return Tip(
        f"That tile says /{heard}/, as in {keyword(wrong, heard, avoiding)}. "
        f"We need /{sound}/, as in {keyword(right, sound, avoiding)}.{look}",
        cause=cause,
    )


def are_flipped(first: str, second: str) -> bool:
    return share_a_group(first, second, _FLIPPED)


def are_close(first: str, second: str) -> bool:
    return share_a_group(first, second, (*_FLIPPED, *_SOUND_ALIKE))
