"""Calculations with no story that are more than two numbers and a sign: "half of 10", "7 + ? = 12"."""

import re
from collections.abc import Sequence
from itertools import accumulate, product
from typing import NamedTuple

from edge_tutor.english.numbers import numbers_among
from edge_tutor.english.text import capitalised, words
from edge_tutor.teaching.sums import Sign, Sum, with_signs_as_words
from edge_tutor.teaching.word_problems.operations import result_of
from edge_tutor.teaching.word_problems.problem_types import ProblemType, StoryRelation, bar_model


class _Form(NamedTuple):
    pattern: str  # of the normalised text, where N is a number and Q is what is asked for
    kind: ProblemType
    order: str  # of its sum: "ab" or "ba", and a digit is a number that the words imply
    meaning: str = ""


class BareForm(NamedTuple):
    spoken: str
    shown: str
    relations: tuple[StoryRelation, ...]
    numbers: tuple[int, ...]  # as the text has them
    is_an_equation: bool  # with a gap in it


_GAP, _SIGN = r"[?\u25a1\u2610]+", r"[-+\u2212\u2013x*\u00d7\u00f7/=]"
_REWRITES = (  # in order
    (rf"{_GAP}(?=\s*{_SIGN})|(?<={_SIGN})\s*{_GAP}|_+", " what "),
    (r"\+", " plus "),
    (r"(?<![a-z])-|-(?![a-z])|[\u2212\u2013]", " minus "),
    (r"(?<![a-z])x(?![a-z])|[*\u00d7]", " times "),
    (r"[\u00f7/]", " divided by "),
    ("=", " is "),
)  # fmt: skip
_SYNONYMS = {
    "plus": "plus|add|and",
    "minus": "minus|take away|subtract",
    "times": "times|multiplied by|groups of|lots of",
    "by": "divided by|divided into|shared between|shared by|shared among",
    "is": "is the same as|is equal to|is|equals|equal|makes|make|leaves|gives",
    "Q": "what number|which number|how many more|how many|how much|what|blank|something",
}
_OPENING = re.compile(r"^(Q (is|does|do)|what's|whats|work out|calculate|find) (the )?| is( Q)?$")
_FORMS = (
    _Form("N by N|divide N by N|share N (equally )?(between|among) N", "sharing", "ab"),
    _Form("half (of )?N|halve N", "sharing", "a2", "Half means sharing into 2 equal parts."),
    _Form("(a |one )?quarter of N", "sharing", "a4", "A quarter means sharing into 4 equal parts."),
    _Form("double (of )?N|twice N|N doubled", "whole", "aa", "Double means the same number again."),
    _Form(
        "difference between N plus N", "difference", "><", "The difference is the gap between the numbers."
    ),
    _Form("(sum|total) of N plus N|plus N (plus|to) N", "whole", "ab"),
    _Form("N times N|product of N plus N|multiply N (by|plus) N", "product", "ab"),
    _Form("(minus|take) N (away )?from N", "part", "ba"),
    _Form("N more than N", "larger", "ba"),
    _Form("N (less|fewer) than N", "smaller", "ba"),
    _Form("N plus Q is N|Q plus N is N", "part", "ba"),
    _Form("N is N plus Q|N is Q plus N|N minus Q is N", "part", "ab"),
    _Form("Q minus N is N", "whole", "ba"),
    _Form("N times Q is N|Q times N is N", "grouping", "ba"),
    _Form("N by Q is N", "grouping", "ab"),
    _Form("Q by N is N", "product", "ab"),
)
_SIGN_OF: dict[ProblemType, Sign] = {
    "whole": "+", "larger": "+", "part": "-", "difference": "-", "smaller": "-", "product": "x",
    "sharing": "/", "grouping": "/",
}  # fmt: skip
_RUN = re.compile(r"N( (plus|minus) N){2,5}|N( times N){2,3}")
_SIGNS: dict[str, Sign] = {"plus": "+", "minus": "-", "times": "x"}
_SPOKEN = {"Q": "what", "by": "divided by", "minus": "take away", "is": "makes"}
_NOT_WHOLE_NUMBERS = re.compile(r"\d[.:]\d|%|^\s*-|[=(]\s*-|[()]")


def bare_form(text: str, answer: int) -> BareForm | None:
    """None unless it is one, and comes to this answer."""
    form = _form_of(text)
    return form if form and _answer(form) == answer else None


def bare_twin(form: BareForm) -> BareForm | None:
    """With one number changed as little as gives another answer."""
    first = form.relations[0].sums[0]
    stride = first.right if first.sign == "/" else 1
    spoken = _in_digits(with_signs_as_words(form.spoken))
    for number, change in product(sorted(set(form.numbers), reverse=True), (-stride, stride)):
        text = re.sub(rf"\b{number}\b", str(number + change), spoken, count=1)
        twin = _form_of(text) if number + change > 0 else None
        if twin and 0 < _answer(twin) != _answer(form):
            return twin
    return None


def _in_digits(text: str) -> str:
    said = words(text)
    for number in reversed(numbers_among(said)):
        said[number.start : number.end] = [str(number.value)]
    return capitalised(" ".join(said)) + ("?" if text.endswith("?") else ".")


def _answer(form: BareForm) -> int:
    return form.relations[-1].sums[-1].result


def _form_of(text: str) -> BareForm | None:
    if _NOT_WHOLE_NUMBERS.search(text):
        return None
    pattern, numbers = _normalised(text)
    relations = _relations(pattern, numbers)
    if not relations:
        return None
    in_turn = iter(numbers)
    said = " ".join(
        str(next(in_turn)) if word == "N" else _SPOKEN.get(word, word) for word in pattern.split()
    )
    is_written = not text[0].isalpha() or bool(re.search(r"[=_\u00f7/]", text))
    spoken = (f"{said}?" if "Q" in pattern else f"What is {said}?") if is_written else text
    return BareForm(capitalised(spoken), text, tuple(relations), tuple(numbers), "Q" in pattern)


def _normalised(text: str) -> tuple[str, list[int]]:
    text = text.lower()
    for symbol, word in _REWRITES:
        text = re.sub(symbol, word, text)
    said = words(text)
    numbers = [each for each in numbers_among(said) if said[each.end : each.end + 1] != ["quarter"]]
    for number in reversed(numbers):
        said[number.start : number.end] = ["N"]
    pattern = " ".join(said)
    for word, synonyms in _SYNONYMS.items():
        pattern = re.sub(rf"\b({synonyms})\b", word, pattern)
    return _OPENING.sub("", pattern), [number.value for number in numbers]


def _relations(pattern: str, numbers: Sequence[int]) -> list[StoryRelation]:
    if _RUN.fullmatch(pattern):
        return _run(numbers, [_SIGNS[word] for word in pattern.split()[1::2]])
    if not (form := next((form for form in _FORMS if re.fullmatch(form.pattern, pattern)), None)):
        return []
    named = {"a": numbers[0], "b": numbers[-1], ">": max(numbers), "<": min(numbers)}
    left, right = (named[name] if name in named else int(name) for name in form.order)
    if result_of(left, _SIGN_OF[form.kind], right) is None:
        return []
    return [
        _relation(form.kind, Sum(left, _SIGN_OF[form.kind], right))._replace(
            facts=(form.meaning,) * bool(form.meaning)
        )
    ]


def _relation(kind: ProblemType, fact: Sum) -> StoryRelation:
    left, right = fact.left, fact.right
    models = {
        "whole": bar_model("parts", None, left, right),
        "part": bar_model("parts", left, right, None),
        "difference": bar_model("comparison", left, right, None),
        "larger": bar_model("comparison", None, left, right),
        "smaller": bar_model("comparison", left, None, right),
        "product": bar_model("groups", None, left, right),
        "sharing": bar_model("groups", left, right, None),
        "grouping": bar_model("groups", left, None, right),
    }
    return StoryRelation(kind, (fact,), models[kind])


def _run(numbers: Sequence[int], signs: Sequence[Sign]) -> list[StoryRelation]:
    sums = _from_the_left(numbers, signs)
    if any(fact.result < 0 for fact in sums):
        return []
    if set(signs) == {"+"}:
        return [StoryRelation("whole", sums, bar_model("parts", None, *numbers))]
    kinds: dict[Sign, ProblemType] = {"+": "whole", "-": "part", "x": "product"}
    return [_relation(kinds[fact.sign], fact) for fact in sums]


def _from_the_left(numbers: Sequence[int], signs: Sequence[Sign]) -> tuple[Sum, ...]:
    first = Sum(numbers[0], signs[0], numbers[1])
    rest = zip(signs[1:], numbers[2:], strict=True)
    return tuple(accumulate(rest, lambda done, step: Sum(done.result, *step), initial=first))
