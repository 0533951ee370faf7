"""Takes a lesson as a child would, and times each reply from outside the tutor."""

import asyncio
import math
import random
import time
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import cycle
from typing import Self

from edge_tutor.audio.virtual_room import VirtualRoom
from edge_tutor.bench.speech import ChildSpeech, SpokenClip
from edge_tutor.bench.stock_lines import first_that_helps
from edge_tutor.classroom.sign_in import SignIn
from edge_tutor.log.events import ChildTapped, Event, Nudged, TurnTimed
from edge_tutor.log.trajectory import Trajectory
from edge_tutor.reports.timing import TurnKind
from edge_tutor.scheduler import now
from edge_tutor.session.harness import Harness
from edge_tutor.session.lesson_session import LessonSession
from edge_tutor.session.tutor import Tutor
from edge_tutor.teaching.lesson import Lesson
from edge_tutor.teaching.open_questions import NEXT
from edge_tutor.teaching.progress import Progress

_THINKING_S = 1.5
_GIVES_UP_AFTER_S = 30  # far past the plain loop on a slow device; a nudge ends the wait sooner
_IS_RIGHT = (True, True, False, True, True, False, True, True, False, True)
_IS_OF_THE_WORK = (False, True, False)
_PAUSED_FOR_S = 3
_LOOKS_EVERY_S = 0.05


@dataclass(frozen=True)
class Measured:
    kind: TurnKind
    latency_s: float  # negative if the child was cut off, infinite if there was no reply
    events: list[Event]
    at_s: float = 0
    yardstick_ms: float | None = None
    help_s: float = math.inf  # to the first line that is more than an echo, a grade or a stock phrase
    is_of_the_work: bool = False  # talk, such as a step or a question about a word

    @property
    def marks(self) -> dict[str, int]:
        return next((event.stages_ms for event in self.events if isinstance(event, TurnTimed)), {})


class SimulatedChild:
    def __init__(
        self,
        tutor: Tutor,
        lesson: Lesson,
        speech: ChildSpeech,
        sign_in: SignIn | None = None,
        room: VirtualRoom | None = None,
        harness: Harness | None = None,
    ) -> None:
        self._new_session = partial(tutor.session, lesson, harness=harness)
        self._lesson, self._sign_in = lesson, sign_in
        self._room = room or VirtualRoom()
        self._chance, self._is_right = random.Random(0), cycle(_IS_RIGHT)
        self._answers, self._talk = speech.answers, cycle(self._chance.sample(speech.talk, len(speech.talk)))
        self._speech, self._is_of_the_work = speech, cycle(_IS_OF_THE_WORK)
        self._log = Trajectory()
        self._session: LessonSession | None = None

    async def __aenter__(self) -> Self:
        self._microphone = asyncio.create_task(self._room.run_microphone())
        return self

    async def __aexit__(self, *_: object) -> None:
        self._microphone.cancel()
        if self._session:
            await self._session.close()

    async def take_a_turn(self, kind: TurnKind) -> Measured:
        session = await self._asked(may_explain=kind == "talk" and bool(self._speech.how))
        working = self._working() if kind == "talk" else None
        logged = len(self._log)
        self._room.sounds = asyncio.Queue()
        if kind == "taps":
            ended_at = now()
            session.tap(self._a_tap(session))
        else:
            said = self._an_answer() if kind == "answers" else working or next(self._talk)
            ended_at = self._room.say(said.samples) + said.speech_ends_s
        first_sound_at = math.inf
        with suppress(TimeoutError):
            first_sound_at = await asyncio.wait_for(self._room.sounds.get(), _GIVES_UP_AFTER_S)
        await session.replied()
        await asyncio.sleep(ended_at - now())
        # A turn that was cut off gets a second reply.
        while session.view.face not in ("listening", "resting"):  # noqa: ASYNC110
            await asyncio.sleep(_LOOKS_EVERY_S)
        events = list(self._log)[logged:]
        was_unheard = any(isinstance(event, Nudged) for event in events)
        latency_s = math.inf if was_unheard else first_sound_at - ended_at
        sounds = [first_sound_at, *(self._room.sounds.get_nowait() for _ in range(self._room.sounds.qsize()))]
        place = first_that_helps(events)
        help_s = (
            math.inf if was_unheard or place is None or place >= len(sounds) else sounds[place] - ended_at
        )
        return Measured(kind, latency_s, events, ended_at, help_s=help_s, is_of_the_work=bool(working))

    async def core_share_while_paused(self) -> float:
        session = await self._asked()
        session.tap(ChildTapped(control="pause"))
        await session.replied()
        await session.thought_ahead()
        used_s = time.process_time()
        await asyncio.sleep(_PAUSED_FOR_S)
        return (time.process_time() - used_s) / _PAUSED_FOR_S

    async def _asked(self, *, may_explain: bool = False) -> LessonSession:
        while not self._session or self._session.view.phase != "lesson":
            if self._session and (phase := self._session.view.phase) != "finished":
                self._session.tap(ChildTapped(control="grown_up" if phase == "grown_up" else "resume"))
            else:
                self._log, past = self._sign_in.next_sitting() if self._sign_in else (Trajectory(), None)
                self._session = self._new_session(self._log, self._room)
                self._session.start("bench", past)
            await self._session.replied()
        if Progress.of(self._log).how_asked and not may_explain:
            self._session.tap(ChildTapped(control="choice", value=NEXT))
            await self._session.replied()
            return await self._asked()
        await asyncio.sleep(_THINKING_S)
        return self._session

    def _working(self) -> SpokenClip | None:
        progress = Progress.of(self._log)
        lines = self._speech.working.get(progress.as_asked(self._lesson).text)
        if progress.how_asked:
            return self._chance.choice(self._speech.how)
        return self._chance.choice(lines) if lines and next(self._is_of_the_work) else None

    @property
    def _expected(self) -> str:
        return Progress.of(self._log).asking(self._lesson).answer

    def _an_answer(self) -> SpokenClip:
        is_right, expected = next(self._is_right), self._expected
        fitting = [clip for clip in self._answers if (str(clip.means) == expected) == is_right]
        return self._chance.choice(fitting or self._answers)

    def _a_tap(self, session: LessonSession) -> ChildTapped:
        is_right, expected = next(self._is_right), Progress.of(self._log).asking(self._lesson).right_tap
        fitting = [c.value for c in session.view.board.choices if (c.value == expected) == is_right]
        if not fitting:
            return ChildTapped(control="help")
        return ChildTapped(control="choice", value=self._chance.choice(fitting))
