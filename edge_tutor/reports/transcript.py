"""A stored lesson as a teacher reads it: who said what, and how each answer was marked."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from edge_tutor.log import events as log
from edge_tutor.log.doubts import doubted_marks
from edge_tutor.log.erasure import without_restricted_turns
from edge_tutor.reports.thinking import NOTED, note_on
from edge_tutor.storage.store import Correction, Store

_SHOWN = ("question_opened", "tutor_spoke", "child_spoke", "child_tapped", "graded", *NOTED)
_MARK_A_DISCLOSURE = ("judged", "help_given", "nudged")
_TAPS = {"help": "asks for help", "repeat": "asks to hear it again", "pause": "takes a break"}


class TranscriptLine(NamedTuple):
    kind: Literal["question", "tutor", "child", "deed", "mark", "note"]
    text: str
    position: int = 0
    graded: log.Graded | None = None
    correction: Correction | None = None
    is_in_doubt: bool = False


def transcript(store: Store, sitting: str) -> list[TranscriptLine]:
    lines: list[TranscriptLine] = []
    for line in _lines(store, sitting):
        if line.kind == "tutor" and lines and lines[-1].kind == "tutor":
            line = line._replace(text=f"{lines.pop().text} {line.text}")
        lines.append(line)
    return lines


def _lines(store: Store, sitting: str) -> Iterator[TranscriptLine]:
    corrections = store.corrections(sitting)
    events = store.standing(sitting, (*_SHOWN, *_MARK_A_DISCLOSURE))
    in_doubt, has_words = set(doubted_marks(events).values()), False
    for position, event in without_restricted_turns(events).items():
        match event:
            case log.QuestionOpened(skill=skill) if skill or event.twin:
                yield TranscriptLine("question", event.text)
            case log.TutorSpoke() if event.text:
                yield TranscriptLine("tutor", event.text + "\N{HORIZONTAL ELLIPSIS}" * event.interrupted)
            case log.ChildSpoke() if event.text:
                yield TranscriptLine("child", event.text)
            case log.ChildSpoke():
                yield TranscriptLine("deed", "speaks (words not kept)")
            case log.ChildTapped(control="built"):
                yield TranscriptLine("deed", f"builds {event.value}")
            case log.ChildTapped(control="choice" | "word"):
                yield TranscriptLine("deed", f"taps {event.value}")
            case log.ChildTapped() if event.control in _TAPS:
                yield TranscriptLine("deed", _TAPS[event.control])
            case log.Graded():
                correction = corrections.get(position)
                yield TranscriptLine("mark", event.answer, position, event, correction, position in in_doubt)
            case log.QuestionKept() if not has_words:  # they were erased, and this would show where
                pass
            case _ if note := note_on(event):
                yield TranscriptLine("note", note, position)
        if isinstance(event, log.ChildSpoke | log.TutorSpoke):
            has_words = isinstance(event, log.ChildSpoke)
