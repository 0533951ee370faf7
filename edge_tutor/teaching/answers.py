"""The kinds of answer, and the one form in which each is compared."""

import re
from typing import Literal

from edge_tutor.english import number_name, numbers_among, words
from edge_tutor.quantities import FRACTION, fraction_name, time_name, times_among

Kind = Literal["number", "fraction", "time", "letter", "word", "read"]

_CLOCK = re.compile(r"([01]?\d|2[0-3]):[0-5]\d")


def as_answer(text: str) -> str:
    """For example, "Seven!" is "7", "A Cat" is "a cat" and "15:30" is "3:30"."""
    bare = text.replace(" ", "").rstrip(".!")
    if (fraction := FRACTION.fullmatch(bare)) and int(fraction[2]) > 1:
        return f"{int(fraction[1])}/{int(fraction[2])}"
    if _CLOCK.fullmatch(bare):
        return times_among([bare])[0].value
    said = words(text)
    numbers = numbers_among(said)
    if len(numbers) == 1 and (numbers[0].start, numbers[0].end) == (0, len(said)):
        return str(numbers[0].value)
    return " ".join(said)


def kind_of(answer: str) -> Kind:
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
    return answer
