"""Works out the picture, the likely mistakes and each rung of help for a sum."""

from collections.abc import Sequence
from dataclasses import replace

from edge_tutor.english.numbers import number_name as name
from edge_tutor.english.numbers import numbers_in
from edge_tutor.english.text import capitalised, plural
from edge_tutor.screen.view import Board, Group
from edge_tutor.teaching.numbers import (
    MOST_IN_A_GROUP,
    counting,
    counting_to,
    group_of,
    miscounts,
    number_question,
    numbered,
)
from edge_tutor.teaching.question import Line, Question, Tip, as_words, hint_from
from edge_tutor.teaching.sums import Sum

_MOST_GROUPS = 6
_MOST_THINGS = 40
_SKILLS = {"+": "adding", "-": "taking away", "x": "times"}
_TOOK_AWAY = Tip(
    "Plus means we put the groups together.", "plus means put the groups together", "took away instead"
)
_ADDED = Tip("Take away means some are gone.", "take away means some go", "added instead")


def sum_question(fact: Sum, things: Sequence[str], text: str | None = None, *, twin: bool = True) -> Question:
    """`things` names the picture to count, and a second one for the second number if they differ."""
    board = Board(words=as_words(fact.shown()), groups=_groups(fact, things))
    question = number_question(text or f"What is {fact.spoken}?", fact.result, board)
    solved = Line(
        f"{capitalised(fact.spoken)} is {name(fact.result)}.",
        board.but(words=as_words(fact.shown(fact.result), "right"), groups=numbered(board.groups)),
    )
    question = question.but(skill=_SKILLS[fact.sign], solved=solved, worked=(solved,))
    if twin:
        question = question.but(twin=sum_question(_twin(fact), things, twin=False))
    if fact.sign == "x":
        question = _multiplying(question, fact)
    elif not board.groups:
        question = _by_tens_and_ones(question, fact)
    else:
        question = (_adding if fact.sign == "+" else _taking_away)(question, fact, things[0])
    # A slip can land on the right answer, as with what went away in 12 - 6.
    return question.but(mistakes={k: v for k, v in question.mistakes.items() if k != question.answer})


def _groups(fact: Sum, things: Sequence[str]) -> tuple[Group, ...]:
    first, second = things[0], things[-1]
    if max(fact.left, fact.right) > MOST_IN_A_GROUP:
        return ()
    if fact.sign == "+":
        return group_of(first, fact.left), group_of(second, fact.right)
    if fact.sign == "-":
        return (group_of(first, fact.left).but(crossed=fact.right),)
    fits = fact.left <= _MOST_GROUPS and fact.result <= _MOST_THINGS
    return (group_of(second, fact.right),) * fact.left if fits else ()


def _twin(fact: Sum) -> Sum:
    """A neighbour with another answer, and no harder where that can be had."""
    if fact.sign == "-":
        return replace(fact, left=fact.left + (-1 if fact.result > 1 else 1))
    return replace(fact, left=fact.left + (-1 if fact.left > 2 else 1))


def _with_step(question: Question, lead: str, ask: str, answer: int, board: Board, after: str) -> Question:
    if int(question.answer) in (answer, *numbers_in(ask)):
        return question
    step = number_question(ask, answer, board)
    step = step.but(skill=question.skill, solved=Line(""))
    return question.but(scaffold=(Line(lead), Line(ask, step.board)), step=step, after_step=after)


def _adding(question: Question, fact: Sum, thing: str) -> Question:
    big, small = max(fact.left, fact.right), min(fact.left, fact.right)
    board = question.board.but(choices=())
    groups = numbered(board.groups)
    both = hint_from("count both groups together")
    count_on = Tip(f"Start at {name(big)}, and count on.", f"start at {name(big)} and count on")
    question = question.but(
        hints=(count_on, both) if big > 4 else (both, count_on),
        mistakes={
            str(abs(fact.left - fact.right)): _TOOK_AWAY,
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
    if big < 10 < fact.result:
        return _with_step(
            question,
            "Let's fill a ten first.",
            f"How many more does {name(big)} need to make ten?",
            10 - big,
            Board(words=as_words(f"{big} + ? = 10"), groups=(bigger,), framed=True),
            f"So we have a full ten, and {name(fact.result - 10)} left over.",
        )
    if small > 1:
        return _with_step(
            question,
            "Let's take a smaller step.",
            f"What is {name(big)} and just one more?",
            big + 1,
            Board(words=as_words(Sum(big, "+", 1).shown()), groups=(bigger, bigger.but(count=1))),
            f"Now count on from {name(big + 1)}, with the rest.",
        )
    return _with_step(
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
            str(fact.left + fact.right): _ADDED,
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
    if fact.right < 2:
        return question
    first = Sum(fact.left, "-", 1)
    return _with_step(
        question,
        "Let's take a smaller step.",
        f"What is {first.spoken}?",
        first.result,
        Board(words=as_words(first.shown()), groups=(board.groups[0].but(crossed=1),)),
        f"Now count back from {name(first.result)}, for the rest.",
    )


def _multiplying(question: Question, fact: Sum) -> Question:
    size = name(fact.right)
    groups = hint_from(f"each group has {size}, so add {size} for every group")
    a_group_off = hint_from("keep track of the groups on your fingers", "a group off")
    steps = counting(fact.right * times for times in range(1, min(fact.left, 1000) + 1))
    question = question.but(
        hints=(Tip(f"Count up in steps of {size}.", f"count up in steps of {size}"), groups),
        mistakes={
            **dict.fromkeys(
                (str(fact.result + off) for off in (fact.left, -fact.left, fact.right, -fact.right)),
                a_group_off,
            ),
            str(fact.left + fact.right): groups.aimed_at("added instead"),
        },
        worked=(Line(f"Count in steps of {size}. {steps}"), question.solved),
    )
    if fact.left < 2:
        return question
    fewer = Sum(fact.left - 1, "x", fact.right)
    board = Board(words=as_words(fewer.shown()), groups=question.board.groups[:-1])
    ask = f"What is {fewer.spoken}?"
    return _with_step(question, "Let's try fewer groups.", ask, fewer.result, board, f"Now add {size} more.")


def _column_slips(fact: Sum) -> dict[str, Tip]:
    top, bottom = fact.left % 10, fact.right % 10
    if fact.sign == "+":
        carry = hint_from("check if the ones make a new ten", "forgot to carry")
        dropped = {str(fact.result - 10): carry} if top + bottom >= 10 else {}
        return {str(abs(fact.left - fact.right)): _TOOK_AWAY, **dropped}
    trade = hint_from("trade a ten for ones first", "took smaller from larger")
    turned = {str(fact.result + 2 * (bottom - top)): trade} if top < bottom else {}
    return {str(fact.left + fact.right): _ADDED, **turned}


def _by_tens_and_ones(question: Question, fact: Sum) -> Question:
    ones = fact.right % 10
    first = Sum(fact.left, fact.sign, fact.right - ones)
    split = Tip("Work with the tens first, and then the ones.", "do the tens first, then the ones")
    question = question.but(hints=(split,), mistakes=_column_slips(fact))
    if not (ones and first.right):
        return question
    rest = f"Now {'add' if fact.sign == '+' else 'take away'} the other {name(ones)}."
    worked = (Line(f"{capitalised(first.spoken)} is {name(first.result)}."), Line(rest), question.solved)
    board = Board(words=as_words(first.shown()))
    ask = f"What is {first.spoken}?"
    return _with_step(question.but(worked=worked), "The tens come first.", ask, first.result, board, rest)
