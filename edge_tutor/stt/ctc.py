"""Arithmetic on the phoneme head's output: for each 20 ms, the chance of a blank and of each phoneme."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from edge_tutor.english.phonemes import PHONEMES

Posteriors = NDArray[np.float32]  # frames by 1 + len(PHONEMES); the blank comes first
Slot = frozenset[str]  # any of these phonemes will do
Pronunciation = tuple[Slot, ...]  # to say something

_PLAINLY_BLANK = 0.9995
_LEAST = 1e-9  # so that no way is quite impossible, and they can still be ranked


class Peak(NamedTuple):
    """A run of frames in which one phoneme is the likeliest."""

    phoneme: str
    start: int
    end: int


def peaks_in(sounds: Posteriors) -> list[Peak]:
    best = sounds.argmax(axis=1)
    edges = [0, *(np.flatnonzero(np.diff(best)) + 1).tolist(), len(best)] if len(best) else []
    runs = zip(edges, edges[1:], strict=False)  # noqa: RUF007
    return [Peak(PHONEMES[best[start] - 1], start, end) for start, end in runs if best[start]]


def exactly(phonemes: Sequence[str]) -> Pronunciation:
    return tuple(frozenset([each]) for each in phonemes)


def chances_in(sounds: Posteriors, slots: Sequence[Slot]) -> NDArray[np.float64]:
    """Frames by slots."""
    columns = np.array([_column(slot) for slot in slots]).reshape(-1, sounds.shape[1])
    return np.asarray(sounds @ columns.T, np.float64)


def log_likelihoods(sounds: Posteriors, ways: Sequence[Pronunciation]) -> NDArray[np.float64]:
    """Of each way being all that was said: the CTC forward algorithm, for them all at once."""
    is_blank = sounds[:, 0] > _PLAINLY_BLANK
    sounds = sounds[~(is_blank & np.roll(is_blank, 1) & np.roll(is_blank, -1))]  # a long silence adds nothing
    slots = list(dict.fromkeys(slot for way in ways for slot in way))
    column_of = {slot: at for at, slot in enumerate(slots, 1)}
    emitted = np.maximum(np.hstack([sounds[:, :1], chances_in(sounds, slots)]), _LEAST)

    lengths = np.array([len(way) for way in ways])
    states = np.zeros((len(ways), 2 * lengths.max() + 1), int)  # a blank on either side of each slot
    for row, way in zip(states, ways, strict=True):
        row[1 : 2 * len(way) : 2] = [column_of[slot] for slot in way]
    may_skip = (states[:, 2:] != 0) & (states[:, 2:] != states[:, :-2])
    is_used = np.arange(states.shape[1]) <= 2 * lengths[:, None]

    forward, scale = np.zeros(states.shape), np.zeros(len(ways))
    forward[:, 0] = 1
    for frame in emitted:
        reached = forward.copy()
        reached[:, 1:] += forward[:, :-1]
        reached[:, 2:] += forward[:, :-2] * may_skip
        forward = reached * frame[states] * is_used
        total = forward.sum(axis=1)
        forward, scale = forward / total[:, None], scale + np.log(total)
    rows = np.arange(len(ways))
    at_the_end = forward[rows, 2 * lengths] + forward[rows, 2 * lengths - 1] * (lengths > 0)
    return np.asarray(scale + np.log(np.maximum(at_the_end, 1e-100)))


@cache
def _column(slot: Slot) -> NDArray[np.float32]:
    return np.array([False, *(each in slot for each in PHONEMES)], np.float32)
