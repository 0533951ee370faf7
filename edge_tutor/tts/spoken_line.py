"""A line's sound together with the timing of its words, and how the two are cached."""

import json
from dataclasses import dataclass

from edge_tutor.audio.samples import Clip, from_pcm16, to_pcm16


@dataclass(frozen=True)
class SpokenLine(Clip):
    # One for each of `text.split()`. A word includes the pause after it, so the next begins as it ends.
    word_ends_s: tuple[float, ...]

    def packed(self) -> bytes:
        return json.dumps([self.rate, self.word_ends_s]).encode() + b"\n" + to_pcm16(self.samples)


def unpacked(kept: bytes) -> SpokenLine:
    header, _, sound = kept.partition(b"\n")
    rate, word_ends_s = json.loads(header)
    return SpokenLine(from_pcm16(sound), rate, tuple(word_ends_s))


def as_one_word(clip: Clip) -> SpokenLine:
    return SpokenLine(clip.samples, clip.rate, (clip.seconds,))
