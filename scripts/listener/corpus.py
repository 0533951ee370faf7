"""Reads real recordings, and finds each word and phoneme in them by forced alignment."""

import re
from functools import cache
from typing import Any

import soundfile
from pocketsphinx import Decoder

from edge_tutor.audio.samples import to_pcm16
from listener.listing import CorpusRow
from listener.recording import Recording, TimedPhoneme, TimedWord
from listener.transcripts import as_written

_ALIGNER_FRAME_S = 0.01
_WELL_SAID = 7  # of 10; a word that its raters put lower may not be the word that was shown


@cache
def _aligner() -> Any:
    # Its usual beams lose a child's voice.
    return Decoder(lm=None, loglevel="FATAL", bestpath=False, beam=1e-80, wbeam=1e-60, pbeam=1e-80)


def aligned(row: CorpusRow) -> Recording | None:
    """None if a word is not in the aligner's dictionary, or the sound does not fit the words."""
    samples = soundfile.read(row.audio, dtype="float32")[0]
    aligner, said = _aligner(), row.text.split()

    def listen() -> None:
        aligner.start_utt()
        aligner.process_raw(to_pcm16(samples), full_utt=True)
        aligner.end_utt()

    try:
        aligner.set_align_text(row.text)
        listen()  # for the words
        aligner.set_alignment()
        listen()  # and then for their phonemes
    except RuntimeError:
        return None
    found = [tuple(map(_timed, word)) for word in aligner.get_alignment() if re.match("[a-z]", word.name)]
    if len(found) != len(said):
        return None
    scores = row.word_scores or [10] * len(said)
    words = tuple(map(TimedWord, said, found, (score >= _WELL_SAID for score in scores)))
    phonemes = tuple(phoneme.name for word in words for phoneme in word.phonemes)
    return Recording(samples, as_written(row.text), phonemes, row.speaker, row.years, words)


def _timed(phoneme: Any) -> TimedPhoneme:
    start_s = phoneme.start * _ALIGNER_FRAME_S
    return TimedPhoneme(phoneme.name, start_s, start_s + phoneme.duration * _ALIGNER_FRAME_S)
