"""Leaves out of the stored log what a parent who may be the source of harm must not find."""

from collections.abc import Callable, Mapping

from edge_tutor.log import events as log

_BACK_TO_THE_LESSON = (log.Graded, log.HelpGiven, log.QuestionOpened)
_TELLS_NOTHING = (log.Paused, log.Resumed, log.LessonEnded)


class Discretion:
    def __init__(
        self, record: Callable[[log.Event], None], overwrite: Callable[[Mapping[int, log.Event]], None]
    ) -> None:
        self._record, self._overwrite = record, overwrite
        self._stored_at: list[int | None] = []  # for each event of the lesson
        self._stored = 0
        self._is_off = False
        self._caption = ""  # the last that was left out
        self._in_a_row = 0  # events recorded since one was left out

    def erase(self, replacements: Mapping[int, log.Event]) -> None:
        places = ((self._stored_at[at], event) for at, event in replacements.items())
        self._overwrite({at: event for at, event in places if at is not None})

    def record(self, event: log.Event) -> None:
        if isinstance(event, (log.OffTheRecord, *_BACK_TO_THE_LESSON)):
            self._is_off = isinstance(event, log.OffTheRecord)
        if isinstance(event, log.ScreenChanged):  # a caption stays up after its line has ended
            is_left_over = self._is_off or event.view.caption == self._caption
            self._caption = event.view.caption if is_left_over else ""
            event = event.but(view=event.view.but(caption="")) if is_left_over else event
        if self._is_off and not isinstance(event, _TELLS_NOTHING):
            self._in_a_row = 0
            self._stored_at.append(None)
            return
        if isinstance(event, log.TurnReopened):
            event = event.but(voids=min(event.voids, self._in_a_row))
        self._in_a_row += 1
        self._stored_at.append(self._stored)
        self._stored += 1
        self._record(event)
