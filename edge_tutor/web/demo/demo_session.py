"""The screen session of `edge-tutor demo`."""

from collections.abc import Callable
from itertools import islice
from typing import Any

from edge_tutor.audio.interface import Audio
from edge_tutor.classroom.sign_in import SignIn
from edge_tutor.config import bundled
from edge_tutor.dialogue.proofreading import checked_lesson
from edge_tutor.log.events import ChildSpoke, ChildTapped
from edge_tutor.reports.timing import spans
from edge_tutor.session.lesson_session import LessonSession
from edge_tutor.session.turn import Turn
from edge_tutor.session.tutor import Tutor
from edge_tutor.storage.children.child import Child
from edge_tutor.teaching.lesson import Lesson
from edge_tutor.web.demo.actor import Actor, Lines
from edge_tutor.web.screen import Screen
from edge_tutor.web.screen_session import ScreenSession


def demo_lesson() -> Lesson:
    return checked_lesson(bundled.BENCH / "demo.yaml")


class DemoSession(ScreenSession):
    def __init__(
        self,
        tutor: Tutor,
        screen: Screen,
        device: Audio | None,
        sign_in: SignIn,
        warn: Callable[[str], None],
        *,
        lines: Lines,
        synthesised: bool,
    ) -> None:
        super().__init__(tutor, screen, device, sign_in, warn)
        self._lines, self._synthesised = lines, synthesised

    def _library(self) -> dict[str, Lesson]:
        return {"demo": demo_lesson()}

    def _hello(self) -> dict[str, Any]:
        return super()._hello() | {"suggested": ["demo"], "demo": {"synthesised": self._synthesised}}

    def _session_for(self, child: Child, lesson: Lesson, audio: Audio) -> LessonSession:
        actor = Actor(audio, self._lines, self._is_acted)
        session = super()._session_for(child, lesson, actor)
        session.on_mark = self._show_race
        self._jobs.run("act", actor.act(session, lesson, self._log))
        return session

    async def _close_lesson(self) -> None:
        self._jobs.cancel("act")
        await super()._close_lesson()

    @property
    def _is_deaf(self) -> bool:
        return super()._is_deaf and not self._is_acted()

    def _is_acted(self) -> bool:
        return self._synthesised or not (self.device or self._browser.has_microphone)

    def _show_race(self, turn: Turn) -> None:
        is_a_tap, hearing = isinstance(turn.cue, ChildTapped), turn.hearing
        if not (is_a_tap or (hearing and not hearing.is_noise)):
            return
        # A room is watching, so it is shown only the words that were safe to log.
        spoken = (each for each in islice(turn.log, turn.log.start, None) if isinstance(each, ChildSpoke))
        self._screen.send(
            {
                "type": "race",
                "turn": turn.timer.began_at,
                "by": "tap" if is_a_tap else "actor" if self._is_acted() else "voice",
                "heard": next((each.text for each in spoken), None) or "",
                "spans": spans(turn.timer.marks),
                "first_sound_ms": turn.timer.marks.get("first_sound"),
                "was_foreseen": "branch" in turn.timer.marks,
            }
        )
