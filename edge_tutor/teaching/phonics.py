"""Splits a word into the parts that a child sounds out: its sounds or, if it is long, its syllables."""

import re
from collections.abc import Collection, Sequence
from itertools import pairwise
from typing import NamedTuple

from edge_tutor.english.pronunciation import pronunciations
from edge_tutor.english.rude_words import RUDE
from edge_tutor.english.speech_sounds import SOUNDS
from edge_tutor.teaching.decoding import BY_HEART, Grapheme, can_read, graphemes, is_syllabic, spelt_with
from edge_tutor.teaching.spellings import SHORT_VOWELS, SILENT
from edge_tutor.teaching.word_forms import bases_of, halves_of

_CAN_START_A_SYLLABLE = re.compile(r"[bcfgps]l|([bcdfgpt]|th)r|s[cpt]r?")
_ONLY_ENDS_A_SYLLABLE = ("ck", "x", "ng", "tch", "dg")
_NOT_TO_SAY_ALONE = re.compile(rf"{RUDE}|^(cock|tit|cum|sex|bum|butt|poo|pee|.[aeiou])$")


class WordSound(NamedTuple):
    letters: str
    name: str  # in SOUNDS, or SILENT for a final e
    anchor: str | None  # a picture whose name has the sound, unless the only one is the word itself


class Chunk(NamedTuple):
    letters: str
    said: str  # as a line gives it to the voice


def sounds_of(word: str, avoiding: Collection[str] = (), says: Sequence[str] = ()) -> list[WordSound] | None:
    """None for a word that is not said as it is spelt, or is learnt by heart, and so is simply told.

    `says` are the sounds of a made-up word.
    """
    if says:
        parts = [Grapheme(each.letters, each.sound) for each in spelt_with(word, says) or ()]
    else:
        parts = [] if word in BY_HEART else graphemes(word) or []
    if not parts:
        return None
    sounds, carried = [], ""
    for letters, name in parts:
        if name == SILENT and letters != "e":  # an apostrophe, or the h of "hour"
            carried += letters
            continue
        anchors = [each for each in SOUNDS[name].anchors if not word.startswith(each)] if name else []
        sounds.append(
            WordSound(carried + letters, name, min(anchors, key=avoiding.__contains__, default=None))
        )
        carried = ""
    return sounds


def is_short_and_regular(word: str) -> bool:
    """Whether it has one short vowel, and consonants that say their usual sounds."""
    return word not in BY_HEART and can_read(word, "blends")


def is_made_up(word: str, says: Sequence[str]) -> bool:
    return len(says) > 1 and not pronunciations(word.lower())


def chunks_of(word: str, says: Sequence[str] = ()) -> list[Chunk] | None:
    """Its syllables, if it can be sounded out and has more than one. A made-up word goes sound by sound."""
    if says or not (sounds := sounds_of(word)):
        return None
    parts = [Grapheme(sound.letters, sound.name) for sound in sounds]
    syllables = [at for at, part in enumerate(parts) if is_syllabic(part)]
    if len(syllables) < 2:
        return None
    chunks, begun, start = [], list[Grapheme](), 0
    for left, right in pairwise(syllables):
        cut = _cut(word, parts, left, right)
        chunk, begun, start = [*begun, *parts[start:cut]], [], cut
        letters, sound = parts[cut]
        if cut < right and letters == letters[0] * 2:  # each syllable takes one: rab, bit
            begun, start = [Grapheme(letters[0], sound)], cut + 1
            chunk += begun
        chunks.append(chunk)
    return [_as_chunk(chunk) for chunk in [*chunks, [*begun, *parts[start:]]]]


def _cut(word: str, parts: Sequence[Grapheme], left: int, right: int) -> int:
    """Where the later of two syllables starts. An ending stays whole, and a short vowel keeps a consonant."""
    places = range(left + 1, right + 1)
    last = parts[right - 1].letters
    is_doubled = right > left + 1 and last == last[0] * 2
    before = {_spelt(parts[:at]): at for at in places}
    whole = [base.word for base in bases_of(word)]
    whole += [first for first, second in halves_of(word) if second[0] not in "aeiouy"]
    if is_doubled and last[0] not in "flsz" and _spelt(parts[right:]) != "ing":
        return right - 1
    if joins := [before[each] for each in whole if each in before and len(each) > 3]:
        return joins[0]
    if silent := [at + 1 for at in places if parts[at].sound == SILENT]:
        return silent[0]
    if right == left + 1 or last in _ONLY_ENDS_A_SYLLABLE or _spelt(parts[right:]) == "ing":
        return right
    if is_doubled or parts[right].letters == "le":
        return right - 1
    is_closed = parts[left].sound in SHORT_VOWELS and not _is_weak(word, parts, left)
    starts = (
        at
        for at in places[is_closed:]
        if right - at <= 1 or _CAN_START_A_SYLLABLE.fullmatch(_spelt(parts[at:right]))
    )
    return next(starts)


def _is_weak(word: str, parts: Sequence[Grapheme], at: int) -> bool:
    """Whether a vowel is only murmured, as is the first of "banana"."""
    stresses = re.findall(r"\d", "".join(pronunciations(word)[0]))
    syllable = sum(map(is_syllabic, parts[:at]))
    return stresses[syllable : syllable + 1] == ["0"]


def _spelt(parts: Sequence[Grapheme]) -> str:
    return "".join(part.letters for part in parts)


def _as_chunk(parts: Sequence[Grapheme]) -> Chunk:
    """The voice would read the start of "tiger" as "tee", so such a chunk is given by its sounds."""
    letters, names = _spelt(parts), [part.sound for part in parts if part.sound]
    alone = [part.sound for part in graphemes(letters) or () if part.sound]
    is_the_same = len(alone) == len(names) > 1 and all(
        name == other or (name in ("u", "i") and other in SHORT_VOWELS)
        for name, other in zip(names, alone, strict=True)
    )
    is_safe = is_the_same and len(pronunciations(letters)) < 2 and not _NOT_TO_SAY_ALONE.search(letters)
    return Chunk(letters, letters if is_safe else ", ".join(f"/{name}/" for name in names))
