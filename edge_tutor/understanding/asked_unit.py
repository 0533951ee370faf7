"""The unit that a question wants its answer in, and the amounts that it gives."""

import re
from functools import lru_cache
from typing import NamedTuple

from edge_tutor.english.amounts import Amount, amounts_among
from edge_tutor.english.symbols import answer_words
from edge_tutor.english.units import COUNT, MeasuringUnit, unit_named, units_named
from edge_tutor.teaching.question import Question

_COUNTED = re.compile(r"\bhow many (?:(?:more|fewer|less|whole|full|extra|square) )*(\w+)")
_IN_A_UNIT = re.compile(r"\bin (\w+)$|^in (\w+)|\banswer in (\w+)")
_MEASURED = re.compile(
    r"\bhow (?!many)\w+|\b(costs?|price|change|length|height|weight|mass|perimeter|total|worth)\b"
)
_COINS = re.compile(r"\b(nickel|dime|cent|dollar)s?\b")
_NO_TIME = re.compile(r"\bhow (far|tall|wide|high|deep|heavy|much money)\b")
_SCALES_BY_TOPIC = {
    "ounces": re.compile(r"\b(weigh|heav)"),
    "degrees": re.compile(r"\b(hot|cold|warm|temperature)"),
}
_QUESTIONS_KEPT = 256


class AskedUnit(NamedTuple):
    units: tuple[MeasuringUnit, ...]  # that the answer may be in, the likeliest first
    counted: str  # the word after "how many"
    amounts: tuple[Amount, ...]
    scales: frozenset[str]


def asked_unit(question: Question) -> AskedUnit:
    return _asked_unit(question.spoken, (question.answer, *question.accepts))


@lru_cache(_QUESTIONS_KEPT)
def _asked_unit(spoken: str, answers: tuple[str, ...]) -> AskedUnit:
    said, answered = answer_words(spoken), answer_words(" ".join(answers))
    text, scales = " ".join(said), _scales(said + answered)
    amounts = tuple(amounts_among(said, scales))
    counted = "".join(_COUNTED.findall(text)[-1:])
    named = [counted] if counted else [word for found in _IN_A_UNIT.findall(text) for word in found]
    units = [unit for word in named if (unit := unit_named(word, scales))]
    written = [each for answer in answers for each in amounts_among(answer_words(answer), scales)]
    units = units or [each.unit for each in written if each.unit and str(each.number) == answers[0]]  # "$5"
    if not (units or counted) and _MEASURED.search(text):
        unwanted = (COUNT, "time") if _NO_TIME.search(text) else (COUNT,)
        units = sorted({each.unit for each in amounts if each.unit and each.unit.scale not in unwanted})
        if any(unit.scale == "dollars" and unit.size < 100 for unit in units):  # coins are worth cents
            units = [MeasuringUnit("dollars", 1), *(unit for unit in units if unit.size == 100)]
    return AskedUnit(tuple(units), counted, amounts, frozenset(scales | {unit.scale for unit in units}))


def _scales(said: list[str]) -> set[str]:
    """Those that the words are plainly about. A quarter may be of a pie, and a pound may be of apples."""
    text = " ".join(said)
    scales = {units[0].scale for word in said if len(units := units_named(word)) == 1 and len(word) > 1}
    scales |= {scale for scale, topic in _SCALES_BY_TOPIC.items() if topic.search(text)}
    return scales | {"dollars"} if _COINS.search(text) and "euro" not in text else scales - {"dollars"}
