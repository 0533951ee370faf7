"""Words, digits, letters and lone sounds in real voices, cut from aligned recordings."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from edge_tutor.english.numbers import numbers_among
from edge_tutor.english.phonemes import STOPS, VOWELS
from listener.recording import Recording, TimedWord
from listener.transcripts import as_written, sound_spelling

PAUSE_S = 0.14  # the shortest at which the tutor listens
_MARGIN_S = 0.08
_SHORTEST_WORD_S = 0.26
_SHORTEST_SOUND_S = 0.11
_AS_DIGITS = {"to": "two", "too": "two", "for": "four", "won": "one", "ate": "eight"}
DIGITS = frozenset(["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"])


def cut(recording: Recording, first: int, last: int, written: str, tail_s: float = _MARGIN_S) -> Recording:
    """From one word to another, with some of any silence on either side."""
    words = recording.words
    start_s = max(words[first].start_s - _MARGIN_S, words[first - 1].end_s - 0.01 if first else 0)
    following_s = words[last + 1].start_s + 0.01 if last + 1 < len(words) else recording.seconds
    samples = recording.between(start_s, min(words[last].end_s + tail_s, following_s))
    phonemes = tuple(each.name for word in words[first : last + 1] for each in word.phonemes)
    return replace(recording, samples=samples, written=written, phonemes=phonemes, words=())


def said(words: Sequence[TimedWord]) -> str:
    return " ".join(word.text for word in words)


def pauses_in(recording: Recording) -> list[int]:
    """The words after which the speaker stopped, and then went on."""
    words = recording.words
    return [at for at in range(len(words) - 1) if words[at + 1].start_s - words[at].end_s >= PAUSE_S]


def lone_words(recording: Recording) -> Iterator[Recording]:
    """A number of several words is one."""
    words = recording.words
    numbers = {each.start: each.end for each in numbers_among([word.text for word in words])}
    at = 0
    while at < len(words):
        end = numbers.get(at, at + 1)
        is_long = words[end - 1].end_s - words[at].start_s >= _SHORTEST_WORD_S
        is_an_article = words[at].text == "a" and words[at].phonemes[0].name == "AH"
        if is_long and not is_an_article and all(word.is_well_said for word in words[at:end]):
            is_reduced = words[at].text in _AS_DIGITS and words[at].phonemes[-1].name in ("AH", "IH", "ER")
            text = said(words[at:end])
            if not is_reduced:
                yield cut(recording, at, end - 1, as_written(_AS_DIGITS.get(text, text)))
        at = end


def lone_sounds(recordings: Sequence[Recording]) -> dict[tuple[str, ...], list[Recording]]:
    """Each long phoneme by itself, each stop with only its release, and each consonant before "uh"."""
    found = defaultdict(list)
    for recording in recordings:
        for word in (word for word in recording.words if word.is_well_said):
            for phonemes, start_s, end_s in _sounds_in(word):
                sound = replace(recording, samples=recording.between(start_s, end_s), words=())
                found[phonemes].append(replace(sound, written=sound_spelling(phonemes), phonemes=phonemes))
    return dict(found)


def _sounds_in(word: TimedWord) -> Iterator[tuple[tuple[str, ...], float, float]]:
    first, *rest = word.phonemes
    if rest and first.name not in VOWELS and rest[0].name in VOWELS and first.end_s - first.start_s >= 0.06:
        if rest[0].name == "AH" and rest[0].end_s - rest[0].start_s >= 0.07:
            yield (first.name, "AH"), first.start_s, rest[0].end_s - 0.01
        if first.name in STOPS:
            yield (first.name,), first.start_s, first.end_s + 0.04
    for each in word.phonemes:
        if each.name not in STOPS and each.end_s - each.start_s >= _SHORTEST_SOUND_S:
            yield (each.name,), each.start_s + 0.01, each.end_s - 0.01
