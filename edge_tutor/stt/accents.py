"""The ways in which a word may rightly be said. An accent, a lisp or "wabbit" is no mistake in reading."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice, product

from edge_tutor.english.phonemes import VOWELS
from edge_tutor.english.pronunciation import AS_CHILDREN_SAY, pronunciations
from edge_tutor.english.speech_sounds import SOUNDS
from edge_tutor.english.text import words
from edge_tutor.stt.alignment import as_read
from edge_tutor.stt.ctc import Pronunciation, Slot
from edge_tutor.teaching.decoding import graphemes

_BY_ACCENT = {"AA": ("AO",), "AO": ("AA",), "UH": ("UW",), "ZH": ("SH", "JH"), "L": ("W",)}
_WEAK_VOWELS = ("AH", "IH", "ER", "EH", "UH")
WEAK_WORDS = frozenset(words("a an and are as at can for from has have her is of that the them to was"))
_BATH = re.compile(r"(F|S|TH|N S|N T|N CH)\b")  # before these, much of the world says "ah"
_MOST_WAYS = 24
_WORDS_KEPT = 4096


@lru_cache(_WORDS_KEPT)
def ways_of(shown: str) -> tuple[Pronunciation, ...]:
    """The plainest comes first. There are none for a word that is in no dictionary and is not regular."""
    parts = [_ways_of_word(term.text, shown) for term in as_read(shown)]
    return tuple(sum(each, ()) for each in islice(product(*parts), _MOST_WAYS)) if parts else ()


def ways_of_sounds(names: Sequence[str]) -> tuple[Pronunciation, ...]:
    """For a made-up word or a lone sound. The names are those of `SOUNDS`."""
    return tuple(_with_accents(phonemes_of(names), is_weak=False))


def phonemes_of(names: Sequence[str]) -> list[str]:
    return [phoneme for name in names for phoneme in SOUNDS[name].phones.split()]


def plain_phonemes(shown: str) -> list[str]:
    """Of its first pronunciation, or else as it would be sounded out."""
    word = " ".join(words(shown))
    if listed := pronunciations(word):
        return [each.rstrip("012") for each in listed[0]]
    return phonemes_of([part.sound for part in graphemes(word) or () if part.sound])


def _ways_of_word(word: str, shown: str) -> list[Pronunciation]:
    listed = pronunciations(word)
    if whole := pronunciations(" ".join(words(shown))):  # "don't", which is "dont" once it is read
        listed = whole
    if not listed:
        parts = graphemes(word)
        return list(ways_of_sounds([part.sound for part in parts if part.sound])) if parts else []
    return [way for each in listed for way in _with_accents(each, is_weak=word in WEAK_WORDS)]


def _with_accents(phonemes: Sequence[str], *, is_weak: bool) -> Iterator[Pronunciation]:
    """A phoneme may have the dictionary's mark of stress."""
    bare = [each.rstrip("012") for each in phonemes]
    choices: list[list[Pronunciation]] = []
    for at, phoneme in enumerate(bare):
        slot = _slot(bare, at, is_unstressed=is_weak or phonemes[at].endswith("0"))
        choices.append([(slot,), ()] if _may_be_dropped(bare, at) else [(slot,)])
        if phoneme == "ER" and bare[at + 1 : at + 2] and bare[at + 1] in VOWELS:
            choices[-1].append((slot, frozenset("RW")))
    return (sum(each, ()) for each in islice(product(*choices), _MOST_WAYS))


def _slot(word: Sequence[str], at: int, *, is_unstressed: bool) -> Slot:
    phoneme, before, after = word[at], word[at - 1] if at else "", " ".join(word[at + 1 :])
    others = {*AS_CHILDREN_SAY.get(phoneme, ()), *_BY_ACCENT.get(phoneme, ())}
    is_before_a_vowel = after.partition(" ")[0] in VOWELS
    if phoneme in VOWELS and is_unstressed:
        others |= set(_WEAK_VOWELS) | ({"IY"} if phoneme == "IH" else set())
    elif phoneme == "AE" and _BATH.match(after):
        others.add("AA")
    elif phoneme in ("IH", "IY", "EH", "AO") and after.startswith("R"):
        others |= {"IH": {"IY"}, "IY": {"IH"}, "EH": {"EY", "AE"}, "AO": {"OW"}}[phoneme]
    elif phoneme in ("T", "D") and is_before_a_vowel and before in (*VOWELS, "R"):  # "butter" as "budder"
        others |= {"T", "D"}
    elif phoneme in ("R", "L") and not is_before_a_vowel:
        others |= {"AH", "ER"} if phoneme == "R" else {"OW", "UH"}
    elif phoneme == "Z" and not after:
        others.add("S")
    elif phoneme == "NG" and before == "IH" and at > 2:  # "runnin'"
        others.add("N")
    return frozenset((phoneme, *others))


def _may_be_dropped(word: Sequence[str], at: int) -> bool:
    """The r of "car", and a stop between two consonants, as in "hands"."""
    before, after = word[at - 1] if at else "AH", word[at + 1] if at + 1 < len(word) else ""
    if word[at] == "R":
        return bool(at) and after not in VOWELS
    return word[at] in ("T", "D") and before not in VOWELS and bool(after) and after not in (*VOWELS, "R")
