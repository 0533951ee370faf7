"""A stand-in for children's speech, for training and measuring."""

import random

import numpy as np

from edge_tutor.audio.samples import HEARING_RATE, Samples
from edge_tutor.config.settings import Settings
from edge_tutor.models.catalogue import catalogue
from edge_tutor.models.child_voice import pitched_up
from edge_tutor.models.model_store import ModelStore
from edge_tutor.tts.piper_voice import Piper
from edge_tutor.tts.speakable import speakable


class ChildLikeVoice:
    """Both voices, raised towards a child's. They are clearer than any child, so they flatter the tutor."""

    def __init__(self, settings: Settings, chance: random.Random) -> None:
        paths = (ModelStore(settings).from_catalogue(catalogue()[name]).path for name in ("john", "ljspeech"))
        self._voices = [Piper(path, settings.threads) for path in paths]
        self._chance = chance

    def __call__(self, text: str) -> Samples:
        clip = self._chance.choice(self._voices).speak(speakable(text), 0.8)
        return np.pad(pitched_up(clip) / 2, HEARING_RATE // 10)
