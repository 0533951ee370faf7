"""Cuts the microphone's stream into turns."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from edge_tutor.audio.echo import EchoWatch
from edge_tutor.audio.end_of_turn import (
    LONGEST_TURN_S,
    MOST_SPEECH_S,
    Signal,
    SpeechState,
    advance,
    advance_by_button,
)
from edge_tutor.audio.samples import FRAME_S, HEARING_RATE, Samples
from edge_tutor.audio.stray_speech import StraySpeech
from edge_tutor.audio.voice_activity import LIKE_THE_ROOM, VoiceActivity
from edge_tutor.config.settings import TurnMode

_FRAME = int(FRAME_S * HEARING_RATE)
_LEAD_IN_FRAMES = 16  # the detector is late, and deaf to a leading "s" or "f"
_KEPT_OF_A_PAUSE_FRAMES = 10
_ECHO_FRAMES = 8  # for this long after the tutor stops, the room is not at rest
_RINGING_FRAMES = 20  # and for this long, an echo that is not cancelled may still arrive
_CLEAR_OF_THE_ROOM = 16.0


@dataclass(frozen=True)
class Utterance:
    samples: Samples
    seconds: float  # from its first sound to its last, pauses included
    longest_pause_s: float
    may_be_echo: bool
    contrast: float  # its level, against the room's
    was_reopened: bool = False

    @property
    def may_be_the_room(self) -> bool:
        return self.contrast < LIKE_THE_ROOM

    @property
    def is_in_noise(self) -> bool:
        return self.contrast < _CLEAR_OF_THE_ROOM


class TurnDetector:
    def __init__(self, turns: TurnMode = "auto") -> None:
        self._is_strict = turns == "strict"
        self._voice = VoiceActivity()
        self._echo = EchoWatch()
        self._spare: Samples = np.zeros(0, np.float32)
        self._lead_in: deque[Samples] = deque(maxlen=_LEAD_IN_FRAMES)
        self._frames: list[Samples] = []
        self._turn = SpeechState()
        self._since_the_tutor = _RINGING_FRAMES
        self._is_ringing = self._may_be_echo = self._is_button_stuck = False
        self.is_open = False  # while it is closed it learns the room and finds no turns
        self.tutor_is_sounding = False
        self.by_button = turns == "hold"
        self.is_button_held = False
        self.stray: StraySpeech | None = None  # is fed every frame, while a lesson listens
        self.waits = 1.0  # times the usual, for a child who needs longer
        self.turn_length = 1.0  # times the usual limit, for a passage to read

    @property
    def in_turn(self) -> bool:
        return self._turn.length > 0

    @property
    def quiet_s(self) -> float:
        return self._turn.quiet * FRAME_S

    @property
    def is_in_speech(self) -> bool:
        return self.in_turn and not self._turn.paused

    @property
    def hears_over_the_tutor(self) -> bool:
        return self.by_button or (self._echo.is_trusted and not self._is_strict)

    def open(self) -> None:
        """Starts afresh, but for a sound that is just beginning."""
        self._turn, self._frames, self.is_open = SpeechState(voiced=self._turn.voiced), [], True

    def close(self) -> None:
        self._turn, self._frames, self.is_open = SpeechState(), [], False
        self._lead_in.clear()

    def wait_for(self, seconds: float) -> None:
        """Sets how long the present pause must last to end the turn."""
        self._turn = self._turn.waiting_for(seconds)

    def dismiss(self, *, was_a_false_alarm: bool) -> None:
        """The turn got no reply, and the detector learns not to be fooled in that way again."""
        if was_a_false_alarm and not self.by_button:
            self._echo = self._echo.after_false_alarm()
        if self.in_turn and self.utterance().may_be_the_room:
            self._voice.expect(self._frames)
        self.close()

    def samples(self) -> Samples:
        return np.concatenate(self._frames)

    def utterance(self) -> Utterance:
        turn = self._turn
        return Utterance(
            self.samples(),
            max(turn.length - turn.quiet, 1) * FRAME_S,
            turn.longest_pause * FRAME_S,
            self._may_be_echo,
            self._voice.contrast(self._frames),
        )

    def feed(self, samples: Samples) -> Iterator[Signal]:
        self._spare = np.concatenate([self._spare, samples])
        while len(self._spare) >= _FRAME:
            frame, self._spare = self._spare[:_FRAME], self._spare[_FRAME:]
            is_voice = self._is_voice(frame)
            signal = self._advance(frame, is_voice) if self.is_open else None
            if self.stray:
                self.stray.feed(
                    frame,
                    can_be_a_turn=self._can_take_a_voice,
                    in_turn=self.in_turn,
                    may_be_the_tutor=self._since_the_tutor < _RINGING_FRAMES,
                )
            if signal:
                yield signal

    @property
    def _can_take_a_voice(self) -> bool:
        if not self.is_open or self._turn.is_over_length:
            return False
        return self.in_turn and not self._turn.paused if self.by_button else not self._is_ringing

    def _is_voice(self, frame: Samples) -> bool:
        self._since_the_tutor = 0 if self.tutor_is_sounding else self._since_the_tutor + 1
        is_after_the_tutor = self._since_the_tutor < _RINGING_FRAMES
        is_voice = self._voice(
            frame,
            is_in_a_turn=self.in_turn,
            is_in_a_word=self.in_turn and not self._turn.paused,
            may_be_the_tutor=self._since_the_tutor < _ECHO_FRAMES,
        )
        if self.tutor_is_sounding:
            self._echo = self._echo.after_frame(is_voice)
        # Where the microphone hears the tutor, nothing counts until its last word has died away.
        still_rings = self.tutor_is_sounding or (self._is_ringing and is_voice and is_after_the_tutor)
        self._is_ringing = still_rings and not self.hears_over_the_tutor
        return is_voice and not self._is_ringing

    def _advance(self, frame: Samples, is_voice: bool) -> Signal | None:
        if self.by_button:
            is_stuck = self._is_button_stuck or self._turn.is_over_length
            self._is_button_stuck = self.is_button_held and is_stuck
            self._turn, signal = advance_by_button(self._turn, is_voice, self.is_button_held and not is_stuck)
        else:
            self._turn, signal = advance(self._turn, is_voice, over_the_tutor=self.tutor_is_sounding)
        if signal is Signal.BEGAN:
            is_close = self._since_the_tutor < _RINGING_FRAMES and not self._echo.is_trusted
            self._may_be_echo = not self.by_button and (self.tutor_is_sounding or is_close)
        is_early_in_a_pause = self._turn.quiet <= _KEPT_OF_A_PAUSE_FRAMES and not self.by_button
        if self.in_turn and (not self._turn.paused or is_early_in_a_pause):
            self._frames += [*self._lead_in, frame]
            self._lead_in.clear()
        elif not self._is_ringing:
            self._lead_in.append(frame)
        share = max(len(self._frames) / MOST_SPEECH_S, self._turn.length / LONGEST_TURN_S) * FRAME_S
        if share >= self.turn_length:
            self._turn = replace(self._turn, is_over_length=True)
        return signal
