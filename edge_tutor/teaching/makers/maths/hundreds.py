"""Reading, comparing and changing three-digit numbers."""

from itertools import accumulate

from edge_tutor.screen.pieces import Blocks, Pile
from edge_tutor.teaching.makers.maker import Draw, maker
from edge_tutor.teaching.makers.maths.boards import on, settled
from edge_tutor.teaching.makers.maths.places import (
    PLACES,
    WORTH,
    DigitPlace,
    blocks_of,
    digits_of,
    from_digits,
    in_places,
    pile_of,
    with_count,
    worth_of,
)
from edge_tutor.teaching.makers.maths.posing import SmallerStep, full_question
from edge_tutor.teaching.makers.maths.wording import COMPARING_SIGNS, SIGN_CHOICES
from edge_tutor.teaching.makers.maths.wrong_answers import Slip
from edge_tutor.teaching.question import Line, Question, Tip, hint_from, showing, to_tap
from edge_tutor.teaching.sums import Sum

_IN_ORDER = hint_from("say the hundreds, then tens, then ones")


def three_digits(draw: Draw, *, with_zero: bool) -> int:
    hundreds, (tens, ones) = draw.dice.randint(1, 5), draw.dice.sample(range(1, 8), 2)
    if with_zero:
        tens, ones = draw.dice.choice([(0, ones), (0, ones), (tens, 0)])
    return from_digits(hundreds, tens, ones)


def place_slips(number: int) -> list[Slip]:
    hundreds, tens, ones = digits_of(number).values()
    zero = Tip("An empty place still needs a zero.", "an empty place needs a zero", "dropped the zero")
    swapped = Tip("Long sticks are tens. Small cubes are ones.", "sticks are tens, and cubes are ones")
    return [
        (from_digits(hundreds, ones, tens), swapped.aimed_at("swapped tens and ones")),
        *([] if tens and ones else [(10 * hundreds + tens + ones, zero)]),
        (number + 100, hint_from("check how many hundreds there are", "a hundred off")),
        (number + 10, hint_from("check how many tens there are", "a ten off")),
        (hundreds + tens + ones, hint_from("think what each block is worth", "counted every block as one")),
    ]


@maker("hundreds", ("read the blocks", "with an empty place", "from its parts, without blocks"))
def hundreds(draw: Draw) -> Question:
    number = three_digits(draw, with_zero=draw.level == 2 or (draw.level == 3 and draw.dice.random() < 0.4))
    flats, sticks, cubes = digits_of(number).values()
    worths = [part for part in (100 * flats, 10 * sticks, cubes) if part]
    parts = list(map(str, worths))
    spoken, board = "What number do these blocks show?", on(blocks_of(number))
    if draw.level == 3:
        spoken, board = f"What number is {' plus '.join(parts)}?", on(None, f"{' + '.join(parts)} = ?")
    first = Line(
        f"A flat square is a hundred. We have {worth_of(flats, 'hundreds')}.",
        on(blocks_of(number, lit="hundreds", counted=flats)),
    )
    return full_question(
        draw.dice,
        "tens and ones",
        spoken,
        number,
        board,
        nudge=hint_from("start with the hundreds"),
        hints=(_IN_ORDER, hint_from("each place gets its own digit")),
        slips=place_slips(number),
        shows=showing("skip", first, Line("Now count on with the smaller blocks.", first.board)),
        step=SmallerStep(
            "Let's begin with the biggest blocks.",
            "What are just the flat squares worth?",
            100 * flats,
            on(blocks_of(100 * flats)),
            f"Now count on from {100 * flats}, with the smaller blocks.",
        ),
        worked=[
            first,
            Line(
                f"A long stick is a ten. With {worth_of(sticks, 'tens')}, we are at {number - cubes}.",
                on(blocks_of(number, lit="tens", counted=flats + sticks)),
            ),
            Line(
                f"Small cubes are ones. With {worth_of(cubes, 'ones')}, we end at {number}.",
                on(blocks_of(number, lit="ones", counted=flats + sticks + cubes)),
            ),
        ],
        sums=[Sum(so_far, "+", part) for so_far, part in zip(accumulate(worths), worths[1:], strict=False)],
        solved=settled(
            f"{number} is {in_places(number)}.", blocks_of(number), f"{' + '.join(parts)} = {number}"
        ),
    )


@maker("ten or a hundred more", ("ten more or less", "a hundred more or less", "either, in your head"))
def ten_or_a_hundred_more(draw: Draw) -> Question:
    places: list[DigitPlace] = ["tens", "hundreds"]
    place = draw.dice.choice(places) if draw.level == 3 else places[draw.level - 1]
    start = from_digits(draw.dice.randint(2, 6), draw.dice.randint(1, 8), draw.dice.randint(1, 8))
    way = draw.dice.choice([1, -1])
    change, digit = way * WORTH[place], digits_of(start)[place]
    fact, end = Sum(start, "+" if way > 0 else "-", WORTH[place]), start + change
    more = f"{WORTH[place]} {'more' if way > 0 else 'less'} than {start}"
    only = hint_from(f"only the {place} digit changes")
    lit = on(blocks_of(start, lit=place), fact.shown())
    has = Line(f"{start} has {worth_of(digit, place)}.", lit)
    move = f"{'Add' if way > 0 else 'Take away'} a {place[:-1]}"
    crossed = pile_of(start).but(crossed=tuple(int(each == place) for each in PLACES))
    piles = (pile_of(start), with_count(Pile(), place, 1)) if way > 0 else (crossed,)
    moved = on(Blocks(piles=piles, lit=place), fact.shown())
    return full_question(
        draw.dice,
        "tens and ones",
        f"What is {more}?",
        end,
        on(blocks_of(start) if draw.level < 3 else None, fact.shown()),
        nudge=hint_from(f"look at the {place}"),
        hints=(only, hint_from(f"{move.lower()}, and keep the rest")),
        slips=[
            (start - change, hint_from("more goes up, and less goes down", "went the wrong way")),
            *((start + way * worth, only.aimed_at("changed the wrong digit")) for worth in WORTH.values()),
        ],
        shows=showing(
            "build" if way > 0 else "cross", has, Line(f"{move}. The other blocks stay the same.", moved)
        ),
        step=SmallerStep(
            f"Let's think about just the {place}.",
            f"{has.text} {move}. How many {place} now?",
            digit + way,
            moved,
            "The other digits stay the same.",
        ),
        worked=[
            has,
            Line(f"{move}, and we have {worth_of(digit + way, place)}. Nothing else changes.", moved),
        ],
        sums=[fact],
        solved=settled(f"{more} is {end}.", blocks_of(end), fact.shown(end)),
    )


def _pair(draw: Draw) -> tuple[int, int, DigitPlace]:
    """The smaller number wins in a later place, to tempt a child who looks there first."""
    (low, high), (few, many) = sorted(draw.dice.sample(range(1, 6), 2)), (draw.dice.randint(0, 3), 8)
    many -= draw.dice.randint(0, 3)
    if draw.level == 1 or (draw.level == 3 and draw.dice.random() < 0.4):
        return from_digits(low, many, draw.dice.randint(1, 9)), from_digits(high, few, low), "hundreds"
    flats = draw.dice.randint(1, 5)
    if draw.dice.random() < 0.3:
        return from_digits(flats, few, low), from_digits(flats, few, high), "ones"
    return from_digits(flats, low, many), from_digits(flats, high, few), "tens"


@maker("compare hundreds", ("the hundreds differ", "the hundreds match", "choose the sign"))
def compare_hundreds(draw: Draw) -> Question:
    small, big, place = _pair(draw)
    left, right = draw.dice.sample([small, big], 2)
    relation = "greater" if left > right else "less"
    answer: int | str
    if draw.level == 3:
        spoken, answer = f"Is {left} greater than, less than, or equal to {right}?", relation
        words = f"{left} ? {right}"
        choices = SIGN_CHOICES
    else:
        wanted, answer = draw.dice.choice([("greater", big), ("less", small)])
        spoken, words = f"Which is {wanted}, {left} or {right}?", f"{left} or {right}"
        choices = to_tap([left, right])
    lit = on(blocks_of(left, right, lit=place), words)
    same = " and ".join(PLACES[: PLACES.index(place)])
    look = (
        f"The {same} match, so look at the {place}."
        if same
        else "Hundreds are worth the most. Look there first."
    )
    first, second = digits_of(left)[place], digits_of(right)[place]
    counts = f"The first number has {worth_of(first, place)}. The second has {worth_of(second, place)}."
    decides = hint_from(f"compare the {place} in each number", "compared the wrong place")
    wrong = [choice.value for choice in choices if choice.value != str(answer)]
    return full_question(
        draw.dice,
        "comparing",
        spoken,
        answer,
        on(blocks_of(left, right) if draw.level < 3 else None, words),
        nudge=hint_from("start with the hundreds"),
        hints=(hint_from("find the first place where they differ"), decides.aimed_at("")),
        slips=[(value, decides) for value in wrong],
        shows=showing("match", Line(look, lit)),
        step=SmallerStep(
            look,
            f"How many {place} does the first number have?",
            first,
            lit,
            f"Now check the other number's {place}.",
        ),
        worked=[
            Line(look, lit),
            Line(counts),
            Line(
                "The sign opens wide to the greater number.",
                on(lit.piece, f"{left} {COMPARING_SIGNS[relation]} {right}"),
            ),
        ],
        solved=settled(
            f"{left} is {relation} than {right}.", lit.piece, f"{left} {COMPARING_SIGNS[relation]} {right}"
        ),
        choices=choices,
    )
