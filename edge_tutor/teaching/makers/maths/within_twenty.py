"""Adding and taking away within twenty: by hopping, on a double ten frame, and by way of ten."""

from dataclasses import replace

from edge_tutor.screen.pieces import TenFrame
from edge_tutor.screen.view import Board
from edge_tutor.teaching.makers.maker import Draw, maker
from edge_tutor.teaching.makers.maths.boards import on, settled_sum
from edge_tutor.teaching.makers.maths.hops import hopping
from edge_tutor.teaching.makers.maths.posing import bare_question, with_showing, with_step
from edge_tutor.teaching.question import Line, Question, Tip, hint_from
from edge_tutor.teaching.sums import Sum

_FULL_FRAME = hint_from("remember to count the full frame too", "forgot the ten")


def framed(written: str, filled: int, added: int = 0, crossed: int = 0) -> Board:
    frame = TenFrame(cells=20 if filled + added > 10 else 10, filled=filled, added=added, crossed=crossed)
    return on(frame, written)


def _on_frames(fact: Sum) -> Question:
    if fact.sign == "+":
        skill, board = "adding", framed(fact.shown(), fact.left, fact.right)
        slips = {
            fact.result - 1: hint_from("count on from the first new dot", "counted the starting number"),
            fact.result - 10: _FULL_FRAME,
            fact.result + 1: hint_from("count each dot just once", "counted twice"),
            fact.left - fact.right: hint_from("plus means put them together", "took away instead"),
        }
    else:
        skill, board = "taking away", framed(fact.shown(), fact.left, crossed=fact.right)
        slips = {
            fact.result + 1: hint_from("skip every dot that is crossed out", "counted the crossed out"),
            fact.left + fact.right: hint_from("take away means some go", "added instead"),
            fact.result - 10: _FULL_FRAME,
            fact.result - 1: hint_from("touch each dot that is left", "skipped some"),
        }
    return bare_question(f"What is {fact.in_digits}?", fact.result, board, skill, slips).but(
        solved=settled_sum(fact, board),
        nudge=hint_from("look at both frames"),
    )


def _keeping_the_ten(fact: Sum) -> Question:
    """The ten is untouched: 13 + 4 is like 3 + 4."""
    question, ones = _on_frames(fact), replace(fact, left=fact.left - 10)
    is_adding = fact.sign == "+"
    small = framed(ones.shown(), ones.left, ones.right * is_adding, ones.right * (not is_adding))
    split = Line(f"{fact.left} is a full ten and {ones.left} more.", framed(f"10 + {ones.left}", fact.left))
    question = question.but(
        hints=(
            Tip("The full frame stays the same. Work with the other frame.", "work with the second frame"),
            Tip(f"Think of {ones.in_digits}. Then put the ten back."),
        ),
        worked=(
            split,
            Line(f"Keep the ten safe. {ones.in_digits} is {ones.result}.", small),
            question.solved._replace(text=f"Put the ten back. Ten and {ones.result} make {fact.result}."),
        ),
    )
    rest = Line(f"The full frame stays. In the other frame, work out {ones.in_digits}.")
    question = with_showing(question, "split", split, rest)
    ask = f"What is {ones.in_digits}?"
    return with_step(question, "Let's hide the full frame.", ask, ones.result, small, "Now put the ten back.")


def _up_through_ten(fact: Sum) -> Question:
    question, need, rest = _on_frames(fact), 10 - fact.left, fact.result - 10
    fill = Line(
        f"{fact.left} needs {need} more to make ten. Take {need} from the {fact.right}.",
        framed(f"{fact.left} + {need} = 10", fact.left, need),
    )
    spill = Line(f"That leaves {rest} for the next frame.", framed(f"10 + {rest} = ?", fact.left, fact.right))
    question = question.but(
        hints=(
            Tip("A full frame is ten. See how many spill into the next.", "start at ten and count on"),
            hint_from("make a ten first, then add the rest"),
        ),
        worked=(
            fill,
            spill,
            question.solved._replace(text=f"Ten and {rest} make {fact.result}."),
            question.solved,
        ),
    )
    return with_step(
        with_showing(question, "split", fill, spill),
        "Let's fill a ten first.",
        f"How many more does {fact.left} need to make ten?",
        need,
        framed(f"{fact.left} + ? = 10", fact.left),
        f"Take {need} from the {fact.right}. Now we have ten, and {rest} more.",
    )


def _down_through_ten(fact: Sum) -> Question:
    question, ones, rest = _on_frames(fact), fact.left - 10, 10 - fact.result
    to_ten = Sum(fact.left, "-", ones)
    first = Line(f"First take away {ones}, to get down to ten.", framed(to_ten.shown(10), fact.left, 0, ones))
    then = Line(
        f"We must take {fact.right} in all, so take {rest} more from the ten.",
        framed(Sum(10, "-", rest).shown(), 10, crossed=rest),
    )
    turned = hint_from("take some from the full frame too", "took smaller from larger")
    question = question.but(
        hints=(
            hint_from("get down to ten first, then take the rest"),
            hint_from("count what is not crossed out"),
        ),
        mistakes={**question.mistakes, str(10 + rest): turned},
        worked=(first, then, Line(f"That leaves {fact.result}."), question.solved),
    )
    return with_step(
        with_showing(question, "cross", first, then),
        "Let's stop at ten on the way down.",
        f"How many must we take from {fact.left} to leave ten?",
        ones,
        framed(str(fact.left), fact.left),
        f"Now take {rest} more from the ten.",
    )


@maker("add within twenty", ("counting on up to 4", "a teen and some ones", "making a ten"))
def add_within_twenty(draw: Draw) -> Question:
    pick = draw.dice.randint
    if draw.level == 1:
        return hopping(Sum(pick(7, 16), "+", pick(2, 4)))
    if draw.level == 2:
        left = pick(11, 16)
        return _keeping_the_ten(Sum(left, "+", pick(2, 19 - left)))
    left = pick(7, 9)
    return _up_through_ten(Sum(left, "+", pick(12 - left, left)))


@maker("take away within twenty", ("counting back up to 4", "ones from a teen", "down through ten"))
def take_away_within_twenty(draw: Draw) -> Question:
    pick = draw.dice.randint
    if draw.level == 1:
        return hopping(Sum(pick(11, 20), "-", pick(2, 4)))
    if draw.level == 2:
        left = pick(14, 19)
        return _keeping_the_ten(Sum(left, "-", pick(2, left - 11)))
    left = pick(11, 16)
    return _down_through_ten(Sum(left, "-", pick(left - 9, 9)))
