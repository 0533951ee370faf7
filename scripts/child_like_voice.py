"""A stand-in for children's speech, for training and measuring."""

import random
from collections.abc import Sequence

import numpy as np
from listener.voices import HELD_OUT_VOICES, piper_file

from edge_tutor.audio.samples import HEARING_RATE, Samples
from edge_tutor.config.settings import Settings
from edge_tutor.models.child_voice import pitched_up
from edge_tutor.tts.piper_voice import Piper
from edge_tutor.tts.speakable import speakable


class ChildLikeVoice:
    """Raised towards a child's. It is clearer than any child, so it flatters the tutor."""

    def __init__(
        self, settings: Settings, chance: random.Random, names: Sequence[str] = HELD_OUT_VOICES[:1]
    ) -> None:
        self._voices = [Piper(piper_file(name), settings.threads) for name in names]
        self._chance = chance

    def __call__(self, text: str) -> Samples:
        clip = self._chance.choice(self._voices).speak(speakable(text), 0.8)
        return np.pad(pitched_up(clip) / 2, HEARING_RATE // 10)
