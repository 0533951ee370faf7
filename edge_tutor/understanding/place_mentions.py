"""Finds where a child names a choice by its place: "the first one", or "the one in the middle"."""

import re
from collections.abc import Sequence

from edge_tutor.english.numbers import ordinals_among
from edge_tutor.english.phrasing import HEDGES
from edge_tutor.english.quantities import Mention
from edge_tutor.english.symbols import answer_words
from edge_tutor.teaching.answers import as_answer
from edge_tutor.teaching.question import Question

_FROM_THE_LEFT = {"first": 0, "1st": 0, "second": 1, "2nd": 1, "third": 2, "3rd": 2, "fourth": 3, "4th": 3}
_PLACE = re.compile(
    rf"(?P<counted>{'|'.join(_FROM_THE_LEFT)}|last|middle|end|left) (one|picture|tile)\b"
    r"|(one|picture|tile) (in|on|at) the (?P<side>middle|end|left|right)\b"
    r"|the (?P<bare>first|second|last|middle)$"
)
_MOST_TERMS = 5


def place_mentions(said: Sequence[str], question: Question) -> list[Mention]:
    """One with no value names a place that is not plain, such as the middle of four."""
    shown = [as_answer(choice.value) for choice in question.board.choices]
    is_about_places = question.kind == "number" and _names_a_place(question.spoken.replace(" left", ""))
    if not shown or is_about_places or any(_names_a_place(each) for each in shown):
        return []
    places = _FROM_THE_LEFT | {"left": 0} | dict.fromkeys(("last", "end", "right"), len(shown) - 1)
    places |= {"middle": len(shown) // 2} if len(shown) % 2 else {}
    if question.kind == "fraction":  # "the third one" may be one third
        places = {name: at for name, at in places.items() if name not in ("third", "fourth")}
    found = []
    for start in range(len(said)):
        ahead = list(said[start : start + _MOST_TERMS])
        is_all = set(said[start + 2 :]) <= HEDGES | {","}
        if place := _PLACE.match(" ".join(ahead[:2] if is_all else ahead)):
            at = places.get(place["counted"] or place["side"] or place["bare"], len(shown))
            found.append(Mention(shown[at] if at < len(shown) else "", start, start + len(place[0].split())))
    return found


def _names_a_place(option: str) -> bool:
    said = answer_words(option)
    return bool(ordinals_among(said) or {"last", "middle", "end", "left", "right"} & set(said))
