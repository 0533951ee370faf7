"""What makers for the youngest children share: a few numbers to tap, and help that is safe to give."""

from collections.abc import Mapping
from dataclasses import replace

from edge_tutor.english import capitalised, number_name, numbers_in, plural
from edge_tutor.log.view import Board, Choice
from edge_tutor.teaching.makers.maker import Draw
from edge_tutor.teaching.numbers import number_question
from edge_tutor.teaching.question import Hint, Line, Question

_CHOICES_SHOWN = 3  # four is a lot to look at, at this age


def some(count: int, thing: str) -> str:
    """For example, "one duck" and "three ducks"."""
    return f"{number_name(count)} {plural(thing, count)}"


def opening_with(number: int) -> str:
    return capitalised(number_name(number))


def are(count: int) -> str:
    return "is" if count == 1 else "are"


def number_in_level(draw: Draw, *ranges: tuple[int, int]) -> int:
    """`ranges` has the least and the most for each level."""
    return draw.dice.randint(*ranges[draw.level - 1])


def close_choices(draw: Draw, answer: int, trap: int | None = None, step: int = 1) -> tuple[Choice, ...]:
    """The answer and its neighbours. `trap` is what a usual mistake gives."""
    lowest = max(min(step, answer), answer - step * draw.dice.randrange(_CHOICES_SHOWN))
    values = {lowest + step * place for place in range(_CHOICES_SHOWN)} | ({trap} if trap else set())
    return tuple(Choice(value=str(value)) for value in sorted(values))


def small_question(
    draw: Draw, text: str, answer: int, board: Board, trap: int | None = None, step: int = 1
) -> Question:
    question = number_question(text, answer, board)
    return replace(question, board=board.but(choices=close_choices(draw, answer, trap, step)))


def slips(answer: int, hints: Mapping[int, Hint]) -> dict[str, Hint]:
    """A mistake can happen to give the right answer, and then it cannot be told from one."""
    return {str(wrong): hint for wrong, hint in hints.items() if wrong != answer and wrong >= 0}


def with_smaller_step(
    draw: Draw, question: Question, ask: str, answer: int, board: Board, after: str
) -> Question:
    """Unchanged if the step would tell the answer."""
    if int(question.answer) in (answer, *numbers_in(ask)):
        return question
    step = replace(small_question(draw, ask, answer, board), skill=question.skill, solved=Line(""))
    scaffold = (Line("Let's do a small part first."), Line(ask, step.board))
    return replace(question, scaffold=scaffold, step=step, after_step=after)


def with_picture_help(question: Question, lead: str, ask: str, board: Board) -> Question:
    """A third rung that asks the same thing of a plainer picture."""
    shown = board.but(choices=question.board.choices)
    return replace(question, scaffold=(Line(lead, shown), Line(ask, shown)))
