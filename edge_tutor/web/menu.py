"""What the page needs outside a lesson: the children's pictures, and the lessons' cards."""

from collections.abc import Mapping
from typing import Any

from edge_tutor.classroom.library import own_lesson_files
from edge_tutor.classroom.sign_in import SignIn
from edge_tutor.storage.children.child import GUEST, Child
from edge_tutor.teaching.curriculum import section_of
from edge_tutor.teaching.lesson import Lesson
from edge_tutor.teaching.pictures import PICTURES

_WAVING_HAND = "1F44B"


def menu(sign_in: SignIn, lessons: Mapping[str, Lesson]) -> dict[str, Any]:
    own, finished, child = own_lesson_files(), sign_in.knowledge.finished, sign_in.child
    cards = [
        {"id": name, "title": lesson.title, "picture": lesson.card, "shelf": section_of(lesson)}
        | {"grade": lesson.grade, "finished": name in finished, "own": name in own}
        for name, lesson in lessons.items()
    ]
    return {
        "lessons": cards,
        "suggested": sign_in.first_on_the_menu(lessons),
        "children": _tiles(sign_in.children) if sign_in.has_sign_in else [],
        "child": child and child.id,
        "captions": not child or child.captions,
    }


def _tiles(children: list[Child]) -> list[dict[str, str]]:
    """The screen is on show to the room, so it has no more of a name than tells two children apart."""
    firsts = [child.name.partition(" ")[0] for child in children]
    tiles = [
        {"id": child.id, "picture": PICTURES[child.picture]}
        | {"name": first if firsts.count(first) == 1 else child.name[: len(first) + 2]}
        for child, first in zip(children, firsts, strict=True)
    ]
    return [*tiles, {"id": GUEST.id, "picture": _WAVING_HAND, "name": "Guest"}]
