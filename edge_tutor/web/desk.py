"""One child's place: the page that is open, and the lesson on it. A lesson outlives its page."""

import asyncio
from collections.abc import Callable
from typing import Any

from edge_tutor.actions.lines import BUTTONS
from edge_tutor.engines.protocols import Audio
from edge_tutor.log.events import ChildTapped, Knowledge
from edge_tutor.log.trajectory import Trajectory, standing
from edge_tutor.log.view import View
from edge_tutor.runtime.conductor import Conductor
from edge_tutor.runtime.jobs import Jobs
from edge_tutor.runtime.library import all_lessons, own_lesson_files
from edge_tutor.runtime.sitting import Sitting
from edge_tutor.runtime.tutor import Tutor
from edge_tutor.settings import Turns
from edge_tutor.teaching.curriculum import shelf_of, suggested
from edge_tutor.teaching.learner import LASTING, Learner
from edge_tutor.teaching.lesson import Lesson
from edge_tutor.web.browser_audio import BrowserAudio
from edge_tutor.web.messages import FromPage, Microphone, Name, Played, Start, Talk, Tap

Outbox = asyncio.Queue[dict[str, Any] | bytes | None]  # None: another page has taken over


class Screen:
    """Sends to whichever page is open, if one is."""

    def __init__(self) -> None:
        self.outbox: Outbox | None = None

    def send(self, message: dict[str, Any] | bytes) -> None:
        if self.outbox:
            self.outbox.put_nowait(message)

    def draw(self, view: View) -> None:
        self.send({"type": "view", "view": view.model_dump(mode="json")})

    def notice(self, text: str) -> None:
        self.send({"type": "notice", "text": text})


class Desk:
    def __init__(
        self,
        tutor: Tutor,
        screen: Screen,
        device: Audio | None,
        new_sitting: Callable[[], Sitting],
        warn: Callable[[str], None],
        turns: Turns = "auto",
        knowledge: Knowledge | None = None,
    ) -> None:
        self._tutor, self._screen, self._device = tutor, screen, device
        self._new_sitting, self._warn, self._turns = new_sitting, warn, turns
        self._browser = BrowserAudio(screen.send)
        self._lessons: dict[str, Lesson] = {}
        self._conductor: Conductor | None = None
        self._log = Trajectory()
        self._knowledge = knowledge or Knowledge()  # for the menu, which so follows even a guest's lessons
        self._jobs = Jobs()

    def attach(self) -> Outbox:
        if self._screen.outbox:
            self._screen.outbox.put_nowait(None)
        if self._conductor:  # the page that was holding it cannot say that it let go
            self._conductor.hold_talk_button(is_held=False)
        outbox = self._screen.outbox = Outbox()
        self._lessons = all_lessons(self._warn)  # so a new file needs only a reload
        self._offer_lessons()
        self._screen.draw(self._conductor.view if self._conductor else View())
        return outbox

    def detach(self, outbox: Outbox) -> None:
        if outbox is self._screen.outbox:
            self._screen.outbox = None
            if self._conductor:
                self._conductor.hold_talk_button(is_held=False)
                self._conductor.tap(ChildTapped(control="pause"))

    def captured(self, pcm: bytes) -> None:
        self._browser.captured(pcm)

    async def receive(self, message: FromPage) -> None:
        if isinstance(message, Start | Tap | Name):
            self._jobs.cancel()
        match message:
            case Name() if not self._conductor or self._conductor.view.face == "resting":
                lesson = self._lessons.get(message.lesson)
                if name := lesson.title if lesson else BUTTONS.get(message.button):
                    self._jobs.run("name", self._tutor.announce(name, self._device or self._browser))
            case Start(lesson=name) if name in self._lessons and self._is_choosing:
                await self._close_lesson()
                audio, sitting = self._device or self._browser, self._new_sitting()
                self._log = sitting.log
                self._conductor = self._tutor.conductor(
                    self._lessons[name], sitting.log, audio, self._screen.draw, turns=self._turns
                )
                self._conductor.start(name, sitting.knowledge)
            case Tap(control="stop") if self._conductor and self._conductor.view.phase != "grown_up":
                await self.end_lesson()
            case Tap(control="word") if self._conductor:
                shown = {str(at): word.text for at, word in enumerate(self._conductor.view.board.words)}
                self._conductor.tap(ChildTapped(control="word", value=shown.get(message.value, "")))
            case Tap() if self._conductor:
                self._conductor.tap(ChildTapped(control=message.control, value=message.value))
            case Talk() if self._conductor:
                self._conductor.hold_talk_button(is_held=message.held)
            case Microphone():
                self._browser.set_microphone(message.rate)
            case Played():
                self._browser.played(message.clip)

    async def end_lesson(self) -> None:
        self._jobs.cancel()
        await self._close_lesson()
        self._offer_lessons()
        self._screen.draw(View())

    def _offer_lessons(self) -> None:
        own = own_lesson_files()
        cards = [
            {"id": name, "title": lesson.title, "picture": lesson.card, "shelf": shelf_of(lesson)}
            | {"grade": lesson.grade, "finished": name in self._knowledge.finished, "own": name in own}
            for name, lesson in self._lessons.items()
        ]
        audio, first = "device" if self._device else "browser", suggested(self._lessons, self._knowledge)
        self._screen.send({"type": "hello", "audio": audio, "lessons": cards, "suggested": first})

    @property
    def _is_choosing(self) -> bool:
        return not self._conductor or self._conductor.view.phase == "choosing"

    async def _close_lesson(self) -> None:
        conductor, self._conductor = self._conductor, None
        if conductor:
            await conductor.close()
            lasting = [event for event in standing(self._log) if event.type in LASTING]
            self._knowledge = Learner(self._knowledge).after(*reversed(lasting)).knowledge
