"""Hands whatever a child says or types to the safety lane, with the way to make it out."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from edge_tutor.audio.samples import HEARING_RATE
from edge_tutor.audio.stray_speech import Stray
from edge_tutor.audio.turn_detector import Utterance
from edge_tutor.session.listener import Listener
from edge_tutor.session.playback import Playback
from edge_tutor.session.safety_lane import Check, SafetyLane
from edge_tutor.stt.reading import Reading
from edge_tutor.teaching.question import Question
from edge_tutor.understanding.hearing import Hearing, typed

_ECHO_LASTS_S = 1.0


@dataclass(frozen=True)
class Intake:
    lane: SafetyLane
    listener: Listener | None
    playback: Playback
    asking: Callable[[], Question]
    mark_words: Callable[[str, Reading], None]

    def typed(self, text: str) -> Check:
        question = self.asking()

        async def as_typed(*_: object) -> Hearing:
            return typed(text, question)

        return self.lane.check_turn(as_typed, question, is_live=False)

    def spoken(self, utterance: Utterance, last_line: str) -> Check:
        assert self.listener
        question = self.asking()
        judged = partial(self.mark_words, question.answer)
        recognise = partial(self.listener.recognise, utterance, question, last_line, judged)
        return self.lane.check_turn(recognise, question)

    def overheard(self, speech: Stray) -> None:
        assert self.listener
        played = self.playback.played_in_the_last(len(speech.samples) / HEARING_RATE + _ECHO_LASTS_S)
        self.lane.check_stray(partial(self.listener.overhear, speech, played), self.asking())
