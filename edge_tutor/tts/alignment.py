"""Finds each word within a whole line, where words are not said as they would be alone."""

import re
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from edge_tutor.tts.interface import SpokenLine
from edge_tutor.tts.speakable import speakable


def timed_as_written(speech: SpokenLine, spoken: Sequence[str], written: Sequence[str]) -> SpokenLine:
    """Takes speech timed by its spoken words. "3:30" is two of those, and an emoji is none."""
    ends = ends_within(list(map(_bare, spoken)), [list(map(_bare, _said_alone(word))) for word in written])
    times = (0.0, *speech.word_ends_s)
    return replace(speech, word_ends_s=tuple(times[end] for end in ends))


def ends_within(whole: Sequence[str], parts: Sequence[Sequence[str]]) -> list[int]:
    """Where to cut `whole` after each part, so that the pieces differ from the parts by the fewest edits."""
    joined = [item for part in parts for item in part]
    edits = _edit_distances(joined, whole) + _edit_distances(joined[::-1], whole[::-1])[::-1, ::-1]
    cuts = edits.argmin(axis=1)
    cuts[-1] = len(whole)
    return [int(cuts[end]) for end in np.cumsum(list(map(len, parts)), dtype=int)]


def _edit_distances(first: Sequence[str], second: Sequence[str]) -> NDArray[np.int64]:
    """Levenshtein's table: between every beginning of one and every beginning of the other."""
    items, steps = np.array(second, str), np.arange(len(second) + 1)
    rows = [steps]
    for item in first:
        row = rows[-1] + 1
        row[1:] = np.minimum(row[1:], rows[-1][:-1] + (items != item))
        rows.append(np.minimum.accumulate(row - steps) + steps)
    return np.array(rows)


def _said_alone(word: str) -> list[str]:
    if any(map(str.isalnum, word)):
        return speakable(word).split()
    return speakable(f"1 {word} 1").split()[1:-1]  # most signs are read only between numbers


def _bare(word: str) -> str:
    return re.sub(r"\W", "", word.lower())
