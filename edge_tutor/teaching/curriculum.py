"""The order of the lessons, and where in it a child should go next."""

from collections.abc import Mapping
from typing import Literal, get_args

from edge_tutor.log.events import Knowledge
from edge_tutor.teaching.lesson import GRADES, Lesson

LibrarySection = Literal["maths", "reading", "stories"]


def section_of(lesson: Lesson) -> LibrarySection:
    return "stories" if lesson.is_a_story else lesson.about


def in_teaching_order(lessons: Mapping[str, Lesson]) -> dict[str, Lesson]:
    """By grade, each after all that it needs. Those in a circle of needs come last in their grade."""
    rounds: dict[str, int] = {}
    for number in range(len(lessons)):
        ready = [
            name
            for name, lesson in lessons.items()
            if name not in rounds and all(need in rounds or need not in lessons for need in lesson.needs)
        ]
        if not ready:
            break
        rounds |= dict.fromkeys(ready, number)
    names = sorted(
        lessons, key=lambda name: (_rank(lessons[name].grade), rounds.get(name, len(lessons)), name)
    )
    return {name: lessons[name] for name in names}


def suggested(lessons: Mapping[str, Lesson], knowledge: Knowledge) -> list[str]:
    """One from each section, of lessons that are in teaching order."""
    return [name for section in get_args(LibrarySection) if (name := _next_on(section, lessons, knowledge))]


def _next_on(section: LibrarySection, lessons: Mapping[str, Lesson], knowledge: Knowledge) -> str | None:
    here = {name: lesson for name, lesson in lessons.items() if section_of(lesson) == section}
    if knowledge.stuck_in in here and (back := [n for n in here[knowledge.stuck_in].needs if n in lessons]):
        return back[0]
    finished = [name for name in knowledge.finished if name in here]
    if not finished and (placements := [name for name, lesson in here.items() if lesson.placement]):
        return placements[0]

    def is_behind_them(name: str) -> bool:
        if name not in lessons or name in knowledge.finished:
            return True
        return _rank(lessons[name].grade) < _rank(knowledge.placed.get(lessons[name].about, GRADES[0]))

    ready = [
        name for name, each in here.items() if not each.placement and all(map(is_behind_them, each.needs))
    ]
    unread = [name for name in reversed(ready) if name not in finished]
    ahead = [name for name in ready if not is_behind_them(name)]
    return next(iter(ahead or unread or [name for name in finished if name in ready]), None)


def _rank(grade: str | None) -> int:
    """A lesson with no grade is on nobody's path."""
    return next((rank for rank, each in enumerate(GRADES) if each == grade), -1)
