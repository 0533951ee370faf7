"""Arithmetic facts, and finding the one that a question is about."""

import re
from dataclasses import dataclass
from typing import Literal

from edge_tutor.english.numbers import number_name, numbers_among
from edge_tutor.english.text import words

Sign = Literal["+", "-", "x"]

_SPOKEN: dict[Sign, str] = {"+": "plus", "-": "take away", "x": "times"}
_SHOWN: dict[Sign, str] = {"+": "+", "-": "\N{MINUS SIGN}", "x": "\N{MULTIPLICATION SIGN}"}
_SIGNS: dict[str, Sign] = {
    **dict.fromkeys(("plus", "add", "and"), "+"),
    **dict.fromkeys(("minus", "take away", "subtract"), "-"),
    **dict.fromkeys(("times", "multiplied by"), "x"),
}
_BETWEEN_NUMBERS = r"(?:(?<=\d)|(?<=blank))\s*[{}]\s*(?=\d|blank)"
_SYMBOLS = {
    r"\+": " plus ",
    _BETWEEN_NUMBERS.format("-\N{MINUS SIGN}\N{EN DASH}"): " minus ",
    _BETWEEN_NUMBERS.format("x*\N{MULTIPLICATION SIGN}"): " times ",
}
_NOT_A_BARE_SUM = re.compile(r"\d[.:/]\d|[/%]|(^|[^\d\s])\s*-\d|\d\D*[=?_<>]\D*\d")
_NOT_ONE_OF_OUR_SUMS = frozenset(words("or share shares shared sharing between equally split divide half"))
_BARE_SUM_WORDS = frozenset(words("what what's whats is how much many does do make equal equals"))


@dataclass(frozen=True)
class Sum:
    left: int
    sign: Sign
    right: int

    @property
    def result(self) -> int:
        results = {"+": self.left + self.right, "-": self.left - self.right, "x": self.left * self.right}
        return results[self.sign]

    @property
    def spoken(self) -> str:
        return f"{number_name(self.left)} {_SPOKEN[self.sign]} {number_name(self.right)}"

    @property
    def in_digits(self) -> str:
        """As "27 plus 15", which is easier to follow in a caption than long number names."""
        return f"{self.left} {_SPOKEN[self.sign]} {self.right}"

    def shown(self, result: object = "?") -> str:
        return f"{self.left} {_SHOWN[self.sign]} {self.right} = {result}"


def with_signs_as_words(text: str) -> str:
    for symbol, word in _SYMBOLS.items():
        text = re.sub(symbol, word, text)
    return text


def bare_sum(text: str) -> Sum | None:
    """The sum in a question that asks for nothing else, such as "What is 8 plus 5?" or "8 + 5 = ?"."""
    said = words(with_signs_as_words(text))
    numbers = numbers_among(said)
    if len(numbers) != 2 or _NOT_A_BARE_SUM.search(text):
        return None
    left, right = numbers
    sign = _SIGNS.get(" ".join(said[left.end : right.start]))
    if sign and set(said[: left.start] + said[right.end :]) <= _BARE_SUM_WORDS:
        return Sum(left.value, sign, right.value)
    return None


def story_sum(text: str, answer: int) -> Sum | None:
    """The sum in a "how many" story: the one that takes its two numbers to its answer."""
    said = words(text)
    numbers = [number.value for number in numbers_among(said)]
    if len(numbers) != 2 or "many" not in said or _NOT_ONE_OF_OUR_SUMS & set(said):
        return None
    if "each of" in text.lower():  # "5 apples in each of 2 bags" gives the groups last
        numbers.reverse()
    signs: tuple[Sign, ...] = ("x", "+", "-") if "each" in said else ("+", "-")
    candidates = (Sum(numbers[0], sign, numbers[1]) for sign in signs)
    return next((candidate for candidate in candidates if candidate.result == answer), None)
