"""One child's place: who is there, the open page, and the lesson on it. A lesson outlives its page."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import Any

from edge_tutor.actions.lines import BUTTONS, ENOUGH, HELLO, YOUR_TURN_NOW
from edge_tutor.classroom.child import GUEST, Child
from edge_tutor.engines.protocols import Audio
from edge_tutor.log.events import ChildTapped
from edge_tutor.log.trajectory import Trajectory
from edge_tutor.log.view import View
from edge_tutor.runtime.conductor import Conductor
from edge_tutor.runtime.jobs import Jobs
from edge_tutor.runtime.library import all_lessons
from edge_tutor.runtime.sitting import Seat
from edge_tutor.runtime.tutor import Tutor
from edge_tutor.teaching.lesson import Lesson
from edge_tutor.teaching.progress import Progress
from edge_tutor.web.bookmark import THE_DEVICE, Bookmark
from edge_tutor.web.browser_audio import BrowserAudio
from edge_tutor.web.claim import Claim
from edge_tutor.web.menu import menu
from edge_tutor.web.messages import FromPage, Microphone, Name, Played, SignIn, Start, Talk, Tap
from edge_tutor.web.screen import Outbox, Screen

_SIGN_OUT_AFTER_S = 180.0  # left alone outside a lesson; the next child must not work under this one's name
_RETRY_EVERY_S = 5.0
_CALLS, _BETWEEN_CALLS_S = 4, 3.0
_TIME_IS_UP = View(phase="finished", caption=ENOUGH[0])


class Desk:
    def __init__(
        self, tutor: Tutor, screen: Screen, device: Audio | None, seat: Seat, warn: Callable[[str], None]
    ) -> None:
        self.tutor, self.seat, self.device = tutor, seat, device
        self._screen, self._warn, self.notices = screen, warn, screen.notices
        self.alerts, self.alert = screen.alerts, screen.alert
        self._browser = BrowserAudio(screen.send)
        self._lessons: dict[str, Lesson] = {}
        self._conductor: Conductor | None = None
        self._log = Trajectory()
        self._view = self._home
        self._speed = seat.settings.voice_speed
        self._changing = asyncio.Lock()  # the child, the lesson or the records
        self._jobs = Jobs()
        self.claim, self._lesson_id = Claim(), ""
        self._cut_short: Bookmark | None = None
        self.on_change: Callable[[Bookmark], None] = lambda bookmark: None

    def is_free_for(self, place: str, *, is_next: bool = True) -> bool:
        """Whether a screen may have the tutor, without taking it from a child."""
        has_a_page = self._screen.outbox is not None
        return self.claim.yields_to(place, self._view.phase, has_a_page=has_a_page, is_next=is_next)

    async def move_to(self, place: str) -> None:
        if place != self.claim.place:
            was_calling = self._view.phase == "grown_up"
            self.claim, self._cut_short = Claim(place, is_new=True), None
            self._screen.dismiss()
            await self._sign_in(None)
            if was_calling:
                self._call_a_grown_up()

    def say_it_is_their_turn(self) -> None:
        if not self.is_teaching:
            self._say(f"{YOUR_TURN_NOW} {BUTTONS['who']}" if self._view.phase == "who" else YOUR_TURN_NOW)

    def recall(self, bookmark: Bookmark) -> None:
        """After a crash. The lesson carries on once its page is back."""
        self.claim = Claim(bookmark.place, is_new=True)
        self.seat.sign_in(bookmark.child)
        self._view = self._home
        self._suit_the_child()
        if bookmark.phase == "grown_up":
            self._call_a_grown_up()
        elif bookmark.phase == "lesson":
            self._cut_short = bookmark

    def attach(self) -> Outbox:
        self._screen.dismiss()
        if self._conductor:  # the page that was holding it cannot say that it let go
            self._conductor.hold_talk_button(is_held=False)
        outbox = self._screen.open()
        self._lessons = self._library()  # so a new file needs only a reload
        self.refresh()
        if (left := self._cut_short) and left.lesson in self._lessons:
            self._jobs.run("carry on", self._start(left.lesson, left.item))
        elif self._view.phase == "grown_up" and not self._conductor:
            self._call_a_grown_up()  # this page may not have heard it
        self._cut_short = None
        return outbox

    def is_on(self, outbox: Outbox | None) -> bool:
        return outbox is not None and outbox is self._screen.outbox

    def detach(self, outbox: Outbox) -> None:
        if self.is_on(outbox):
            self._screen.outbox = None
            if self._conductor:
                self._conductor.hold_talk_button(is_held=False)
                self._conductor.tap(ChildTapped(control="pause"))

    def hold_on(self) -> None:
        if self._conductor:
            self._conductor.hold_on()

    def captured(self, pcm: bytes) -> None:
        self._browser.captured(pcm)

    def refresh(self) -> None:
        """The roster or the records may have changed."""
        self.seat.save()
        self.seat.reread()
        if self._screen.outbox:
            self._screen.send(self._hello())
        self._draw(self._home if self._view.phase in ("who", "menu") else self._view)
        self._mind_the_seat()

    async def receive(self, message: FromPage) -> None:
        if isinstance(message, Start | Tap | Name | SignIn):
            self._jobs.cancel("say")
            self.claim.used()
            self._mind_the_seat()
        is_held_for_an_adult = self._view.phase == "grown_up"
        match message:
            case Name() if self._view.face == "resting":
                lesson = self._lessons.get(message.lesson)
                if name := lesson.title if lesson else BUTTONS.get(message.button):
                    self._say(name)
            case SignIn() if self._view.phase in ("who", "menu"):
                await self._sign_in(message.child)
            case Start(lesson=name) if name in self._lessons and self._view.phase in ("menu", "choosing"):
                await self._start(name)
            case Tap(control="stop") if self._view == _TIME_IS_UP:
                await self._sign_in(None)
            case Tap(control="stop") if self._conductor and not is_held_for_an_adult:
                await self.end_lesson()
            case Tap(control="grown_up") if is_held_for_an_adult and not self._conductor:
                await self.end_lesson()
            case Tap(control="word") if self._conductor:
                shown = {str(at): word.text for at, word in enumerate(self._view.board.words)}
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
        async with self._changing:
            await self._close_lesson()
            self.refresh()

    def why_not_now(self) -> str:
        """What keeps an adult from taking the desk, if anything does."""
        if self._view.phase == "grown_up":
            return "The tutor is calling for a grown-up. Check on the child, and hold the button."
        if self.is_teaching:
            return "A child is in a lesson. Try again when it has ended, or is paused."
        return (
            "" if self.seat.save() else "The latest lesson could not be saved. Make room on the disk first."
        )

    @asynccontextmanager
    async def cleared(self) -> AsyncIterator[None]:
        """No lesson runs, or begins, while the records are being rewritten."""
        async with self._changing:
            await self._close_lesson()
            self.seat.sign_in(None)
            try:
                yield
            finally:
                self.refresh()

    async def test_alert(self) -> None:
        """Calls for a grown-up just as a real alert does, until one holds the button."""
        async with self._changing:
            await self._close_lesson()
            self._call_a_grown_up()

    async def keep_saving(self) -> None:
        """Whatever a full disk held back."""
        while True:
            self.tutor.records.retry()
            self._screen.alerts.save()
            await asyncio.sleep(_RETRY_EVERY_S)

    async def close(self) -> None:
        await self.end_lesson()
        self._jobs.cancel()
        await self._jobs.ended()

    @property
    def is_teaching(self) -> bool:
        return self._view.phase in ("lesson", "grown_up")

    @property
    def _audio(self) -> Audio:
        return self.device if self.device and self.claim.place == THE_DEVICE else self._browser

    @property
    def _home(self) -> View:
        return View() if self.seat.child else View(phase="who")

    def _library(self) -> dict[str, Lesson]:
        return all_lessons(self._warn)

    def _hello(self) -> dict[str, Any]:
        audio = "browser" if self._audio is self._browser else "device"
        return {"type": "hello", "audio": audio, "back_soon": "/back-soon"} | menu(self.seat, self._lessons)

    async def _sign_in(self, child_id: str | None) -> None:
        async with self._changing:
            await self._close_lesson()
            self.seat.sign_in(child_id)
            self._view = self._home
            self._suit_the_child()
            self.refresh()
            if child_id and (child := self.seat.child):
                self._say(HELLO.format(name=child.spoken_name or "there"))

    async def _start(self, name: str, reached: int = 0) -> None:
        async with self._changing:
            await self._close_lesson()
            if not (child := self.seat.child) or self.seat.is_out_of_time:
                self._stop_for_today() if child else self.refresh()
                return
            self._suit_the_child()
            self.tutor.records.child = None if child == GUEST else child.id
            lesson, (self._log, knowledge) = self._lessons[name], self.seat.next_sitting()
            self._conductor, self._lesson_id = self._conductor_for(child, lesson, self._audio), name
            self._conductor.start(name, knowledge, self.seat.from_item(name, lesson, reached))

    def _conductor_for(self, child: Child, lesson: Lesson, audio: Audio) -> Conductor:
        turns = "hold" if child.hold_to_talk else self.seat.settings.turns
        return self.tutor.conductor(lesson, self._log, audio, self._draw, turns=turns, waits=child.waits)

    async def _close_lesson(self) -> None:
        self._jobs.cancel("say")
        conductor, self._conductor = self._conductor, None
        if conductor:
            await conductor.close()
            self.seat.after(self._log)
        self._view = self._home

    def _suit_the_child(self) -> None:
        self.tutor.leave_out(" ".join(f"{each.name} {each.said_as}" for each in self.seat.children))
        child = self.seat.child
        if child and (speed := child.voice_speed or self.seat.settings.voice_speed) != self._speed:
            self._speed = speed
            self.tutor.set_speed(speed)
            self._jobs.run("catch up", self.tutor.catch_up())

    def _draw(self, view: View) -> None:
        before, self._view = self._view, view
        self._screen.draw(view)
        child = self.seat.child
        where = Bookmark(place=self.claim.place, phase=view.phase, lesson=self._lesson_id, item=view.done)
        self.on_change(where.but(child=child.id if child else None))
        if view.phase != before.phase:
            self.claim.used()
            self._mind_the_seat()
        if view.phase == before.phase == "lesson" and view.question != before.question:
            progress = Progress.of(self._log)  # a question is never left half worked through
            if not (progress.on_step or progress.twin or progress.rung) and self.seat.is_out_of_time:
                self._jobs.run("time is up", self._end_for_today())

    async def _end_for_today(self) -> None:
        async with self._changing:
            await self._close_lesson()
            self._stop_for_today()

    def _stop_for_today(self) -> None:
        self._draw(_TIME_IS_UP)
        self._say(_TIME_IS_UP.caption)

    def _mind_the_seat(self) -> None:
        self._jobs.cancel("wait")
        if self.seat.has_sign_in and self._view.phase not in ("who", "lesson", "grown_up"):
            self._jobs.run("wait", self._sign_out_later())

    async def _sign_out_later(self) -> None:
        await asyncio.sleep(_SIGN_OUT_AFTER_S)
        self._jobs.run("sign out", self._sign_in(None))

    def _say(self, text: str) -> None:
        self._jobs.run("say", self.tutor.announce(text, self._audio))

    def _call_a_grown_up(self) -> None:
        self._draw(View(phase="grown_up", caption=self.tutor.call))
        self._jobs.run("say", self._call())

    async def _call(self) -> None:
        for _ in range(_CALLS):
            await asyncio.sleep(_BETWEEN_CALLS_S)
            await self.tutor.announce(self.tutor.call, self._audio)
