"""Finds the grade to start at: climbs while the child is right, then makes sure of the last grade passed."""

from collections.abc import Mapping

from edge_tutor.teaching.lesson import GRADES, Grade, Lesson

_ENOUGH = 2  # right answers to be sure of a grade, or misses to stop at it


def next_in_placement(lesson: Lesson, results: Mapping[int, bool]) -> int | Grade:
    """The position of the item to ask, or else the grade. `results` holds those asked, by position."""
    items = {grade: [at for at, item in enumerate(lesson.items) if item.grade == grade] for grade in GRADES}
    grades = [grade for grade in GRADES if items[grade]]

    def count(grade: Grade, outcome: bool | None) -> int:
        return sum(results.get(at) is outcome for at in items[grade])

    def is_too_hard(grade: Grade) -> bool:
        return count(grade, False) >= _ENOUGH or not (count(grade, True) or count(grade, None))

    ceiling = next((at for at, grade in enumerate(grades) if is_too_hard(grade)), len(grades))
    untried = [grade for grade in grades[:ceiling] if not count(grade, True)]
    unsure = [grade for grade in grades[:ceiling][-1:] if count(grade, True) < _ENOUGH]
    waiting = (at for grade in (*untried, *unsure) for at in items[grade] if at not in results)
    return next(waiting, grades[min(ceiling, len(grades) - 1)])
