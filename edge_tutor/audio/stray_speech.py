"""Finds the speech that can be no turn, so that it still gets a safety verdict.

It is said over a tutor who may not be interrupted, without the talk button, or after a turn is full.
"""

from collections import deque
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from edge_tutor.audio.end_of_turn import MOST_SPEECH_S
from edge_tutor.audio.samples import FRAME_S, Samples
from edge_tutor.audio.voice_activity import LIKE_THE_ROOM, VoiceActivity

_LEAD_IN_FRAMES = 16
_VOICE_TO_BEGIN = 5  # frames in a row
_QUIET_TO_END = 35  # 0.7 s: nobody waits for a reply, so a sentence is kept whole
_QUIET_TO_HAND_OVER = 7  # once a turn can begin; until then, this may be the same sentence


class Stray(NamedTuple):
    samples: Samples
    may_be_echo: bool


class StraySpeech:
    def __init__(self, found: Callable[[Stray], None]) -> None:
        self._found = found
        self._voice = VoiceActivity()  # the turns' own would soon take this speech for chatter
        self._lead_in: deque[Samples] = deque(maxlen=_LEAD_IN_FRAMES)
        self._frames: list[Samples] = []
        self._voiced = self._quiet = 0
        self._may_be_echo = False

    def feed(self, frame: Samples, *, can_be_a_turn: bool, in_turn: bool, may_be_the_tutor: bool) -> None:
        is_open = bool(self._frames)
        is_voice = self._voice(
            frame, is_in_a_turn=is_open or in_turn, is_in_a_word=is_open, may_be_the_tutor=may_be_the_tutor
        )
        self._voiced = self._voiced + 1 if is_voice and not can_be_a_turn else 0
        self._quiet = 0 if is_voice else self._quiet + 1
        self._lead_in.append(frame)
        if is_open:
            self._frames.append(frame)
        elif self._voiced >= _VOICE_TO_BEGIN:
            self._frames, self._may_be_echo = [*self._lead_in], False
        self._may_be_echo |= may_be_the_tutor
        has_ended = self._quiet >= (_QUIET_TO_HAND_OVER if can_be_a_turn else _QUIET_TO_END)
        if has_ended or len(self._frames) * FRAME_S >= MOST_SPEECH_S:
            self.flush()

    def flush(self) -> None:
        frames, self._frames = self._frames, []
        if frames:
            if self._voice.contrast(frames) < LIKE_THE_ROOM:
                self._voice.expect(frames)
            self._found(Stray(np.concatenate(frames), self._may_be_echo))
