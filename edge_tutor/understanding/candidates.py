"""Every answer that a child could plausibly give, and how a recogniser might spell each.

Only the kind and the rough size of the right answer shape these, so it gets no head start.
"""

from collections.abc import Mapping
from functools import cache
from string import ascii_lowercase

from edge_tutor.english.letter_names import LETTER_NAMES
from edge_tutor.english.numbers import number_name, numbers_in
from edge_tutor.english.quantities import MOST_PARTS, fraction_name
from edge_tutor.english.text import capitalised
from edge_tutor.teaching.answers import AnswerKind, as_answer
from edge_tutor.teaching.grading import other_answers
from edge_tutor.teaching.question import Question

Candidates = Mapping[str, frozenset[str]]  # by answer

_SIZES = (20, 100, 1000)


def largest_plausible(question: Question) -> int:
    return next((size for size in _SIZES if _largest(question) < size), _SIZES[-1])


def _largest(question: Question) -> int:
    return max([int(question.answer), *numbers_in(question.spoken)])


def options(question: Question) -> list[str]:
    """The answers that the lesson knows of: first those on the screen, in their order."""
    shown = [as_answer(choice.value) for choice in question.board.choices]
    return list(dict.fromkeys([*shown, question.answer, *other_answers(question), *question.mistakes]))


def candidates(question: Question) -> Candidates:
    if question.kind == "number":
        return _of_kind("number", largest_plausible(question))
    if question.kind == "word":
        return {option: spellings_of(option, "word") for option in options(question)}
    return _of_kind(question.kind, 0)


def spellings_of(answer: str, kind: AnswerKind) -> frozenset[str]:
    ways = [answer]
    if answer.isdecimal():
        is_one_word = " " not in (name := number_name(int(answer)))
        ways += [name] if is_one_word else []
    elif kind == "fraction":
        count, parts = map(int, answer.split("/"))
        name = fraction_name(count, parts)
        ways += [name, name.replace("quarter", "fourth")]
        ways += [name.replace("one ", "a "), name.removeprefix("one ")]
    elif kind == "time":
        hour, minutes = answer.split(":")
        on_the_hour = [f"{hour} o'clock", f"{number_name(int(hour))} o'clock"]
        ways += on_the_hour if minutes == "00" else [f"{hour}.{minutes}", f"{hour}{minutes}"]
    elif kind == "letter":
        ways += LETTER_NAMES.get(answer, ())
    else:
        ways += [answer.removeprefix(article) for article in ("a ", "an ", "the ")]
        ways += {"yes": ["yeah", "yep"], "no": ["nope"]}.get(answer, [])
    return frozenset(spelt for way in ways for spelt in (way, capitalised(way)))


@cache
def _of_kind(kind: AnswerKind, largest: int) -> Candidates:
    answers = {
        # Thirty is always plausible, since it is so like thirteen.
        "number": [str(number) for number in (*range(largest + 1), *range(30, 101, 10))],
        "fraction": [
            f"{count}/{parts}" for parts in range(2, MOST_PARTS + 1) for count in range(1, parts + 1)
        ],
        "time": [f"{hour}:{minutes:02}" for hour in range(1, 13) for minutes in range(0, 60, 5)],
        "letter": list(ascii_lowercase),
    }[kind]
    return {answer: spellings_of(answer, kind) for answer in answers}
