"""Stories of one or two steps. They count stickers, so that any picture makes sense in them."""

from typing import NamedTuple

from edge_tutor.screen.view import Board
from edge_tutor.teaching.makers.maker import Draw, maker
from edge_tutor.teaching.makers.maths.big_sums import column_question, column_sum
from edge_tutor.teaching.makers.maths.boards import on, pictured, settled
from edge_tutor.teaching.makers.maths.dividing import divided
from edge_tutor.teaching.makers.maths.places import blocks_of
from edge_tutor.teaching.makers.maths.posing import SmallerStep, full_question
from edge_tutor.teaching.makers.maths.times import array_of
from edge_tutor.teaching.makers.maths.wording import CHILDREN
from edge_tutor.teaching.question import Line, Question, Tip, hint_from, showing
from edge_tutor.teaching.sums import Sign, Sum

_KINDS = ("stickers", "cards", "stamps")
_FAIR_SHARES = (  # packs, how many in each, and friends
    (3, 4, 2), (4, 5, 2), (2, 6, 3), (4, 6, 3), (2, 9, 3), (3, 8, 4), (2, 10, 4), (5, 8, 4), (3, 10, 5),
)  # fmt: skip


class _Story(NamedTuple):
    sign: Sign
    text: str
    reason: str  # why that is the sum to do


_PLAIN = (
    _Story(
        "+", "{who} has {a} {things}, and gets {b} more. How many does {who} have now?", "more came, so add"
    ),
    _Story(
        "+",
        "{who} has {a} {things}. {friend} has {b}. How many do they have together?",
        "join both sets, so add",
    ),
    _Story("-", "{who} has {a} {things}, and gives {b} away. How many are left?", "some went, so take away"),
)
_WITH_A_TWIST = (
    _Story(
        "-",
        "{who} has {a} {things}. {friend} has {b}. How many more does {who} have?",
        "take away to find the gap between them",
    ),
    _Story(
        "-",
        "{who} wants {a} {things}, and has {b} so far. How many more are needed?",
        "take what we have from what we want",
    ),
    _Story(
        "+",
        "{who} gave away {b} {things}, and has {a} left. How many were there at first?",
        "add back the ones that went",
    ),
)


def _cast(draw: Draw) -> tuple[str, str, str]:
    who, friend = draw.dice.sample(CHILDREN, 2)
    return who, friend, f"{draw.thing} {draw.dice.choice(_KINDS)}"


@maker("number story", ("get more or give away", "with a trade", "compare, or find the start"))
def number_story(draw: Draw) -> Question:
    story = draw.dice.choice(_WITH_A_TWIST if draw.level == 3 else _PLAIN)
    fact = column_sum(draw, story.sign, 2, trades=int(draw.level == 2))
    who, friend, things = _cast(draw)
    spoken = story.text.format(who=who, friend=friend, things=things, a=fact.left, b=fact.right)
    question = column_question(draw, fact)
    reason, choices = hint_from(story.reason), question.board.choices
    chosen = Line(reason.line, question.board)
    other_way = fact.left + fact.right if story.sign == "-" else abs(fact.left - fact.right)
    # The numbers stay in sight, but choosing the sign is the child's work.
    numbers = pictured(f"{fact.left} and {fact.right}", draw.thing).but(choices=choices)
    aimed = {} if other_way == fact.result else {str(other_way): reason.aimed_at("chose the wrong sum")}
    return question.asked_as(spoken).but(
        board=numbers,
        nudge=hint_from("picture the story, then choose add or take away"),
        hints=(reason, question.hints[0]),
        mistakes={**question.mistakes, **aimed},
        shows=showing("build", chosen),
        scaffold=(Line(f"The story asks for {fact.in_digits}."), *question.scaffold) if question.step else (),
        worked=(Line(reason.line, question.board.but(choices=())), *question.worked),
    )


class _Calculation(NamedTuple):
    said: str  # as "4 times 5"
    written: str  # with a question mark for the result
    result: int


def _calculation(fact: Sum) -> _Calculation:
    return _Calculation(fact.in_digits, fact.shown(), fact.result)


def _two_steps(
    draw: Draw,
    spoken: str,
    first: _Calculation,
    second: _Calculation,
    *,
    aim: str,
    then: str,
    start: Board,
    other_way: int,
) -> Question:
    """`aim` is what the first step finds, and `then` is what to do with that."""
    opening = Line(f"First find {aim}.", on(start.piece, first.written))
    found = Line(
        f"That is {first.said}, which makes {first.result}.",
        on(start.piece, first.written.replace("?", str(first.result))),
    )
    onward = Line(f"Now {then}.", on(blocks_of(first.result), second.written))
    again = hint_from("check each step with care", "slipped in a step")
    return full_question(
        draw.dice,
        "numbers",
        spoken,
        second.result,
        start,
        nudge=hint_from("take the story a step at a time"),
        hints=(
            Tip(opening.text, "work out the first part by itself"),
            hint_from("use your first answer in the second step"),
        ),
        slips=[
            (first.result, hint_from("that is the first step, so keep going", "stopped after one step")),
            (other_way, hint_from("think what happens last in the story", "chose the wrong sum")),
            (second.result + (10 if second.result > 10 else 1), again),
            (second.result - 1, again),
        ],
        shows=showing("split", opening, found, onward),
        step=SmallerStep(
            opening.text, f"What is {first.said}?", first.result, on(start.piece, first.written), onward.text
        ),
        worked=[opening, found, onward],
        solved=settled(
            f"{second.said} is {second.result}.",
            blocks_of(second.result),
            second.written.replace("?", str(second.result)),
        ),
    )


@maker("two step story", ("with tens", "with any numbers to 100"))
def two_step_story(draw: Draw) -> Question:
    who, friend, things = _cast(draw)
    had = draw.dice.randint(31, 55)
    got, gave = draw.dice.sample((10, 20, 30) if draw.level == 1 else range(11, 29), 2)
    gets, gives = f"gets {got} more", f"gives {gave} to {friend}"
    if draw.dice.random() < 0.5:
        first, told, aim = Sum(had, "+", got), (gets, gives), f"how many there are with {got} more"
        second, then = Sum(first.result, "-", gave), f"take away the {gave} given to {friend}"
    else:
        first, told, aim = Sum(had, "-", gave), (gives, gets), f"how many are left when {gave} go"
        second, then = Sum(first.result, "+", got), f"add the {got} new {things.split()[-1]}"
    spoken = f"{who} has {had} {things}, and {told[0]}. Then {who} {told[1]}. How many does {who} have now?"
    start = on(blocks_of(had), f"{first.shown().removesuffix(' = ?')} {second.shown().split(' ', 1)[1]}")
    other_way = 2 * first.result - second.result
    return _two_steps(
        draw,
        spoken,
        _calculation(first),
        _calculation(second),
        aim=aim,
        then=then,
        start=start,
        other_way=other_way,
    )


@maker("times story", ("multiply, then add", "multiply, then take away", "multiply, then share"))
def times_story(draw: Draw) -> Question:
    who, friend, things = _cast(draw)
    packs, size, extra = draw.dice.randint(3, 6), draw.dice.randint(3, 6), draw.dice.randint(2, 7)
    total, kind = packs * size, things.split()[-1]
    if draw.level == 3:
        packs, size, extra = draw.dice.choice(_FAIR_SHARES)
        total = packs * size
        ending = (
            f"{who} gives them all to {extra} friends to share equally. How many {kind} does each friend get?"
        )
        second = _Calculation(f"{total} divided by {extra}", divided(total, extra), total // extra)
        then, other_way = "share them equally among the friends", total - extra
    elif draw.level == 2:
        ending = f"{who} gives {extra} {kind} to {friend}. How many {kind} does {who} have left?"
        second = _calculation(Sum(total, "-", extra))
        then = f"take away the {extra} given to {friend}"
        other_way = total + extra
    else:
        ending = f"{friend} gives {who} {extra} more {kind}. How many {kind} does {who} have now?"
        second = _calculation(Sum(total, "+", extra))
        then = f"add the {extra} from {friend}"
        other_way = total - extra
    fact = Sum(packs, "x", size)
    return _two_steps(
        draw,
        f"{who} has {packs} packs, with {size} {things} in each. {ending}",
        _calculation(fact),
        second,
        aim="how many are in all the packs",
        then=then,
        start=on(array_of(fact, draw.thing).but(ringed=packs)),
        other_way=other_way,
    )
