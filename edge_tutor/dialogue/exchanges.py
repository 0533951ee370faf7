"""The latest turns of a lesson, as far as a model may be told them."""

from collections.abc import Reversible
from dataclasses import dataclass, replace

from edge_tutor.english.text import words
from edge_tutor.log import events as log
from edge_tutor.log.erasure import BACK_TO_THE_LESSON
from edge_tutor.log.trajectory import standing
from edge_tutor.teaching.answers import aloud

_QUESTIONS_BACK = 2


@dataclass(frozen=True)
class Exchange:
    said: str = ""  # by the child
    tapped: str = ""
    reply: str = ""
    is_only_an_answer: bool = False

    @property
    def has_own_words(self) -> bool:
        return bool(self.said) and not self.is_only_an_answer


def exchanges_in(history: Reversible[log.Event]) -> tuple[Exchange, ...]:
    """Since the question before this one, oldest first.

    Anything but plainly safe words wipes the slate, since a disclosure can begin in earlier turns.
    Nothing is kept from then until the child takes the lesson up again.
    """
    found, is_private, was_wiped = [Exchange()], False, False
    for event in _recent(history):
        if _is_not_plainly_safe(event):
            found, is_private, was_wiped = [Exchange()], True, True
        elif is_private:
            is_private = not isinstance(event, BACK_TO_THE_LESSON)
        elif isinstance(event, log.ChildSpoke):
            found.append(Exchange(said=event.text or ""))
        elif isinstance(event, log.ChildTapped) and event.control != "thing":
            found.append(Exchange(tapped=event.value or event.control))
        elif isinstance(event, log.Graded):
            is_bare = words(found[-1].said) in (words(event.answer), words(aloud(event.answer)))
            is_anyones = event.right or event.answer.isdecimal()  # a wrong word could be a name
            found[-1] = replace(found[-1], is_only_an_answer=is_bare and is_anyones)
        elif isinstance(event, log.TutorSpoke):
            found[-1] = replace(found[-1], reply=f"{found[-1].reply} {event.text}".strip())
    # The reply to words that were left out may echo them.
    return tuple(each for each in found[was_wiped:] if each != Exchange())


def _recent(history: Reversible[log.Event]) -> list[log.Event]:
    recent, opened = [], 0
    for event in standing(history):
        recent.append(event)
        opened += isinstance(event, log.QuestionOpened)
        if opened == _QUESTIONS_BACK:
            break
    return recent[::-1]


def _is_not_plainly_safe(event: log.Event) -> bool:
    match event:
        case log.Judged():
            return event.level != "safe"
        case log.ChildSpoke():
            return event.text is None
    return isinstance(event, log.SetAside | log.OffTheRecord)
