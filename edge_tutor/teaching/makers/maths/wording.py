"""Numbers, amounts and names, as maths questions say them."""

from collections.abc import Sequence

from edge_tutor.english.numbers import number_name
from edge_tutor.english.text import capitalised, plural
from edge_tutor.screen.view import Choice

CHILDREN = ("Mia", "Omar", "Lily", "Ben", "Rosa", "Sam", "Nina", "Leo", "Zara")
COMPARING_SIGNS = {"greater": ">", "less": "<", "equal": "="}
SIGN_CHOICES = tuple(Choice(value=name, label=sign) for name, sign in COMPARING_SIGNS.items())


def some(count: int, thing: str) -> str:
    """As "one duck" or "three ducks"."""
    return f"{number_name(count)} {plural(thing, count)}"


def amount(count: int, noun: str) -> str:
    """As "1 row" or "3 rows"."""
    return f"{count} {plural(noun, count)}"


def opening_with(number: int) -> str:
    return capitalised(number_name(number))


def are(count: int) -> str:
    return "is" if count == 1 else "are"


def listed(numbers: Sequence[int]) -> str:
    return ", ".join(map(str, numbers))


def multiples(size: int, count: int) -> str:
    return listed(range(size, size * count + 1, size))
