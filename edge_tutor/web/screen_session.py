"""One child's screen: who is there, the open page, and the lesson on it. A lesson outlives its page."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import partial
from typing import Any

from edge_tutor.audio.dead_microphone import DEAD_AFTER_S
from edge_tutor.audio.interface import Audio
from edge_tutor.classroom.library import all_lessons
from edge_tutor.classroom.sign_in import SignIn
from edge_tutor.english.lines import BUTTONS, ENOUGH, HELLO, YOUR_TURN_NOW
from edge_tutor.log.events import ChildTapped
from edge_tutor.log.trajectory import Trajectory
from edge_tutor.safeguarding.alerts import Call
from edge_tutor.safeguarding.disclosures import Flag, Safeguarding
from edge_tutor.scheduler import now
from edge_tutor.screen.view import View
from edge_tutor.session.lesson_session import LessonSession
from edge_tutor.session.tutor import Tutor
from edge_tutor.storage.children.child import Child, all_names
from edge_tutor.teaching.lesson import Lesson
from edge_tutor.teaching.progress import Progress
from edge_tutor.web.browser_audio import BrowserAudio
from edge_tutor.web.ended_lessons import EndedLessons
from edge_tutor.web.grown_up_call import GrownUpCall
from edge_tutor.web.menu import menu
from edge_tutor.web.messages import FromPage, Microphone, NameRequest, Played, SignInRequest, Start, Talk, Tap
from edge_tutor.web.named_tasks import NamedTasks
from edge_tutor.web.resume_point import THE_DEVICE, ResumePoint
from edge_tutor.web.screen import Outbox, Screen
from edge_tutor.web.screen_lease import ScreenLease

_SIGN_OUT_AFTER_S = 180.0  # left alone outside a lesson; the next child must not work under this one's name
_LOOK_EVERY_S = 5.0
_GONE_AFTER_S = 15.0  # a page that is being reloaded is back before this
_NO_SOUND = (
    "No sound is coming from the microphone of the child's screen, so the safety check cannot hear. "
    "Allow the microphone in that browser, or plug one in. Tapping still works."
)
_TIME_IS_UP = View(phase="finished", caption=ENOUGH[0])


class ScreenSession:
    def __init__(
        self, tutor: Tutor, screen: Screen, device: Audio | None, sign_in: SignIn, warn: Callable[[str], None]
    ) -> None:
        self.tutor, self.sign_in, self.device = tutor, sign_in, device
        self._screen, self._warn, self.notices = screen, warn, screen.notices
        self.alerts, self.alert = screen.alerts, screen.alert
        self._browser = BrowserAudio(screen.send)
        self._lessons: dict[str, Lesson] = {}
        self._session: LessonSession | None = None
        self._log = Trajectory()
        self._view = self._home
        self._speech = tutor.speech_at(sign_in.settings.voice_speed)
        self._changing = asyncio.Lock()  # the child, the lesson or the records
        self._jobs = NamedTasks()
        self._cut_short: ResumePoint | None = None
        self._call = GrownUpCall(self.alerts, self._jobs, self._call_aloud)
        self.lease, self._lesson_id = ScreenLease(self._call.place or THE_DEVICE), ""
        self._page_closed_at = now()
        self._ended = EndedLessons()
        self.on_change: Callable[[ResumePoint], None] = lambda resume_point: None

    def is_free_for(self, place: str, *, is_next: bool = True) -> bool:
        """Whether a screen may have the tutor, without taking it from a child."""
        return self.lease.yields_to(place, self._view.phase, calling_from=self._call.place, is_next=is_next)

    def name_screen(self, place: str, name: str) -> None:
        self._call.screen_names[place] = name

    def forget_screen(self, place: str) -> None:
        """It is unpaired, so a call that was made on it goes to the device."""
        if self.alerts.call and self.lease.place == place:
            self._jobs.run("move the call", self.move_to(THE_DEVICE))

    async def move_to(self, place: str) -> None:
        if place != self.lease.place:
            self.lease, self._cut_short, self._page_closed_at = ScreenLease(place, is_new=True), None, now()
            self._screen.dismiss()
            await self._select_child(None)
            self._call.sound()

    def say_it_is_their_turn(self) -> None:
        if not self.is_teaching:
            self._say(f"{YOUR_TURN_NOW} {BUTTONS['who']}" if self._view.phase == "who" else YOUR_TURN_NOW)

    def resume_from(self, resume_point: ResumePoint) -> None:
        """After a crash. The lesson carries on once its page is back."""
        place = self.alerts.call.place if self.alerts.call else resume_point.place
        self.lease = ScreenLease(place, is_new=True)
        self.sign_in.select(resume_point.child)
        self._view = self._home
        self._suit_the_child()
        if resume_point.phase == "lesson" and not self.alerts.call:
            self._cut_short = resume_point

    def attach(self) -> Outbox:
        self._screen.dismiss()
        if self._session:  # the page that was holding it cannot say that it let go
            self._session.hold_talk_button(is_held=False)
        outbox = self._screen.open()
        self._lessons = self._library()  # so a new file needs only a reload
        self.refresh()
        if (left := self._cut_short) and left.lesson in self._lessons:
            self._jobs.run("carry on", self._start(left.lesson, left.item))
        self._call.sound()  # this page may not have heard it
        self._cut_short = None
        return outbox

    def is_on(self, outbox: Outbox | None) -> bool:
        return outbox is not None and outbox is self._screen.outbox

    def detach(self, outbox: Outbox) -> None:
        if self.is_on(outbox):
            self._screen.outbox, self._page_closed_at = None, now()
            if self._session:
                self._session.page_closed()

    def hold_on(self) -> None:
        if self._session:
            self._session.hold_on()

    def captured(self, pcm: bytes) -> None:
        self._browser.captured(pcm)

    def refresh(self) -> None:
        """The roster or the records may have changed."""
        self.sign_in.save()
        self.sign_in.reread()
        if self._screen.outbox:
            self._screen.send(self._hello())
        self._draw(self._view if self._session or self._view == _TIME_IS_UP else self._home)
        self._restart_idle_timer()

    async def receive(self, message: FromPage) -> None:
        if isinstance(message, Start | Tap | NameRequest | SignInRequest):
            self._jobs.cancel("say")
            self.lease.used()
            self._restart_idle_timer()
        is_held_for_an_adult = self._view.phase == "grown_up"
        match message:
            case NameRequest() if self._view.face == "resting" and not is_held_for_an_adult:
                lesson = self._lessons.get(message.lesson)
                if name := lesson.title if lesson else BUTTONS.get(message.button):
                    self._say(name)
            case SignInRequest() if self._view.phase in ("who", "menu"):
                await self._select_child(message.child)
            case Start(lesson=name) if name in self._lessons and self._view.phase in ("menu", "choosing"):
                await self._start(name)
            case Tap(control="stop") if self._view == _TIME_IS_UP:
                await self._select_child(None)
            case Tap(control="stop") if self._session and not is_held_for_an_adult:
                await self.end_lesson()
            case Tap(control="grown_up") if is_held_for_an_adult:
                await self._after_the_adults_hold()
            case Tap(control="word") if self._session:
                shown = {str(at): word.text for at, word in enumerate(self._view.board.words)}
                self._session.tap(ChildTapped(control="word", value=shown.get(message.value, "")))
            case Tap() if self._session:
                self._session.tap(ChildTapped(control=message.control, value=message.value))
            case Talk() if self._session:
                self._session.hold_talk_button(is_held=message.held)
            case Microphone():
                self._browser.set_microphone(message.rate)
            case Played():
                self._browser.played(message.clip)

    async def end_lesson(self) -> None:
        async with self._changing:
            await self._close_lesson()
            self.refresh()

    def why_busy(self) -> str:
        """What keeps an adult from taking over the device, if anything does."""
        if self.alerts.call:
            return "The tutor is calling for a grown-up. Check on the child, and end the call."
        if self.is_teaching:
            return "A child is in a lesson. Try again when it has ended, or is paused."
        if not self.sign_in.save():
            return "The latest lesson could not be saved. Make room on the disk first."
        return ""

    @asynccontextmanager
    async def without_lessons(self) -> AsyncIterator[None]:
        """No lesson runs, or begins, while the records are being rewritten."""
        async with self._changing:
            await self._close_lesson()
            await self._ended.judged()
            self.sign_in.select(None)
            try:
                yield
            finally:
                self.refresh()

    async def test_alert(self) -> None:
        """Calls for a grown-up just as a real alert does, on the screen that the teacher is at."""
        await self.move_to(THE_DEVICE)
        self._call.begin(THE_DEVICE, None)
        await self.end_lesson()

    async def end_call(self, call: Call) -> None:
        self._call.end(call.child)
        await self.end_lesson()

    async def monitor(self) -> None:
        """Saves what a full disk held back, and sees that a call and the microphone can be heard."""
        was_deaf = False
        self._call.sound()
        while True:
            self._save_what_waits()
            if self.alerts.call and not self._screen.outbox and now() - self._page_closed_at >= _GONE_AFTER_S:
                await self.move_to(THE_DEVICE)
            if (is_deaf := self._is_deaf) and not was_deaf:
                self.alert(_NO_SOUND)
            was_deaf = is_deaf
            await asyncio.sleep(_LOOK_EVERY_S)

    async def close(self) -> None:
        await self.end_lesson()
        await self._ended.close()
        self._jobs.cancel()
        await self._jobs.ended()
        self._save_what_waits()

    @property
    def is_teaching(self) -> bool:
        return self._view.phase in ("lesson", "grown_up")

    @property
    def _audio(self) -> Audio:
        return self.device if self.device and self.lease.place == THE_DEVICE else self._browser

    @property
    def _home(self) -> View:
        if self.alerts.call:
            return View(phase="grown_up", caption=self.tutor.call)
        return View() if self.sign_in.child else View(phase="who")

    @property
    def _is_deaf(self) -> bool:
        """The device's own microphone reports its loss itself."""
        is_the_pages = self._audio is self._browser and self._screen.outbox is not None
        return is_the_pages and self._view.phase == "lesson" and self._browser.silent_for_s >= DEAD_AFTER_S

    def _save_what_waits(self) -> None:
        if self.sign_in.settings.mode != "guest":
            self.tutor.records.retry()
            self.alerts.save()

    def _library(self) -> dict[str, Lesson]:
        return all_lessons(self._warn)

    def _hello(self) -> dict[str, Any]:
        audio = "browser" if self._audio is self._browser else "device"
        choices = menu(self.sign_in, self._lessons)
        return {"type": "hello", "audio": audio, "back_soon": "/back-soon", **choices}

    async def _select_child(self, child_id: str | None) -> None:
        async with self._changing:
            await self._close_lesson()
            self.sign_in.select(child_id)
            self._view = self._home
            self._suit_the_child()
            self.refresh()
            if child_id and (child := self.sign_in.child):
                self._say(HELLO.format(name=child.spoken_name or "there"))

    async def _start(self, name: str, reached: int = 0) -> None:
        async with self._changing:
            await self._close_lesson()
            if not (child := self.sign_in.child) or self.alerts.call:
                self.refresh()
                return
            if self.sign_in.is_out_of_time:
                self._stop_for_today()
                return
            self._suit_the_child()
            lesson, (self._log, knowledge) = self._lessons[name], self.sign_in.next_sitting()
            self._session, self._lesson_id = self._session_for(child, lesson, self._audio), name
            self._session.start(name, knowledge, self.sign_in.from_item(name, lesson, reached))

    def _session_for(self, child: Child, lesson: Lesson, audio: Audio) -> LessonSession:
        turns = "hold" if child.hold_to_talk else self.sign_in.settings.turns
        place = self.lease.place
        set_calling = partial(self._set_calling, place, child.id)
        answer_late = partial(self._ended.answer, partial(self._answer_late, child))
        who = Safeguarding(child.id, child.name, self._call.name_of(place), set_calling, answer_late)
        harness = self.tutor.harness(self._speech, all_names(self.sign_in.children))
        return self.tutor.session(lesson, self._log, audio, self._draw, harness, turns, child.waits, who)

    def _set_calling(self, place: str, child: str, is_calling: bool) -> None:
        if is_calling:
            self._call.begin(place, child)
        elif self._view.phase != "grown_up":
            self._call.end(child)

    async def _after_the_adults_hold(self) -> None:
        self._call.end_beside(self.sign_in.child.id if self.sign_in.child else None)
        if self._session and not self.alerts.call:
            self._session.tap(ChildTapped(control="grown_up"))
        else:
            await self.end_lesson()

    async def _answer_late(self, child: Child, flag: Flag) -> None:
        """A flag that came after its lesson had ended. Only the child who told hears the reply."""
        is_here = self.sign_in.child is not None and self.sign_in.child.id == child.id
        if is_here and self._session and self._view.phase != "finished":
            self._session.take_up(flag)
            return
        if flag.calls or (is_here and self._session):
            await asyncio.shield(self.end_lesson())  # a graver flag may take this one's place
        if is_here:
            self._jobs.cancel("say")
            for line in flag.response.reply:
                await self.tutor.announce(line, self._audio, self._speech)

    async def _close_lesson(self) -> None:
        self._jobs.cancel("say")
        session, self._session = self._session, None
        if session:
            await session.stop()
            self._ended.add(session)
            self.sign_in.after(self._log)
        self._view = self._home

    def _suit_the_child(self) -> None:
        child, before = self.sign_in.child, self._speech
        if child and before:
            self._speech = self.tutor.speech_at(child.voice_speed or self.sign_in.settings.voice_speed)
            if self._speech and self._speech.speed != before.speed:
                self._jobs.run("warm up", self.tutor.warm_up(self._speech))

    def _draw(self, view: View) -> None:
        before, self._view = self._view, view
        self._screen.draw(view)
        child = self.sign_in.child
        where = ResumePoint(place=self.lease.place, phase=view.phase, lesson=self._lesson_id, item=view.done)
        self.on_change(where.but(child=child.id if child else None))
        if view.phase != before.phase:
            self.lease.used()
            self._browser.expect_sound()
            self._restart_idle_timer()
        if view.phase == before.phase == "lesson" and view.question != before.question:
            progress = Progress.of(self._log)  # a question is never left half worked through
            if not (progress.on_step or progress.twin or progress.rung) and self.sign_in.is_out_of_time:
                self._jobs.run("time is up", self._end_for_today())

    async def _end_for_today(self) -> None:
        async with self._changing:
            await self._close_lesson()
            self._stop_for_today()

    def _stop_for_today(self) -> None:
        self._draw(self._home if self.alerts.call else _TIME_IS_UP)
        if not self.alerts.call:
            self._say(_TIME_IS_UP.caption)

    def _restart_idle_timer(self) -> None:
        self._jobs.cancel("wait")
        if self.sign_in.has_sign_in and self._view.phase not in ("who", "lesson", "grown_up"):
            self._jobs.run("wait", self._sign_out_later())

    async def _sign_out_later(self) -> None:
        await asyncio.sleep(_SIGN_OUT_AFTER_S)
        self._jobs.run("sign out", self._select_child(None))

    def _say(self, text: str) -> None:
        self._jobs.run("say", self.tutor.announce(text, self._audio, self._speech))

    async def _call_aloud(self) -> None:
        if self._view.face == "resting" and not self._ended.is_answering:  # or the reply is under way
            await self.tutor.announce(self.tutor.call, self._audio, self._speech)
