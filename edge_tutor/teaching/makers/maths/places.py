"""Numbers up to 999 as hundreds, tens and ones."""

from typing import Any, Literal

from edge_tutor.english.text import and_list
from edge_tutor.screen.pieces import Blocks, Pile
from edge_tutor.screen.view import Board
from edge_tutor.teaching.makers.maths.boards import on
from edge_tutor.teaching.makers.maths.wording import amount

DigitPlace = Literal["hundreds", "tens", "ones"]

PLACES: tuple[DigitPlace, ...] = ("hundreds", "tens", "ones")
WORTH: dict[DigitPlace, int] = {"hundreds": 100, "tens": 10, "ones": 1}


def digits_of(number: int) -> dict[DigitPlace, int]:
    return {place: number // worth % 10 for place, worth in WORTH.items()}


def from_digits(hundreds: int, tens: int, ones: int) -> int:
    return 100 * hundreds + 10 * tens + ones


def pile_of(number: int) -> Pile:
    hundreds, tens, ones = digits_of(number).values()
    return Pile(hundreds=hundreds, tens=tens, ones=ones)


def with_count(pile: Pile, place: DigitPlace, count: int) -> Pile:
    return pile.but(**{place: count})


def blocks_of(*numbers: int, **details: Any) -> Blocks:
    return Blocks(piles=tuple(map(pile_of, numbers)), **details)


def in_blocks(written: str, *numbers: int, **details: Any) -> Board:
    return on(blocks_of(*numbers, **details), written)


def worth_of(count: int, place: DigitPlace) -> str:
    """As "1 ten" or "no ones"."""
    return amount(count, place[:-1]) if count else f"no {place}"


def tens_in(number: int) -> str:
    return worth_of(number // 10, "tens")


def in_places(number: int) -> str:
    """As "3 hundreds, no tens and 1 one"."""
    parts = [worth_of(digit, place) for place, digit in digits_of(number).items()][number < 100 :]
    return and_list(parts)
