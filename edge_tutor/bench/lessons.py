"""The lessons that the benchmark's child takes."""

from itertools import cycle, islice

from edge_tutor.config import bundled
from edge_tutor.dialogue.proofreading import checked_lesson
from edge_tutor.teaching.lesson import Lesson


def as_written() -> Lesson:
    return checked_lesson(bundled.BENCH / "lesson.yaml")


def sums(questions: int) -> Lesson:
    """As long as the run, so that a late turn has the whole lesson behind it."""
    lesson = as_written()
    return lesson.model_copy(update={"items": tuple(islice(cycle(lesson.items), questions + 1))})


def with_choices(lesson: Lesson) -> Lesson:
    items = (
        item.model_copy(update={"choices": tuple(str(int(item.answer or 0) + by) for by in (-1, 0, 1))})
        for item in lesson.items
    )
    return lesson.model_copy(update={"items": tuple(items)})
