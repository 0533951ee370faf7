"""The kinds of answer, and the one form in which each is compared."""

import re
from typing import Literal

from edge_tutor.english.numbers import number_name, numbers_among, ordinal_name
from edge_tutor.english.quantities import (
    FRACTION,
    fraction_name,
    fractions_among,
    spoken_terms,
    time_name,
    times_among,
)
from edge_tutor.english.text import words

AnswerKind = Literal["number", "fraction", "time", "letter", "word", "read"]

_CLOCK = re.compile(r"([01]?\d|2[0-3]):[0-5]\d")
_ORDINAL = re.compile(r"\b(\d{1,3})(?:st|nd|rd|th)\b", re.IGNORECASE)
_EITHER = re.compile(r",? or |(?<=[^\W\d_]{2}) ?/ ?(?=[^\W\d_]{2})", re.IGNORECASE)
_SAYINGS = ("trick or treat", "more or less", "true or false", "truth or dare", "heads or tails", "and or")
_MOST_WORDS_IN_AN_ALTERNATIVE = 3


def alternatives_in(text: str) -> list[str]:
    """An answer written as "cat or kitten" or "small/little" is either. Any other is itself."""
    parts = [part.strip() for part in _EITHER.split(text)]
    is_short = all(0 < len(words(part)) <= _MOST_WORDS_IN_AN_ALTERNATIVE for part in parts)
    return parts if is_short and " ".join(words(text)) not in _SAYINGS else [text]


def as_answer(text: str) -> str:
    """For example, "Seven!" is "7", "A Cat" is "a cat" and "half past three" is "3:30"."""
    bare = re.sub(r" ?([/:]) ?", r"\1", text.strip()).rstrip(".!")
    if (fraction := FRACTION.fullmatch(bare)) and int(fraction[2]) > 1:
        return f"{int(fraction[1])}/{int(fraction[2])}"
    if _CLOCK.fullmatch(bare):
        return times_among([bare])[0].value
    named = [term.text for term in spoken_terms(text)]
    is_a_time = not {"oclock", "past"}.isdisjoint(named)
    for value, start, end in times_among(named) if is_a_time else fractions_among(named):
        if end - start == len(named) > 1 and kind_of(value) != "word" and not value.endswith(("/0", "/1")):
            return value
    said = words(_ORDINAL.sub(lambda found: ordinal_name(int(found[1])), text).replace("&", " and "))
    numbers = numbers_among(said)
    if len(numbers) == 1 and (numbers[0].start, numbers[0].end) == (0, len(said)):
        return str(numbers[0].value)
    return " ".join(said)


def kind_of(answer: str) -> AnswerKind:
    if answer.isdecimal():
        return "number"
    if FRACTION.fullmatch(answer):
        return "fraction"
    if _CLOCK.fullmatch(answer):
        return "time"
    return "letter" if re.fullmatch("[a-z]", answer) else "word"


def parts_of(answer: str) -> tuple[int, int]:
    """The two numbers in a fraction or a time."""
    first, second = re.split("[/:]", answer)
    return int(first), int(second)


def aloud(answer: str) -> str:
    match kind_of(answer):
        case "number":
            return number_name(int(answer))
        case "fraction":
            return fraction_name(*parts_of(answer))
        case "time":
            return time_name(*parts_of(answer))
        case "letter":
            return f"letter {answer.upper()}"
    return re.sub(r"(?<=\bletter )[a-z]\b", lambda letter: letter[0].upper(), answer)
