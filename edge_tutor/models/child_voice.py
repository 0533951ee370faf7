"""A synthesised voice that stands in for a child's, in the demo and in measurements."""

import soxr

from edge_tutor.audio.samples import HEARING_RATE, Clip, Samples
from edge_tutor.config.settings import Settings
from edge_tutor.models.catalogue import catalogue
from edge_tutor.models.model_store import ModelStore
from edge_tutor.tts.piper_voice import Piper

_RAISED_BY = 1.2  # pitch and formants together


def second_voice(settings: Settings) -> Piper:
    entry = catalogue()["ljspeech" if settings.voice.lower() == "john" else "john"]
    return Piper(ModelStore(settings).from_catalogue(entry).path, settings.threads)


def pitched_up(clip: Clip) -> Samples:
    """Towards a child's pitch, at the rate for hearing."""
    samples: Samples = soxr.resample(clip.samples, clip.rate * _RAISED_BY, HEARING_RATE)
    return samples
