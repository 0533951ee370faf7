"""The questions that the tutor could not answer. Their words are only ever read from the log."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from edge_tutor.log import events as log
from edge_tutor.storage.children.child import Child
from edge_tutor.storage.children.summary import Summary
from edge_tutor.storage.store import Store

_BEFORE = "SELECT event FROM events WHERE sitting = ? AND position < ? ORDER BY position DESC"
_ENDS_THE_SEARCH = (log.ScreenChanged, log.TutorSpoke, log.TurnTimed)  # erased words give way to the screen


class KeptQuestion(NamedTuple):
    child: Child
    lesson: Summary
    position: int  # of its `QuestionKept`
    text: str


def kept_questions(store: Store, lessons: Iterable[tuple[Child, Summary]]) -> Iterator[KeptQuestion]:
    """The newest first. Each is read only when it is asked for."""
    with_some = [(child, lesson) for child, lesson in lessons if lesson.questions_kept]
    for child, lesson in sorted(with_some, key=lambda each: -each[1].begun):
        for position in reversed(lesson.questions_kept):
            if text := _words_before(store, lesson.sitting, position):
                yield KeptQuestion(child, lesson, position, text)


def _words_before(store: Store, sitting: str, position: int) -> str | None:
    for (text,) in store.database.execute(_BEFORE, (sitting, position)):
        event = store.parsed(log.EVENT_CODEC.validate_json, text)
        if isinstance(event, log.ChildSpoke):
            return event.text
        if isinstance(event, _ENDS_THE_SEARCH):
            break
    return None
