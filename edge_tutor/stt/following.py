"""Follows a reader from word to word while they read. It decides only what lights up, and never a mark."""

from collections.abc import Sequence

import numpy as np

from edge_tutor.audio.samples import HEARING_RATE, Samples
from edge_tutor.english.phonemes import PHONEMES
from edge_tutor.stt.accents import ways_of
from edge_tutor.stt.ctc import Posteriors
from edge_tutor.stt.interface import HearsPhonemes
from edge_tutor.stt.phoneme_head import FRAME_S
from edge_tutor.stt.word_sounds import fits_of

_FRAME = int(FRAME_S * HEARING_RATE)
_HEARD_AGAIN = 60  # frames before the new ones, since a phoneme is told by what follows it too
_CONTEXT = 35  # frames before those, which are encoded and not used
_MOST_FRAMES = 500  # at once, where it has fallen behind
_WORDS_BEHIND, _WORDS_AHEAD = 3, 14  # of the last that was lit: all that are lined up afresh
_WELL_READ = 2.5  # doubt


class Follower:
    def __init__(self, shown: Sequence[str], stt: HearsPhonemes) -> None:
        self._shown, self._stt = shown, stt
        self._sounds: Posteriors = np.zeros((0, 1 + len(PHONEMES)), np.float32)
        self._frames_heard = self._first_word = self._first_frame = 0
        self._starts: dict[int, int] = {}  # the frame at which each lit word began

    def read_so_far(self, samples: Samples) -> frozenset[int]:
        """It blocks. `samples` are all of the turn until now."""
        kept = max(self._frames_heard - _HEARD_AGAIN, 0)
        start = max(kept - _CONTEXT, 0)
        sounds = self._stt.phonemes_in(samples[start * _FRAME : (start + _MOST_FRAMES) * _FRAME])
        self._frames_heard = min(len(samples) // _FRAME, start + _MOST_FRAMES)
        if sounds is not None:
            self._sounds = np.concatenate([self._sounds[:kept], sounds[kept - start :]])
            self._line_up()
        return frozenset(self._starts)

    def _line_up(self) -> None:
        first_word, first_frame = self._first_word, self._first_frame
        words = list(map(ways_of, self._shown[first_word : max(self._starts, default=0) + _WORDS_AHEAD]))
        for at, fit in enumerate(fits_of(self._sounds[first_frame:], words), first_word):
            if fit and fit.frames and fit.doubt < _WELL_READ:
                self._starts[at] = first_frame + fit.frames[0]
        settled = [at for at in self._starts if first_word < at <= max(self._starts) - _WORDS_BEHIND]
        if settled:
            self._first_word, self._first_frame = max(settled), self._starts[max(settled)]
