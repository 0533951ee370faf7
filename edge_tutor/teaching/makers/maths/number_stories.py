"""Stories of one or two steps. They count stickers, so that any picture makes sense in them."""

from edge_tutor.screen.view import Board
from edge_tutor.teaching.makers.maker import Draw, maker
from edge_tutor.teaching.makers.maths.big_sums import column_question, column_sum
from edge_tutor.teaching.makers.maths.boards import on, pictured
from edge_tutor.teaching.makers.maths.times import array_of
from edge_tutor.teaching.makers.maths.wording import CHILDREN
from edge_tutor.teaching.makers.maths.wrong_answers import mixed_choices
from edge_tutor.teaching.question import Question, offering
from edge_tutor.teaching.sums import Sign, Sum
from edge_tutor.teaching.word_problems.posing import story_question, told_as

_KINDS = ("stickers", "cards", "stamps")
_FAIR_SHARES = (  # packs, how many in each, and friends
    (3, 4, 2), (4, 5, 2), (2, 6, 3), (4, 6, 3), (2, 9, 3), (3, 8, 4), (2, 10, 4), (5, 8, 4), (3, 10, 5),
)  # fmt: skip


_PLAIN: tuple[tuple[Sign, str], ...] = (
    ("+", "{who} has {a} {things}, and gets {b} more. How many does {who} have now?"),
    ("+", "{who} has {a} {things}. {friend} has {b}. How many do they have together?"),
    ("-", "{who} has {a} {things}, and gives {b} away. How many are left?"),
)
_WITH_A_TWIST: tuple[tuple[Sign, str], ...] = (
    ("-", "{who} has {a} {things}. {friend} has {b}. How many more does {who} have?"),
    ("-", "{who} wants {a} {things}, and has {b} so far. How many more are needed?"),
    ("+", "{who} gave away {b} {things}, and has {a} left. How many were there at first?"),
    ("-", "{who} got {b} more {things}, and now has {a}. How many were there at first?"),
    ("+", "{who} has {a} {things}. That is {b} fewer than {friend}. How many does {friend} have?"),
)


def _cast(draw: Draw) -> tuple[str, str, str]:
    who, friend = draw.dice.sample(CHILDREN, 2)
    return who, friend, f"{draw.thing} {draw.dice.choice(_KINDS)}"


@maker("number story", ("get more or give away", "with a trade", "compare, or find the start"))
def number_story(draw: Draw) -> Question:
    sign, story = draw.dice.choice(_WITH_A_TWIST if draw.level == 3 else _PLAIN)
    fact = column_sum(draw, sign, 2, trades=int(draw.level == 2))
    who, friend, things = _cast(draw)
    spoken = story.format(who=who, friend=friend, things=things, a=fact.left, b=fact.right)
    question = column_question(draw, fact)
    # The numbers stay in sight, but choosing the sign is the child's work.
    numbers = pictured(f"{fact.left} and {fact.right}", draw.thing).but(choices=question.board.choices)
    return told_as(question.but(board=numbers), spoken, with_model=True)


def _two_steps(draw: Draw, spoken: str, sums: tuple[Sum, Sum], board: Board) -> Question:
    question = story_question(spoken, sums)
    choices = mixed_choices(question.answer, question.mistakes, str(draw.dice.random()))
    question = question.but(board=board.but(choices=choices))
    return question.but(
        shows={how: offering(question.board, lines) for how, lines in question.shows.items()},
        relation=offering(question.board, question.relation),
    )


@maker("two step story", ("with tens", "with any numbers to 100"))
def two_step_story(draw: Draw) -> Question:
    who, friend, things = _cast(draw)
    got, gave = draw.dice.sample((10, 20, 30) if draw.level == 1 else range(11, 29), 2)
    had, is_given_first = draw.dice.randint(31, 55), draw.dice.random() < 0.5
    gets, gives = f"gets {got} more", f"gives {gave} to {friend}"
    if is_given_first:
        told, sums = (gives, gets), (Sum(had, "-", gave), Sum(had - gave, "+", got))
    else:
        told, sums = (gets, gives), (Sum(had, "+", got), Sum(had + got, "-", gave))
    spoken = f"{who} has {had} {things}, and {told[0]}. Then {who} {told[1]}. How many does {who} have now?"
    return _two_steps(draw, spoken, sums, pictured(f"{had}, {sums[0].right} and {sums[1].right}", draw.thing))


@maker("times story", ("multiply, then add", "multiply, then take away", "multiply, then share"))
def times_story(draw: Draw) -> Question:
    who, friend, things = _cast(draw)
    packs, size, extra = draw.dice.randint(3, 6), draw.dice.randint(3, 6), draw.dice.randint(2, 7)
    kind = things.split()[-1]
    if draw.level == 3:
        packs, size, extra = draw.dice.choice(_FAIR_SHARES)
        ending = (
            f"{who} gives them all to {extra} friends to share equally. How many {kind} does each friend get?"
        )
    elif draw.level == 2:
        ending = f"{who} gives {extra} {kind} to {friend}. How many {kind} does {who} have left?"
    else:
        ending = f"{friend} gives {who} {extra} more {kind}. How many {kind} does {who} have now?"
    fact = Sum(packs, "x", size)
    signs: tuple[Sign, ...] = ("+", "-", "/")
    then = Sum(fact.result, draw.by_level(*signs), extra)
    spoken = f"{who} has {packs} packs, with {size} {things} in each. {ending}"
    return _two_steps(draw, spoken, (fact, then), on(array_of(fact, draw.thing).but(ringed=packs)))
