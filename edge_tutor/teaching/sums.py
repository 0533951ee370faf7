"""Arithmetic facts, and finding the one that a question is about."""

import re
from dataclasses import dataclass

from edge_tutor.english.expressions import SHOWN, SPOKEN
from edge_tutor.english.expressions import Sign as Sign
from edge_tutor.english.numbers import number_name, numbers_among
from edge_tutor.english.text import words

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
_BARE_SUM_WORDS = frozenset(words("what what's whats is how much many does do make equal equals"))


@dataclass(frozen=True)
class Sum:
    left: int
    sign: Sign
    right: int

    @property
    def numbers(self) -> tuple[int, int]:
        return self.left, self.right

    @property
    def result(self) -> int:
        """A division's leaves out any remainder."""
        if self.sign == "/":
            return self.left // self.right
        results = {"+": self.left + self.right, "-": self.left - self.right, "x": self.left * self.right}
        return results[self.sign]

    @property
    def spoken(self) -> str:
        return f"{number_name(self.left)} {SPOKEN[self.sign]} {number_name(self.right)}"

    @property
    def in_digits(self) -> str:
        """As "27 plus 15", which is easier to follow in a caption than long number names."""
        return f"{self.left} {SPOKEN[self.sign]} {self.right}"

    def shown(self, result: object = "?") -> str:
        return f"{self.left} {SHOWN[self.sign]} {self.right} = {result}"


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
