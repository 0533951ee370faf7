"""The lessons that the benchmark's child takes, and what the child is said to have done before."""

from datetime import date
from itertools import cycle, islice

from edge_tutor import bundled
from edge_tutor.actions.proofreading import checked_lesson
from edge_tutor.log.events import Knowledge, Skill
from edge_tutor.runtime.library import all_lessons
from edge_tutor.teaching.items import question_for
from edge_tutor.teaching.lesson import Lesson

_NOT_DUE_FOR_DAYS = 30  # a review would ask for more than a digit


def sums(questions: int) -> Lesson:
    """As long as the run, so that a late turn has the whole lesson behind it."""
    lesson = checked_lesson(bundled.BENCH / "lesson.yaml")
    return lesson.model_copy(update={"items": tuple(islice(cycle(lesson.items), questions + 1))})


def with_choices(lesson: Lesson) -> Lesson:
    items = (
        item.model_copy(update={"choices": tuple(str(int(item.answer or 0) + by) for by in (-1, 0, 1))})
        for item in lesson.items
    )
    return lesson.model_copy(update={"items": tuple(items)})


def a_years_knowledge() -> Knowledge:
    """Of a child who has finished every lesson, which is the most that the tutor ever recalls."""
    lessons, due = all_lessons(lambda text: None), date.today().toordinal() + _NOT_DUE_FOR_DAYS
    asked = [question_for(item, 0) for lesson in lessons.values() for item in lesson.items if item.recipe]
    known = Skill(known=0.99, last=("right",) * 3, rest=_NOT_DUE_FOR_DAYS, due=due)
    return Knowledge(
        skills={question.goal: known.but(recipe=question.recipe) for question in asked},
        levels=dict.fromkeys(lessons, 1),
        finished=tuple(lessons),
    )
