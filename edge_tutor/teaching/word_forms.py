"""The simpler words that a word is built on: "hoping" on "hope", "unkind" on "kind"."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from edge_tutor.english.pronunciation import pronunciations

# Each with the sounds that it may add, as a pattern of phones without stress.
_ENDINGS = {
    "s": "S|Z|.H Z", "es": "Z|.H Z", "ing": "IH NG", "ed": "D|T|.H D", "'s": "S|Z|.H Z", "'m": "M",
    "'ll": "(IH )?L", "'ve": "(IH )?V", "'re": "E?R", "'d": "(IH )?D", "n't": "(IH )?N T",
}  # fmt: skip
_SUFFIXES = {
    "ful": "F .H L",
    "less": "L .H S",
    "ly": "(L )?I[HY]",
    "er": "ER",
    "est": ".H S T",
    "ness": "N .H S",
}
_PREFIXES = ("un", "re", "dis", "mis", "pre")
_SHORTEST_AFTER_A_PREFIX = 2
_SHORTEST_HALF = 3


class Base(NamedTuple):
    word: str
    stage: str  # at which what was added to it is taught


def bases_of(word: str) -> Iterator[Base]:
    """The sound must agree too, so "hoping" is not built on "hop", nor "his" on "hi"."""
    for added, stage in ((_ENDINGS, "endings"), (_SUFFIXES, "affixes")):
        for ending, phones in added.items():
            for base in _before(word, ending):
                # A name, or a rare plural, may be missing from the dictionary.
                is_a_plural = ending == "'s" or (ending == "s" and not pronunciations(word))
                if is_a_plural or _sounds_like(word, base, f"{{}} ({phones})"):
                    yield Base(base, stage)
    for prefix in _PREFIXES:
        base = word.removeprefix(prefix)
        is_heard = _sounds_like(word, base, r"\w+ \w+ .*{}") or not pronunciations(word)
        if _SHORTEST_AFTER_A_PREFIX <= len(base) < len(word) and is_heard:
            yield Base(base, "affixes")


def halves_of(word: str) -> Iterator[tuple[str, str]]:
    """Each way that it is two words run together, such as "something"."""
    for at in range(_SHORTEST_HALF, len(word) - _SHORTEST_HALF + 1):
        if _sounds_like(word, word[:at], "{} .+") and _sounds_like(word, word[at:], ".+ {}"):
            yield word[:at], word[at:]


def _before(word: str, ending: str) -> list[str]:
    """With the spelling put back as it was: a doubled letter, a dropped e, a y turned to i."""
    stem = word.removesuffix(ending)
    if stem == word or not re.search("[aeiouy]", stem) or (stem[-1] == "e" == ending[0]):
        return []
    stems = [stem]
    if ending[0] in "ei":
        stems += [f"{stem}e", *([stem[:-1]] if stem[-1:] == stem[-2:-1] else [])]
    return [f"{stem[:-1]}y"] if stem[-1] == "i" and len(stem) > 2 and ending[0] not in "s'" else stems


def _sounds_like(word: str, base: str, pattern: str) -> bool:
    return any(re.fullmatch(pattern.format(part), whole) for whole in _said(word) for part in _said(base))


def _said(word: str) -> list[str]:
    """The dictionary is not consistent about unstressed vowels, nor about the one in "dog"."""
    ways = (re.sub("AH0|IY0", "IH", " ".join(way)).replace("AO", "AA") for way in pronunciations(word))
    return [re.sub(r"\d", "", way) for way in ways]
