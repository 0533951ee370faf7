"""Says a line that holds letter sounds, by joining stretches of speech to the sounds' own clips."""

import re
from collections.abc import Callable, Collection, Mapping

import numpy as np
import soxr

from edge_tutor.audio.samples import Clip
from edge_tutor.english.speech_sounds import LONE_SOUND, SOUNDS, anchor_of
from edge_tutor.tts.alignment import timed_as_written
from edge_tutor.tts.interface import SpokenLine, as_one_word
from edge_tutor.tts.speakable import speakable

_ANCHORED = re.compile(rf"{LONE_SOUND.pattern}(?:,? as in (\w+)(?:,(?= (?!/)))?)?")
_GAP_S, _AT_A_COMMA_S, _AT_A_STOP_S = 0.12, 0.25, 0.35


def sounds_in(text: str) -> list[str]:
    return list(dict.fromkeys(LONE_SOUND.findall(text)))


def in_words(text: str, sounds: Collection[str]) -> str:
    """Describes those sounds, as "the start of moon"."""
    said = re.findall(r"\w+", text.lower())

    def described(found: re.Match[str]) -> str:
        if (sound := found[1]) not in sounds:
            return found[0]
        # Not by a word of the line, or "Moon starts with /m/" would say nothing.
        place, word = SOUNDS[sound].place, found[2] or anchor_of(sound, avoiding=said)
        is_placed = word in SOUNDS[sound].anchors or (place == "start" and word.startswith(sound))
        if not is_placed:  # the author's own word may have the sound anywhere
            return f"the {place} of {anchor_of(sound)}{found[0][len(sound) + 2 :]}"
        return f"the {place} of {word}" + "," * found[0].endswith(",")

    return _ANCHORED.sub(described, text)


def spliced(text: str, clips: Mapping[str, Clip | None], speak: Callable[[str], SpokenLine]) -> SpokenLine:
    """A sound with no clip is put into words."""
    missing = [sound for sound, clip in clips.items() if not clip]
    pieces = LONE_SOUND.split(in_words(text, missing))
    parts: list[tuple[float, SpokenLine]] = []  # each after a gap
    spoken, gap = [], 0.0
    for place, piece in enumerate(pieces):
        if place % 2 and (clip := clips[piece]):
            spoken.append(piece)
            parts.append((gap, as_one_word(clip)))
        elif words := re.search(r"\w.*", said := speakable(piece)):
            goes_on = place < len(pieces) - 1 and said[-1].isalnum()
            spoken += words[0].split()
            speech = speak(_leading_on(words[0]) if goes_on else words[0])
            parts.append((_gap_at(said[: words.start()]), speech))
            gap = _gap_at(said[-1])
        else:
            gap = _gap_at(said or ",")
    return timed_as_written(_joined(parts), spoken, [in_words(word, missing) for word in text.split()])


def _leading_on(words: str) -> str:
    """A comma keeps the voice from falling, but would make a letter of the "a" in "a /m/ sound"."""
    return re.sub(r"\b[Aa]$", "uh", words) + ","


def _gap_at(marks: str) -> float:
    return (
        _AT_A_STOP_S if re.search("[.!?]", marks) else _AT_A_COMMA_S if re.search("[,:;]", marks) else _GAP_S
    )


def _joined(parts: list[tuple[float, SpokenLine]]) -> SpokenLine:
    rate = max(part.rate for _, part in parts)
    samples, starts_s = np.zeros(0, np.float32), list[float]()
    for gap, part in parts:
        samples = np.pad(samples, (0, int(gap * rate) if starts_s else 0))
        starts_s += [len(samples) / rate + start for start in (0, *part.word_ends_s[:-1])]
        samples = np.concatenate([samples, soxr.resample(part.samples, part.rate, rate)])
    return SpokenLine(samples, rate, (*starts_s[1:], len(samples) / rate))
