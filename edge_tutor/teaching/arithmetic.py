"""Works out the picture, the likely mistakes and each rung of help for a sum."""

from collections.abc import Sequence
from dataclasses import replace

from edge_tutor.english.numbers import number_name as name
from edge_tutor.english.text import capitalised, plural
from edge_tutor.screen.view import Board, Group
from edge_tutor.teaching.calculating import (
    ADDED,
    TOOK_AWAY,
    by_tens_and_ones,
    dividing,
    multiplying,
    with_first_step,
    with_split_step,
)
from edge_tutor.teaching.numbers import (
    MOST_IN_A_GROUP,
    counting_to,
    group_of,
    miscounts,
    number_question,
    numbered,
)
from edge_tutor.teaching.question import Line, Question, Tip, as_words, hint_from
from edge_tutor.teaching.sums import Sum

SKILL_BY_SIGN = {"+": "adding", "-": "taking away", "x": "times", "/": "dividing"}

_MOST_GROUPS = 6
_MOST_THINGS = 40


def sum_question(fact: Sum, things: Sequence[str], text: str | None = None, *, twin: bool = True) -> Question:
    """`things` names the picture to count, and another for the second number. A division must be exact."""
    board = Board(words=as_words(fact.shown()), groups=_groups(fact, things))
    question = number_question(text or f"What is {fact.spoken}?", fact.result, board)
    solved = Line(
        f"{capitalised(fact.spoken)} is {name(fact.result)}.",
        board.but(words=as_words(fact.shown(fact.result), "right"), groups=numbered(board.groups)),
    )
    question = question.but(skill=SKILL_BY_SIGN[fact.sign], solved=solved, worked=(solved,))
    if twin:
        question = question.but(twin=sum_question(_twin(fact), things, twin=False))
    if fact.sign in ("x", "/"):
        question = (multiplying if fact.sign == "x" else dividing)(question, fact)
    elif not board.groups:
        question = by_tens_and_ones(question, fact)
    else:
        question = (_adding if fact.sign == "+" else _taking_away)(question, fact, things[0])
    question = with_split_step(question, fact)
    # A slip can land on the right answer, as with what went away in 12 - 6.
    return question.but(mistakes={k: v for k, v in question.mistakes.items() if k != question.answer})


def _groups(fact: Sum, things: Sequence[str]) -> tuple[Group, ...]:
    if not things or fact.sign == "/" or max(fact.left, fact.right) > MOST_IN_A_GROUP:
        return ()
    first, second = things[0], things[-1]
    if fact.sign == "+":
        return group_of(first, fact.left), group_of(second, fact.right)
    if fact.sign == "-":
        return (group_of(first, fact.left).but(crossed=fact.right),)
    fits = fact.left <= _MOST_GROUPS and fact.result <= _MOST_THINGS
    return (group_of(second, fact.right),) * fact.left if fits else ()


def _twin(fact: Sum) -> Sum:
    """A neighbour with another answer, and no harder where that can be had."""
    if fact.sign == "/":
        return replace(fact, left=fact.left + (-fact.right if fact.result > 2 else fact.right))
    if fact.sign == "-":
        return replace(fact, left=fact.left + (-1 if fact.result > 1 else 1))
    return replace(fact, left=fact.left + (-1 if fact.left > 2 else 1))


def _adding(question: Question, fact: Sum, thing: str) -> Question:
    big, small = max(fact.left, fact.right), min(fact.left, fact.right)
    board = question.board.but(choices=())
    groups = numbered(board.groups)
    both = hint_from("count both groups together")
    count_on = Tip(f"Start at {name(big)}, and count on.", f"start at {name(big)} and count on")
    question = question.but(
        hints=(count_on, both) if big > 4 else (both, count_on),
        mistakes={
            str(abs(fact.left - fact.right)): TOOK_AWAY,
            **miscounts(thing, fact.result),
            **dict.fromkeys((str(fact.left), str(fact.right)), both.aimed_at("gave a single group")),
        },
        worked=(
            Line(
                f"First this group. {counting_to(fact.left)}",
                board.but(groups=(groups[0], board.groups[1]), pointed="group:0"),
            ),
            Line(
                f"Now the rest. {counting_to(fact.result, after=fact.left)}",
                board.but(groups=groups, pointed="group:1"),
            ),
            question.solved,
        ),
    )
    bigger = board.groups[fact.right > fact.left]
    if small >= 10:  # too many to count on
        return question
    if big < 10 < fact.result:
        return with_first_step(
            question,
            "Let's fill a ten first.",
            f"How many more does {name(big)} need to make ten?",
            10 - big,
            Board(words=as_words(f"{big} + ? = 10"), groups=(bigger,), framed=True),
            f"So we have a full ten, and {name(fact.result - 10)} left over.",
        )
    if small > 1:
        return with_first_step(
            question,
            "Let's take a smaller step.",
            f"What is {name(big)} and just one more?",
            big + 1,
            Board(words=as_words(Sum(big, "+", 1).shown()), groups=(bigger, bigger.but(count=1))),
            f"Now count on from {name(big + 1)}, with the rest.",
        )
    return with_first_step(
        question,
        "Let's take a smaller step.",
        f"How many {bigger.name} are in just this group?",
        big,
        Board(groups=(bigger,)),
        f"Now think: which number comes after {name(big)}?",
    )


def _taking_away(question: Question, fact: Sum, thing: str) -> Question:
    board = question.board.but(choices=())
    left = Tip(f"Count only the {plural(thing)} that are left.", f"count only the {plural(thing)} left")
    question = question.but(
        hints=(
            left,
            Tip(f"Start at {name(fact.left)}, and count back.", f"count back from {name(fact.left)}"),
        ),
        mistakes={
            **miscounts(thing, fact.result),
            str(fact.left + fact.right): ADDED,
            str(fact.right): Tip(
                "That many went away. How many stayed?", "count the ones that stayed", "gave what went away"
            ),
            **dict.fromkeys(
                (str(fact.left), str(fact.result + 1)),
                hint_from("skip what is crossed out", "counted the crossed out"),
            ),
        },
        worked=(
            Line(f"We had {name(fact.left)}, and we took away {name(fact.right)}.", board),
            Line(
                f"Count what is left. {counting_to(fact.result)}",
                board.but(groups=numbered(board.groups)),
            ),
            question.solved,
        ),
    )
    if fact.right >= 10:  # too many to count back
        return question
    if fact.right == 1:
        whole = Board(groups=(board.groups[0].but(crossed=0),))
        ask, after = (
            f"How many {plural(thing)} do we start with?",
            "Now think: which number comes just before?",
        )
        return with_first_step(question, "Let's take a smaller step.", ask, fact.left, whole, after)
    if not fact.right:
        return question
    if fact.result < 10 < fact.left:
        ones = fact.left - 10
        question = with_first_step(
            question,
            "Let's go back to ten first.",
            f"How many must we take from {name(fact.left)} to leave ten?",
            ones,
            Board(
                words=as_words(f"{fact.left} \N{MINUS SIGN} ? = 10"),
                groups=(board.groups[0].but(crossed=0),),
                framed=True,
            ),
            f"Now take the other {name(fact.right - ones)} from the ten.",
        )
    first = Sum(fact.left, "-", 1)
    return with_first_step(
        question,
        "Let's take a smaller step.",
        f"What is {first.spoken}?",
        first.result,
        Board(words=as_words(first.shown()), groups=(board.groups[0].but(crossed=1),)),
        f"Now count back from {name(first.result)}, for the rest.",
    )
