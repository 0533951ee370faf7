"""A synthesised child, for when there is no microphone. The tutor has to hear it like any other."""

import asyncio
from collections.abc import Callable, Mapping

import numpy as np

from edge_tutor.audio.interface import Audio
from edge_tutor.audio.samples import HEARING_RATE, Clip, Samples
from edge_tutor.audio.virtual_room import VirtualRoom
from edge_tutor.config.settings import Settings
from edge_tutor.english.numbers import number_name
from edge_tutor.log.trajectory import Trajectory
from edge_tutor.models.child_voice import pitched_up, second_voice
from edge_tutor.session.lesson_session import LessonSession
from edge_tutor.teaching.lesson import Lesson
from edge_tutor.teaching.progress import Progress

# By item: what the child says before getting it right.
_FIRST = {
    1: ("I think it's six.", "I don't know."),
    2: ("My rabbit likes to eat carrots.",),
    3: ("I know four and four is eight.",),
}
_HOW = "I counted on my fingers."
_ANSWERS = {str(number): f"It's {number_name(number)}." for number in range(11)}
_THINKING_S = 2.0

Lines = Mapping[str, Samples]


def voiced_lines(settings: Settings, lesson: Lesson) -> Lines:
    """Made before the lesson, so that the child takes nothing from the tutor's cores."""
    voice = second_voice(settings)

    def voiced(text: str) -> Samples:
        return np.pad(pitched_up(voice.speak(text, 0.75)), HEARING_RATE // 20)

    to_read = [item.read for item in lesson.items if item.read]
    return {text: voiced(text) for text in (*sum(_FIRST.values(), ()), *_ANSWERS.values(), *to_read, _HOW)}


class Actor:
    """Stands between the tutor and its audio. While it `is_on`, it takes the microphone's place."""

    def __init__(self, audio: Audio, lines: Lines, is_on: Callable[[], bool]) -> None:
        self._audio, self._lines, self._is_on = audio, lines, is_on
        self._room = VirtualRoom()

    def listen(self, hear: Callable[[Samples], None] | None) -> None:
        for source, when_on in ((self._room, True), (self._audio, False)):

            def pass_on(block: Samples, when_on: bool = when_on) -> None:
                if hear and self._is_on() == when_on:
                    hear(block)

            source.listen(pass_on if hear else None)

    async def play(self, clip: Clip) -> None:
        await self._audio.play(clip)

    async def act(self, session: LessonSession, lesson: Lesson, log: Trajectory) -> None:
        unsaid = {item: list(lines) for item, lines in _FIRST.items()}
        async with asyncio.TaskGroup() as group:
            microphone = group.create_task(self._room.run_microphone())
            while session.view.phase != "finished":
                await session.replied()
                await asyncio.sleep(_THINKING_S)
                if self._is_on() and session.view.face == "listening":
                    progress = Progress.of(log)
                    first, answer = unsaid.get(progress.item), progress.asking(lesson).answer
                    right = (
                        _HOW
                        if progress.how_asked
                        else _ANSWERS.get(answer) or lesson.items[progress.item].read
                    )
                    await self._say(first.pop(0) if first else right or "I don't know.", session)
            microphone.cancel()

    async def _say(self, text: str, session: LessonSession) -> None:
        session.hold_talk_button(is_held=True)  # in case the settings ask for it
        self._room.say(self._lines[text])
        await self._audio.play(Clip(self._lines[text], HEARING_RATE))
        session.hold_talk_button(is_held=False)
