"""Leaves a private disclosure out of the stored log, which a teacher or a parent can read."""

from collections.abc import Callable, Mapping

from edge_tutor.log import events as log
from edge_tutor.log.erasure import BACK_TO_THE_LESSON, plain_cue

_TELLS_NOTHING = (log.Paused, log.Resumed, log.LessonEnded)


class PrivacyFilter:
    def __init__(
        self, record: Callable[[log.Event], None], overwrite: Callable[[Mapping[int, log.Event]], None]
    ) -> None:
        self._record, self._overwrite = record, overwrite
        self._stored_at: dict[int, int] = {}  # by position in the lesson
        self._seen = 0
        self._is_off = False
        self._caption = ""  # the last that was left out
        self._in_a_row = 0  # events recorded since one was left out
        self._cue: tuple[int, log.Event] | None = None  # left out, unless it leads back to the lesson

    def erase(self, replacements: Mapping[int, log.Event]) -> None:
        self._overwrite(
            {self._stored_at[at]: each for at, each in replacements.items() if at in self._stored_at}
        )

    def record(self, event: log.Event) -> None:
        at, self._seen = self._seen, self._seen + 1
        if isinstance(event, (log.OffTheRecord, *BACK_TO_THE_LESSON)):
            self._is_off = isinstance(event, log.OffTheRecord)
            if self._cue and not self._is_off:
                cue_at, cue = self._cue
                is_withheld = isinstance(cue, log.ChildSpoke) and not cue.text
                self._store(cue_at, plain_cue(event) if is_withheld else cue)
            self._cue = None
        if isinstance(event, log.ScreenChanged):  # a caption stays up after its line has ended
            is_left_over = self._is_off or event.view.caption == self._caption
            self._caption = event.view.caption if is_left_over else ""
            event = event.but(view=event.view.but(caption="")) if is_left_over else event
        if isinstance(event, log.TurnReopened):
            event = event.but(voids=min(event.voids, self._in_a_row))
        if not self._is_off:
            self._store(at, event)
        elif isinstance(event, _TELLS_NOTHING):
            self._store(at, log.Paused() if isinstance(event, log.Paused) else event)
        else:
            self._in_a_row = 0
            if isinstance(event, log.ChildSpoke | log.ChildTapped):
                self._cue = at, event

    def _store(self, at: int, event: log.Event) -> None:
        self._stored_at[at] = len(self._stored_at)
        self._in_a_row += 1
        self._record(event)
