"""Which words mean the same to a child, and which rule each other out, in any of their forms."""

import re
from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple

from edge_tutor.english.spelling_variants import one_spelling

_IRREGULAR = dict(
    pair.split(":")
    for pair in [
        "ate:eat",
        "eaten:eat",
        "ran:run",
        "fell:fall",
        "fallen:fall",
        "threw:throw",
        "thrown:throw",
        "caught:catch",
        "slept:sleep",
        "woke:wake",
        "drank:drink",
        "spoke:speak",
        "saw:see",
        "seen:see",
        "found:find",
        "lost:lose",
        "won:win",
        "broke:break",
        "broken:break",
        "tore:tear",
        "torn:tear",
        "began:begin",
        "gave:give",
        "given:give",
        "took:take",
        "taken:take",
        "stole:steal",
        "stolen:steal",
        "bought:buy",
        "sold:sell",
        "made:make",
        "built:build",
        "forgot:forget",
        "came:come",
        "sank:sink",
        "sunk:sink",
        "froze:freeze",
        "frozen:freeze",
        "grew:grow",
        "grown:grow",
        "shrank:shrink",
        "shook:shake",
        "spun:spin",
        "shone:shine",
        "fought:fight",
        "wept:weep",
        "leapt:leap",
        "hid:hide",
        "hidden:hide",
        "dug:dig",
        "swam:swim",
        "flew:fly",
        "flown:fly",
        "sang:sing",
        "sat:sit",
        "rode:ride",
        "drove:drive",
        "drew:draw",
        "wrote:write",
        "blew:blow",
        "bit:bite",
        "held:hold",
        "kept:keep",
        "told:tell",
        "brought:bring",
        "wore:wear",
        "fed:feed",
        "met:meet",
        "stood:stand",
        "stuck:stick",
        "swept:sweep",
        "mice:mouse",
        "feet:foot",
        "teeth:tooth",
        "geese:goose",
        "children:child",
        "men:man",
        "women:woman",
        "leaves:leaf",
        "wolves:wolf",
    ]
)
_ENDING = re.compile(r"(\w{2,}?)(ies|ied|ing|ed|es|s)")


class _Sets(NamedTuple):
    same: dict[str, set[str]]
    opposite: dict[str, set[str]]
    describing: set[str]


@lru_cache(4096)
def roots(word: str) -> frozenset[str]:
    """The word, and each that it may be a form of. Some are no words, which does no harm."""
    found = {word, _IRREGULAR.get(word, word), word.removesuffix("s") if len(word) > 3 else word}
    if ending := _ENDING.fullmatch(word):
        stem, added = ending.groups()
        if added in ("ies", "ied"):
            found.add(f"{stem}y")
        elif added in ("ing", "ed") and len(stem) > 2:  # "hoping" is not a form of "hop"
            would_double = re.fullmatch(r"[^aeiou]+[aeiou][^aeiouwxy]", stem)
            found |= {f"{stem}e", *([] if would_double else [stem, re.sub(r"(.)\1$", r"\1", stem)])}
        elif added == "es" and stem.endswith(("s", "x", "ch", "sh", "o")):
            found.add(stem)
    return frozenset(found)


def is_a_form_of(word: str, other: str) -> bool:
    return not roots(word).isdisjoint(roots(other))


def means_the_same(word: str, other: str) -> bool:
    return is_a_form_of(word, other) or _are_paired(_sets().same, word, other)


def rules_out(word: str, other: str) -> bool:
    """As an opposite does, or another shape, colour or day."""
    return f"un{word}" == other or f"un{other}" == word or _are_paired(_sets().opposite, word, other)


def describes(word: str) -> bool:
    return one_spelling(word) in _sets().describing


def _are_paired(pairs: dict[str, set[str]], word: str, other: str) -> bool:
    return any(not roots(other).isdisjoint(pairs.get(root, ())) for root in roots(word))


@cache
def _sets() -> _Sets:
    sets = _Sets({}, {}, set())
    for line in files(__package__).joinpath("synonyms.txt").read_text(encoding="utf-8").splitlines():
        if line.startswith("#"):
            continue
        if line.startswith("!"):
            for word in (sort := line.split()[1:]):
                sets.opposite.setdefault(word, set()).update(set(sort) - {word})
            continue
        one, other = (set(map(one_spelling, side.split())) for side in line.lstrip("~").partition("/")[::2])
        for side, opposites in ((one, other), (other, one)):
            for word in side:
                sets.same.setdefault(word, set()).update(side)
                sets.opposite.setdefault(word, set()).update(opposites)
        sets.describing.update(one | other if line.startswith("~") else ())
    return sets
