"""Questions whose answer is a number, before anything is known of how it is reached."""

import random
from collections.abc import Iterable, Sequence

from edge_tutor.english.numbers import number_name
from edge_tutor.english.text import capitalised, plural
from edge_tutor.screen.view import Board, Choice, Group
from edge_tutor.teaching.pictures import PICTURES
from edge_tutor.teaching.question import Line, Question, Tip, as_words, hint_from, to_tap

CHOICES_SHOWN = 4
MOST_IN_A_GROUP = 20
_MOST_COUNTED_ALOUD = 12


def choices_around(answer: int, seed: str) -> tuple[Choice, ...]:
    """A run of numbers, with the answer as likely in one place as in another."""
    lowest = max(0, answer - random.Random(seed).randrange(CHOICES_SHOWN))
    return to_tap(range(lowest, lowest + CHOICES_SHOWN))


def group_of(thing: str, count: int) -> Group:
    return Group(name=plural(thing), picture=PICTURES[thing], count=count)


def numbered(groups: Sequence[Group]) -> tuple[Group, ...]:
    """The groups with one count running through them all."""
    result, first = [], 1
    for group in groups:
        result.append(group.but(numbered=True, first_number=first))
        first += group.count - group.crossed
    return tuple(result)


def counting(numbers: Iterable[int]) -> str:
    """A count to say aloud. A long one gives only its ends."""
    names = [number_name(number) for number in numbers]
    if len(names) > _MOST_COUNTED_ALOUD:
        names = [*names[:3], f"and on to {names[-1]}"]
    return f"{capitalised(', '.join(names))}." if names else "There are none."


def counting_to(last: int, after: int = 0) -> str:
    return counting(range(after + 1, last + 1))


def miscounts(thing: str, answer: int) -> dict[str, Tip]:
    skipped = Tip(f"Touch each {thing} as you count, so none can hide.", f"touch each {thing} while counting")
    return {
        str(answer + 1): hint_from(f"count each {thing} just once", "counted twice"),
        str(answer - 1): skipped.aimed_at("skipped some"),
    }


def number_question(text: str, answer: int, board: Board) -> Question:
    solved = board.but(groups=numbered(board.groups), pointed=None)
    return Question(
        kind="number",
        spoken=text,
        answer=str(answer),
        board=board.but(choices=choices_around(answer, text)),
        solved=Line("", solved),
        hints=(
            Tip("Think about what the question asks you to find.", "think about what the question asks"),
            Tip("Your fingers can help you work it out.", "use your fingers"),
        ),
        worked=(
            Line(f"The answer is {number_name(answer)}.", solved.but(words=as_words(str(answer), "right"))),
        ),
    )


def counting_question(text: str, thing: str, answer: int) -> Question:
    """How many things are in one group."""
    question = number_question(text, answer, Board(groups=(group_of(thing, answer),)))
    counted = Line(counting_to(answer), question.solved.board)
    total = f"{capitalised(number_name(answer))} {plural(thing, answer)}."
    touch = Tip(f"Touch each {thing} as you count.", f"touch each {thing} while counting")
    return question.but(
        skill="counting",
        solved=question.solved._replace(text=total),
        hints=(touch, Tip("Start at the top, and count along each row.", "count along each row")),
        mistakes=miscounts(thing, answer),
        worked=(counted, Line(total)),
    )
