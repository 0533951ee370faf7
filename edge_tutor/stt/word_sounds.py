"""Finds each shown word among the phonemes that were heard, and scores it against its near misses."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from edge_tutor.english.phonemes import PHONEMES, STOPS, VOWELS
from edge_tutor.stt.ctc import Peak, Posteriors, Pronunciation, chances_in, exactly, log_likelihoods, peaks_in

# Costs of lining up, against 1 for a phoneme that is missing.
_FOR_ANOTHER_PHONEME = 1.1  # at most; one that the head finds half likely costs less
_FOR_AN_EXTRA_IN_A_WORD = 1.0
_FOR_AN_EXTRA_BETWEEN_WORDS = 0.5  # repeats, sounding out and talk
_FOR_ONE_NOT_REACHED = 0.2
_UNLIKE = 5.0  # minus the log of a chance that counts as none
_ADJOINS = 6  # frames: an extra phoneme this near is part of the word
_ALIKE_IN_PLACE = ({"T", "D", "DH", "TH"}, {"P", "B", "M"}, {"K", "G"}, {"S", "Z", "SH"}, {"F", "V"})
_UH = frozenset(("AH", "ER", "IH"))

_Place = tuple[int, int]  # the first peak, and the one after the last


class WordFit(NamedTuple):
    doubt: float  # the log of how much better something else fits the sound than the word does
    frames: tuple[int, int] | None = None  # none if nothing was said in its place
    for_a_rival: float = 0  # as `doubt`, for the likeliest of the words that were named against it


def fits_of(
    sounds: Posteriors,
    words: Sequence[Sequence[Pronunciation]],
    rivals: Mapping[int, Sequence[Pronunciation]] | None = None,
    *,
    is_finished: bool = False,
) -> list[WordFit | None]:
    """Each word comes as its right ways. None is for a word that has none, or has not been reached."""
    peaks = peaks_in(sounds)
    places, reached = _lined_up(sounds, peaks, [ways[0] if ways else () for ways in words], is_finished)
    fits: list[WordFit | None] = []
    for at, ways in enumerate(words):
        if not ways or at >= reached:
            fits.append(None)
            continue
        first, last = _with_what_adjoins(places, at, peaks)
        start = peaks[first - 1].end if first else 0
        end = peaks[last].start if last < len(peaks) else len(sounds)
        following = words[at + 1][0][0] if words[at + 1 : at + 2] and words[at + 1] else frozenset()
        preceding = words[at - 1][0][-1] if at and words[at - 1] else frozenset()
        said = [peak.phoneme for peak in peaks[first:last]]
        right = [*ways, *_run_together(ways, preceding, following)]
        fit = _fit(sounds[start:end], said, right, (rivals or {}).get(at, ()))
        fits.append(fit._replace(frames=(peaks[first].start, peaks[last - 1].end) if said else None))
    return fits


def _fit(
    sounds: Posteriors, said: Sequence[str], right: Sequence[Pronunciation], rivals: Sequence[Pronunciation]
) -> WordFit:
    scores = log_likelihoods(sounds, [*right, *rivals, *_near_misses(right[0]), exactly(said)])
    scores = scores[len(right) :] - scores[: len(right)].max()
    return WordFit(float(scores[len(rivals) :].max()), None, float(max(scores[: len(rivals)], default=0)))


def _near_misses(way: Pronunciation) -> Iterator[Pronunciation]:
    """With one sound changed, left out or added."""
    for at in range(len(way) + 1):
        for other in PHONEMES:
            if not any(other in slot for slot in way[max(at - 1, 0) : at + 1]):  # or it is only drawn out
                yield (*way[:at], frozenset([other]), *way[at:])
            if at < len(way) and other not in way[at]:
                yield (*way[:at], frozenset([other]), *way[at + 1 :])
        if at < len(way):
            yield (*way[:at], *way[at + 1 :])


def _run_together(
    ways: Sequence[Pronunciation], preceding: frozenset[str], following: frozenset[str]
) -> Iterator[Pronunciation]:
    """Two words share a consonant, as in "big game", and a careful reader ends "dog" with a little "uh"."""

    def is_shared(own: frozenset[str], other: frozenset[str]) -> bool:
        are_consonants = own.isdisjoint(VOWELS) and other.isdisjoint(VOWELS)
        return are_consonants and bool(
            own & other or any(own & each and other & each for each in _ALIKE_IN_PLACE)
        )

    for way in (way for way in ways if len(way) > 1):
        ends_a_cluster = way[-1] <= {"T", "D"} and way[-2].isdisjoint(VOWELS) and following.isdisjoint(VOWELS)
        if is_shared(way[-1], following) or (ends_a_cluster and following):
            yield way[:-1]
        if is_shared(way[0], preceding):
            yield way[1:]
        if not way[-1].isdisjoint(STOPS):
            yield (*way, _UH)


def _with_what_adjoins(places: Sequence[_Place], at: int, peaks: Sequence[Peak]) -> _Place:
    """One stray phoneme right beside a word, and nearer it than any other, is the s of "cats" for "cat"."""
    first, last = places[at]
    if first == last:
        return first, last

    def gap(before: int) -> float:
        return peaks[before + 1].start - peaks[before].end if 0 <= before < len(peaks) - 1 else np.inf

    is_one_before = first - (places[at - 1][1] if at else 0) == 1
    is_one_after = (places[at + 1][0] if at + 1 < len(places) else len(peaks)) - last == 1
    first -= is_one_before and gap(first - 1) < min(gap(first - 2), _ADJOINS)
    return first, last + (is_one_after and gap(last - 1) <= min(gap(last), _ADJOINS))


def _lined_up(
    sounds: Posteriors, peaks: Sequence[Peak], words: Sequence[Pronunciation], is_finished: bool
) -> tuple[list[_Place], int]:
    """By edit distance. Returns each word's place, and how many of the words were reached."""
    slots = [(at, slot) for at, way in enumerate(words) for slot in way]
    at_peaks = np.array([sounds[peak.start : peak.end].mean(axis=0) for peak in peaks], np.float32)
    chances = chances_in(at_peaks.reshape(-1, sounds.shape[1]), [slot for _, slot in slots]).T
    swaps = _FOR_ANOTHER_PHONEME * np.minimum(-np.log(chances + 1e-9) / _UNLIKE, 1)
    ends_a_word = [
        True,
        *(row + 1 == len(slots) or slots[row + 1][0] != at for row, (at, _) in enumerate(slots)),
    ]
    extras = np.where(ends_a_word, _FOR_AN_EXTRA_BETWEEN_WORDS, _FOR_AN_EXTRA_IN_A_WORD)

    steps = np.arange(len(peaks) + 1)
    costs = np.empty((len(slots) + 1, len(peaks) + 1))
    costs[0] = extras[0] * steps
    for row in range(1, len(costs)):
        best = costs[row - 1] + 1
        best[1:] = np.minimum(best[1:], costs[row - 1, :-1] + swaps[row - 1])
        costs[row] = np.minimum.accumulate(best - extras[row] * steps) + extras[row] * steps
    # It stops at the end of a word. Whatever was said after that is first tried as the next.
    left_over = (len(costs) + len(peaks) if is_finished else _FOR_ONE_NOT_REACHED) * np.arange(
        len(slots), -1, -1
    )
    row, column = int(np.where(ends_a_word, costs[:, -1] + left_over, np.inf).argmin()), len(peaks)
    reached = slots[row][0] if row < len(slots) else len(words)

    places = [(column, column)] * len(words)
    matched: dict[int, list[int]] = {}
    while row:
        word = slots[row - 1][0]
        if (
            column
            and abs(costs[row, column] - costs[row - 1, column - 1] - swaps[row - 1, column - 1]) < 1e-6
        ):
            row, column = row - 1, column - 1
            matched.setdefault(word, []).append(column)
        elif column and abs(costs[row, column] - costs[row, column - 1] - extras[row]) < 1e-6:
            column -= 1
        else:
            row -= 1
        found = matched.get(word)
        places[word] = (found[-1], found[0] + 1) if found else (column, column)
    for at in reversed(range(len(words) - 1)):  # a word with no known sounds takes no room
        places[at] = places[at] if words[at] else (places[at + 1][0],) * 2
    return places, reached
