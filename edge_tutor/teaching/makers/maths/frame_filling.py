"""Building a number by tapping dots into a frame."""

from typing import Literal

from edge_tutor.english.numbers import number_name as name
from edge_tutor.screen.pieces import TenFrame
from edge_tutor.screen.view import Board
from edge_tutor.teaching.makers.maker import Draw, maker
from edge_tutor.teaching.makers.maths.parts_of_numbers import missing_part
from edge_tutor.teaching.makers.maths.wording import some
from edge_tutor.teaching.makers.maths.wrong_answers import mistakes_from
from edge_tutor.teaching.numbers import counting_to
from edge_tutor.teaching.question import Line, Question, as_words, hint_from, showing

_CELLS: tuple[Literal[5, 10, 20], ...] = (5, 10, 20)


@maker("add some dots", ("up to 5", "up to 10", "from ten to a teen"))
def add_some_dots(draw: Draw) -> Question:
    whole = draw.number((3, 5), (6, 10), (11, 19))
    part = 10 if whole > 10 else draw.dice.randint(max(1, whole - 5), whole - 1)
    more, frame = whole - part, TenFrame(cells=_CELLS[draw.level - 1], filled=part)
    board = Board(words=as_words(f"{part} + ? = {whole}"), piece=frame.but(is_task=True))
    done = board.but(piece=frame.but(added=more, numbered="all"))
    text = f"We have {some(part, 'dot')}. Tap in more dots, to make {name(whole)}."
    question = missing_part(draw, text, whole, part, board, done)
    stop = f"stop when you say {name(whole)}"
    counted = board.but(piece=frame.but(is_task=True, numbered="all"))
    too_few, too_many = hint_from("count all the dots, then add more", "too few"), hint_from(stop, "too many")
    return question.but(
        board=board,
        by_touch=True,
        nudge=hint_from(f"count on from {name(part)} as you tap"),
        hints=(hint_from(stop), hint_from("count the old dots and the new dots")),
        mistakes=mistakes_from(
            more, {n: too_few if n < more else too_many for n in range(frame.cells - part + 1)}
        ),
        shows=showing("build", Line(f"The next dot will make {name(part + 1)}. Count as you tap.", counted)),
        scaffold=(
            Line("Tap an empty space for each number that I say.", counted),
            Line(f"{counting_to(whole, after=part)} Then tap the tick."),
        ),
        worked=(
            Line(f"I start at {name(part)}, and count on as I add dots.", board.but(piece=frame)),
            Line(counting_to(whole, after=part), done),
            question.solved,
        ),
    )
