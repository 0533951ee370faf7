"""Makes a recording sound like a child in a classroom: the voice, the room, the others and the microphone."""

import random
from collections.abc import Sequence

import numpy as np
import parselmouth
import soxr

from edge_tutor.audio.samples import HEARING_RATE, Samples
from listener.recording import ADULT, Recording

_CHATTER_S = 240
_SHORTEST_FOR_PRAAT = int(0.1 * HEARING_RATE)


def level(speech: Samples) -> float:
    """Of the speech itself, without its pauses."""
    frames = np.pad(speech, (0, -len(speech) % 320)).reshape(-1, 320).std(axis=1)
    return float(np.sqrt(np.mean(frames[frames >= 0.1 * frames.max()] ** 2))) + 1e-6


def sped_up(samples: Samples, factor: float) -> Samples:
    """Pitch and formants rise with it."""
    faster: Samples = soxr.resample(samples, round(HEARING_RATE * factor, -2), HEARING_RATE)
    return faster


def lengthened(samples: Samples, factor: float) -> Samples:
    """At the same pitch."""
    sound = parselmouth.Sound(np.pad(samples, _SHORTEST_FOR_PRAAT // 2), HEARING_RATE)
    longer = sound.lengthen(90, 600, min(factor, 3)).values[0].astype(np.float32)
    margin = int(_SHORTEST_FOR_PRAAT // 2 * min(factor, 3))
    return np.asarray(longer[margin:-margin])


class Rooms:
    def __init__(self, talk: Sequence[Recording], chance: random.Random) -> None:
        self._chance, self._noise = chance, np.random.default_rng(chance.getrandbits(32))
        voices: list[Samples] = []
        while sum(map(len, voices)) < _CHATTER_S * HEARING_RATE:
            clip = sped_up(chance.choice(talk).samples, chance.uniform(1, 1.2))
            voices.append(clip / level(clip))
        self._talk = np.concatenate(voices)

    def younger(self, recording: Recording) -> Samples:
        """Most voices are moved towards a child of four to nine. Some adults stay as they are."""
        chance, samples = self._chance, recording.samples
        room_to_rise = min(max(recording.age - 5, 1) * 0.035 + 0.08, 0.35)
        if chance.random() < (0.2 if recording.age == ADULT else 0.25):
            return samples
        if chance.random() < 0.55 or len(samples) < _SHORTEST_FOR_PRAAT:
            return sped_up(samples, chance.uniform(0.93, 1 + room_to_rise))
        formants, pitch_hz = chance.uniform(1, 1.03 + room_to_rise), chance.uniform(220, 350)
        pitch_range, slower = chance.uniform(0.8, 1.4), chance.uniform(0.9, 1.35)
        sound = parselmouth.Sound(samples, HEARING_RATE)
        try:
            changed = parselmouth.praat.call(
                sound, "Change gender", 70, 600, formants, pitch_hz, pitch_range, slower
            )
        except parselmouth.PraatError:  # it found too little pitch to work with
            return samples
        return np.asarray(changed.values[0], np.float32)

    def around(self, speech: Samples, neighbour: Samples | None = None) -> Samples:
        """`neighbour` is something that another child calls out, from further off."""
        chance = self._chance
        margins = [int(chance.uniform(0, most) * HEARING_RATE) for most in (0.4, 0.25)]
        sound = np.pad(speech / level(speech), margins)
        if chance.random() < 0.3:
            sound = self._reverberant(sound, chance.uniform(3, 18))
        if neighbour is not None:
            call = self._reverberant(np.pad(neighbour, (0, 2000)) / level(neighbour), chance.uniform(-2, 6))
            call, overlap = (
                call * _gain(-chance.uniform(11, 22)),
                chance.randint(0, min(len(call), len(sound))),
            )
            first, second = (sound, call) if chance.random() < 0.5 else (call, sound)
            sound = np.pad(first, (0, len(second) - overlap)) + np.pad(second, (len(first) - overlap, 0))
        if chance.random() < 0.5:
            talkers = chance.choice((1, 2, 3, 4, 4, 5, 6))
            below_db = chance.triangular(12 if talkers == 1 else 5, 26, 12 if talkers == 1 else 9)
            sound = sound + self._chatter(len(sound), talkers) * _gain(-below_db)
        if chance.random() < 0.5:
            sound = sound + self._hiss(len(sound)) * _gain(-chance.uniform(12, 45))
        if chance.random() < 0.1:
            sound = sound + self._knocks(len(sound)) * _gain(-chance.uniform(3, 20))
        return self._recorded(sound)

    def nobody(self) -> Samples:
        """Chatter with no voice in front, or a noise."""
        chance = self._chance
        length = int(chance.uniform(0.4, 2.6) * HEARING_RATE)
        sound = self._hiss(length) * _gain(-chance.uniform(10, 50))
        if chance.random() < 0.6:
            return self._recorded(sound + self._chatter(length, chance.randint(4, 8)))
        return self._recorded(sound + self._knocks(length) * (chance.random() < 0.75))

    def _chatter(self, length: int, talkers: int) -> Samples:
        starts = [self._chance.randrange(len(self._talk) - length) for _ in range(talkers)]
        sound = np.sum([self._talk[at : at + length] for at in starts], axis=0) / np.sqrt(talkers) / 0.75
        is_far = talkers == 1 or self._chance.random() < 0.5
        return self._reverberant(sound, self._chance.uniform(-3, 8)) if is_far else np.asarray(sound)

    def _reverberant(self, sound: Samples, direct_db: float) -> Samples:
        length = int(self._chance.uniform(0.2, 0.8) * HEARING_RATE)  # to fall by 60 dB
        response = self._noise.standard_normal(length) * 10 ** (-3 * np.arange(length) / length)
        response[: self._chance.randint(40, 240)] = 0
        response *= _gain(-direct_db) / np.linalg.norm(response)
        response[0] = 1
        size = 1 << (len(sound) + length).bit_length()
        spectrum = np.fft.rfft(sound, size) * np.fft.rfft(response / np.linalg.norm(response), size)
        return np.fft.irfft(spectrum)[: len(sound)].astype(np.float32)

    def _hiss(self, length: int) -> Samples:
        sound = self._coloured(self._noise.standard_normal(length, np.float32), self._chance.uniform(0, 1), 9)
        return np.asarray(sound / sound.std())

    def _knocks(self, length: int) -> Samples:
        """Taps, claps, chairs and bells: noise or a tone that dies away."""
        sound = np.zeros(length)
        for _ in range(self._chance.randint(1, 4)):
            seconds = np.arange(self._chance.randint(length // 8, length)) / HEARING_RATE
            ringing = np.sin(2 * np.pi * self._chance.uniform(80, 2500) * seconds)
            source = ringing if self._chance.random() < 0.3 else self._hiss(len(seconds))
            sound[-len(seconds) :] += 2 * source * np.exp(-seconds / self._chance.uniform(0.004, 0.06))
        return sound.astype(np.float32)

    def _recorded(self, sound: Samples) -> Samples:
        chance = self._chance
        if chance.random() < 0.5:
            sound = self._coloured(
                sound, chance.uniform(-0.15, 0.15), 7, chance.choice((8, 8, 8, 8, 6.5, 3.8))
            )
        peak = 1.6 if chance.random() < 0.04 else _gain(-chance.uniform(1, 30))
        return np.asarray(np.clip(sound * peak / (np.abs(sound).max() + 1e-9), -1, 1), np.float32)

    def _coloured(self, sound: Samples, tilt: float, ripple_db: float, highest_khz: float = 8) -> Samples:
        size = 1 << len(sound).bit_length()
        khz = np.fft.rfftfreq(size, 1000 / HEARING_RATE)
        ripple = np.interp(np.sqrt(khz / 8), np.linspace(0, 1, 8), self._noise.uniform(-1, 1, 8) * ripple_db)
        shape = (khz + 0.1) ** -tilt * 10 ** (ripple / 20) * np.where(khz <= highest_khz, 1, 0.003)
        return np.fft.irfft(np.fft.rfft(sound, size) * shape)[: len(sound)].astype(np.float32)


def _gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))
