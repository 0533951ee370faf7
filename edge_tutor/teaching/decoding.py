"""Lines a word's letters up with its sounds, and so finds the stage at which a child can read it."""

import re
from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from edge_tutor.english.pronunciation import pronunciations
from edge_tutor.english.text import words
from edge_tutor.teaching.phonics_order import STAGES
from edge_tutor.teaching.spellings import LONG_VOWELS, SILENT, SPELLINGS, VOWELS, Spelling
from edge_tutor.teaching.word_forms import bases_of, halves_of

RANK = {stage: rank for rank, stage in enumerate(STAGES)}
BY_HEART = {word: name for name, stage in STAGES.items() for word in stage.tricky.split()}

_WORDS_KEPT = 4096
_LONGEST_WORD = 30
_BY_FIRST_LETTER = {
    first: [each for each in SPELLINGS if each.letters[0] == first]
    for first in {s.letters[0] for s in SPELLINGS}
}
# The shape of a made-up name, such as Zog, that can be read in only one way.
_ONE_SHORT_VOWEL = re.compile(
    r"(qu|[cstw]h|[bcfgps]l|[bcdfgpt]r|s[kmnptw]|[^aeiouqx])?[aeiou]"
    r"([bdfgklmnpstvxz]|ff|ll|ss|zz|ck|[cst]h|n[dgkt]|mp)"
)


class Grapheme(NamedTuple):
    letters: str
    sound: str  # its name in SOUNDS, or SILENT, as is the e of "hope"


def graphemes(word: str) -> list[Grapheme] | None:
    """Their letters spell the word. None if it is not said as it is spelt."""
    found = _aligned(word.lower())
    return [Grapheme(each.letters, each.sound) for each in found] if found else None


def spelt_with(word: str, says: Sequence[str]) -> tuple[Spelling, ...] | None:
    """The easiest way in which its letters spell these sounds, for a word that no dictionary need have."""
    found = _spellings_of(word, 0, tuple(says)) if len(word) <= _LONGEST_WORD else ()
    return min(filter(_is_sound, found), key=_difficulty, default=None)


def stage_with(letters: str, says: Sequence[str]) -> str | None:
    """The first at which they can be read as these sounds. Letters that make one sound may stand anywhere."""
    if len(says) > 1:
        return _stage_to_sound_out(parts) if (parts := spelt_with(letters, says)) else None
    vowel, has_a_final_e = letters.removesuffix("_e"), letters.endswith("_e")
    fitting = (each.stage for each in SPELLINGS if (each.letters, each.sound) == (vowel, says[0]))
    return next((stage for stage in fitting if stage == "final e" or not has_a_final_e), None)


def stage_of(word: str) -> str | None:
    """The first at which it can be read, by sounding out or by heart."""
    return _stage(word.lower(), frozenset())


def can_read(word: str, stage: str, tricky: Collection[str] = ()) -> bool:
    known = frozenset(words(" ".join(tricky)))
    first = _stage(word.lower(), known)
    return first is not None and RANK[first] <= RANK[stage]


def undecodable(text: str, stage: str, tricky: Collection[str] = ()) -> list[str]:
    """In lower case, each once. `tricky` are further words known by sight. Numerals need no decoding."""
    each_once = dict.fromkeys(words(text))
    return [word for word in each_once if not word.isdecimal() and not can_read(word, stage, tricky)]


def is_syllabic(part: Grapheme | Spelling) -> bool:
    """Whether it is the heart of a syllable."""
    return part.sound in VOWELS or part.letters == "le"


@lru_cache(_WORDS_KEPT)
def _stage(word: str, known: frozenset[str]) -> str | None:
    if word in known:
        return next(iter(STAGES))
    if len(word) > _LONGEST_WORD:
        return None
    stages = [BY_HEART[word]] if word in BY_HEART else []
    if found := _aligned(word):
        stages.append(_stage_to_sound_out(found))
    for base in bases_of(word):
        if stage := _stage(base.word, known):
            stages.append(max(stage, base.stage, key=RANK.__getitem__))
    for halves in () if found else halves_of(word):
        if all(each := [_stage(half, known) or "" for half in halves]):
            stages.append(max(*each, "two syllables", key=RANK.__getitem__))
    return min(stages, key=RANK.__getitem__, default=None)


def _stage_to_sound_out(parts: Sequence[Spelling]) -> str:
    stages = [part.stage for part in parts]
    if (syllables := sum(map(is_syllabic, parts))) > 1:
        stages.append("two syllables" if syllables == 2 else "longer words")
    consonants = [pair for pair in pairwise(parts) if all(p.sound and not is_syllabic(p) for p in pair)]
    if any(first.letters + second.letters != "nk" for first, second in consonants):
        stages.append("blends")
    return max(stages, key=RANK.__getitem__)


@lru_cache(_WORDS_KEPT)
def _aligned(word: str) -> tuple[Spelling, ...] | None:
    """The easiest way to read it. A word that is learnt by heart is not explained by a rare spelling."""
    if ways := pronunciations(word):
        stressed = [way for way in ways if "1" in "".join(way)] or ways  # as it is said alone
        found = [each for way in stressed for each in _alignments(word, 0, way) if _is_sound(each)]
    else:
        found = [tuple(_at_face_value(word))] if _ONE_SHORT_VOWEL.fullmatch(word) and word.isascii() else []
    usable = [
        each
        for each in found
        if "".join(part.letters for part in each) == word
        and not (word in BY_HEART and any(part.is_unusual for part in each))
    ]
    return min(usable, key=_difficulty, default=None)


def _difficulty(parts: Sequence[Spelling]) -> tuple[int, int, int]:
    return RANK[_stage_to_sound_out(parts)], sum(part.is_unusual for part in parts), len(parts)


def _fitting(word: str, at: int) -> list[Spelling]:
    return [each for each in _BY_FIRST_LETTER.get(word[at], ()) if each.place.match(word, at)]


def _alignments(word: str, at: int, phones: Sequence[str]) -> Iterator[tuple[Spelling, ...]]:
    if at == len(word):
        yield from () if phones else [()]
        return
    for spelling in _fitting(word, at):
        for way in spelling.phones:
            if len(way) <= len(phones) and all(
                wanted in (said, said.rstrip("012")) for wanted, said in zip(way, phones, strict=False)
            ):
                for rest in _alignments(word, at + len(spelling.letters), phones[len(way) :]):
                    yield (spelling, *rest)


def _spellings_of(word: str, at: int, says: tuple[str, ...]) -> Iterator[tuple[Spelling, ...]]:
    if at == len(word):
        yield from () if says else [()]
        return
    for spelling in _fitting(word, at):
        # The end of "zundle" is heard as two sounds.
        own = ("u", "l") if spelling.letters == "le" else (spelling.sound,) if spelling.sound else ()
        if says[: len(own)] == own:
            for rest in _spellings_of(word, at + len(spelling.letters), says[len(own) :]):
                yield (spelling, *rest)


def _is_sound(parts: Sequence[Spelling]) -> bool:
    """A silent e must have a long vowel to work on, which the e of "come" has not."""
    for at, part in enumerate(parts):
        if (part.letters, part.sound) == ("e", SILENT):
            vowel = next((each for each in reversed(parts[:at]) if is_syllabic(each)), None)
            if not vowel or vowel.sound not in LONG_VOWELS:
                return False
    return any(map(is_syllabic, parts))


def _at_face_value(word: str) -> Iterator[Spelling]:
    at = 0
    while at < len(word):
        plain = [each for each in _fitting(word, at) if RANK[each.stage] <= RANK["digraphs"]]
        if not plain:
            return
        spelling = max(plain, key=lambda each: (len(each.letters), each.sound == "ng"))
        yield spelling
        at += len(spelling.letters)
