"""The help for a sum that is not done by counting things: big numbers, times and dividing."""

from edge_tutor.english.numbers import number_name as name
from edge_tutor.english.numbers import numbers_in
from edge_tutor.english.text import words
from edge_tutor.screen.view import Board
from edge_tutor.teaching.numbers import counting, number_question
from edge_tutor.teaching.question import Line, Question, Tip, as_words, hint_from
from edge_tutor.teaching.splitting import splits
from edge_tutor.teaching.sums import Sum

TOOK_AWAY = Tip(
    "Plus means we put the groups together.", "plus means put the groups together", "took away instead"
)
ADDED = Tip("Take away means some are gone.", "take away means some go", "added instead")

_MOST_STEPS_COUNTED = 10


def holds_number(text: str, number: int) -> bool:
    """Even as a word of a longer name: "twenty four" holds four."""
    return number in numbers_in(text) or f" {name(number)} " in f" {' '.join(words(text))} "


def with_first_step(
    question: Question, lead: str, ask: str, answer: int, board: Board, after: str
) -> Question:
    """Unchanged if it has a step already, or if this one would give the answer away."""
    if question.step or str(answer) == question.answer or holds_number(ask, int(question.answer)):
        return question
    step = number_question(ask, answer, board).but(skill=question.skill, solved=Line(""))
    return question.but(scaffold=(Line(lead), Line(ask, step.board)), step=step, after_step=after)


def with_split_step(question: Question, fact: Sum) -> Question:
    """A split whose way back can be said comes before one whose way back would be passed over."""
    answer = int(question.answer)
    for lead, first, after, _ in sorted(splits(fact), key=lambda split: holds_number(split.after, answer)):
        board = Board(words=as_words(first.shown()))
        question = with_first_step(question, lead, f"What is {first.in_digits}?", first.result, board, after)
    return question


def working_of(fact: Sum) -> tuple[Line, ...]:
    """All but the last line, which gives the result."""
    if not (split := next(splits(fact), None)):
        return ()
    first = split.first
    done = Line(f"{first.in_digits} is {first.result}.", Board(words=as_words(first.shown(first.result))))
    return Line(split.lead), done, *(Line(text) for text in (split.after, split.finish) if text)


def _in_steps(size: int, count: int) -> str:
    return f"Count in steps of {name(size)}. {counting(size * times for times in range(1, count + 1))}"


def multiplying(question: Question, fact: Sum) -> Question:
    size = name(fact.right)
    groups = hint_from(f"each group has {size}, so add {size} for every group")
    a_group_off = hint_from("keep track of the groups on your fingers", "a group off")
    in_steps = Tip(f"Count up in steps of {size}.", f"count up in steps of {size}")
    is_small = max(fact.left, fact.right) <= _MOST_STEPS_COUNTED
    working = (Line(_in_steps(fact.right, fact.left)),) if is_small else working_of(fact)
    question = question.but(
        hints=(in_steps, groups) if is_small else (hint_from("start from a smaller fact that you know"),),
        mistakes={
            **dict.fromkeys(
                (str(fact.result + off) for off in (fact.left, -fact.left, fact.right, -fact.right)),
                a_group_off,
            ),
            str(fact.left + fact.right): groups.aimed_at("added instead"),
        },
        worked=(*working, question.solved),
    )
    if fact.left < 2 or not question.board.groups:
        return question
    fewer = Sum(fact.left - 1, "x", fact.right)
    board = Board(words=as_words(fewer.shown()), groups=question.board.groups[:-1])
    ask, after = f"What is {fewer.spoken}?", f"Now add {size} more."
    return with_first_step(question, "Let's try fewer groups.", ask, fewer.result, board, after)


def dividing(question: Question, fact: Sum) -> Question:
    check = hint_from("multiply your answer back to check it", "a group off")
    back = Line(f"{fact.result} times {fact.right} makes {fact.left}.")
    steps = Line(f"{_in_steps(fact.right, fact.result)} That took {fact.result}.")
    working = (steps,) if 1 < fact.result <= _MOST_STEPS_COUNTED else working_of(fact)
    return question.but(
        hints=(
            Tip(f"Think how many groups of {fact.right} would make {fact.left}."),
            hint_from("think of a times fact with that total"),
        ),
        mistakes={
            **{str(fact.result + off): check for off in (1, -1) if fact.result + off > 0},
            str(abs(fact.left - fact.right)): hint_from(
                "split it all into equal groups", "took away instead"
            ),
        },
        worked=(*working, back, question.solved),
    )


def by_tens_and_ones(question: Question, fact: Sum) -> Question:
    split = Tip("Work with the tens first, and then the ones.", "do the tens first, then the ones")
    if min(fact.left, fact.right) < 10:
        split = hint_from(f"start at the bigger number and count {'on' if fact.sign == '+' else 'back'}")
    elif not (fact.left % 10 or fact.right % 10):
        split = hint_from("think of each number as some tens")
    return question.but(
        hints=(split,), mistakes=_column_slips(fact), worked=(*working_of(fact), question.solved)
    )


def _column_slips(fact: Sum) -> dict[str, Tip]:
    top, bottom = fact.left % 10, fact.right % 10
    if fact.sign == "+":
        carry = hint_from("check if the ones make a new ten", "forgot to carry")
        dropped = {str(fact.result - 10): carry} if top + bottom >= 10 else {}
        return {str(abs(fact.left - fact.right)): TOOK_AWAY, **dropped}
    trade = hint_from("trade a ten for ones first", "took smaller from larger")
    turned = {str(fact.result + 2 * (bottom - top)): trade} if top < bottom else {}
    return {str(fact.left + fact.right): ADDED, **turned}
