"""Whisper on a short window. The bundled one is trained for that, and has a head that hears phonemes."""

import json
import math
import re
from functools import lru_cache
from hashlib import blake2b
from pathlib import Path

import ctranslate2
import numpy as np
from faster_whisper.feature_extractor import FeatureExtractor
from faster_whisper.tokenizer import Tokenizer
from tokenizers import Tokenizer as Vocabulary

from edge_tutor.audio.samples import HEARING_RATE, Samples
from edge_tutor.config.settings import UNTRAINED_WINDOW_S
from edge_tutor.linux import enable_avx_512
from edge_tutor.problem import Problem
from edge_tutor.stt import phoneme_head
from edge_tutor.stt.ctc import Posteriors
from edge_tutor.stt.interface import Expected, Scores, Transcript
from edge_tutor.stt.long_speech import Pieces, pieces_of
from edge_tutor.stt.whisper_calibration import scores_of
from edge_tutor.stt.whisper_recording import Recording
from edge_tutor.stt.windows import LONGEST_WINDOW_S, window_s

_SILENCE_AFTER_S = 2  # tells an untrained one that the speech is over
_SPELLINGS_KEPT = 8192
_GOES_ON = re.compile("[A-Za-z0-9/:]")  # a token that begins a word starts with a mark for the space


class Whisper:
    def __init__(self, folder: Path, threads: int, untrained_window_s: int = UNTRAINED_WINDOW_S) -> None:
        self._untrained_window_s = untrained_window_s
        enable_avx_512()
        try:
            self.model = ctranslate2.models.Whisper(str(folder), compute_type="int8", intra_threads=threads)
            vocabulary = Vocabulary.from_file(str(folder / "tokenizer.json"))
            not_speech = json.loads((folder / "config.json").read_bytes())["suppress_ids"]
            head = folder / phoneme_head.FILE
            self.head = phoneme_head.PhonemeHead(head) if head.exists() else None
        except Exception as error:  # the tokenizer raises nothing narrower
            raise Problem(
                f"{folder} is not a CTranslate2 Whisper model ({error}). Choose another, or delete it."
            ) from None
        self.tokenizer = Tokenizer(vocabulary, self.model.is_multilingual, task="transcribe", language="en")
        self.tokens_of = lru_cache(_SPELLINGS_KEPT)(lambda word: tuple(self.tokenizer.encode(f" {word}")))
        # Without these two signs it writes three quarters as "3.4".
        self.suppressed = sorted(set(not_speech) - {vocabulary.token_to_id(sign) for sign in "/:"})
        self.stops = np.array([vocabulary.token_to_id(sign) for sign in ".?!"])
        tokens = vocabulary.get_vocab()
        self.word_middles = np.array([at for token, at in tokens.items() if _GOES_ON.match(token)])
        self._spectrogram = FeatureExtractor(feature_size=self.model.n_mels)

    def transcribe(self, samples: Samples, earlier: Transcript | None = None) -> Transcript:
        known = earlier.state.by_digest if earlier else {}
        parts = [(blake2b(part.tobytes()).digest(), part) for part in pieces_of(samples)]
        pieces = Pieces([(digest, known.get(digest) or self.encode(part)) for digest, part in parts])
        return pieces.transcript._replace(state=pieces)

    def score(self, transcript: Transcript, expected: Expected) -> Scores:
        return scores_of(transcript.state, expected)

    def phonemes_in(self, samples: Samples) -> Posteriors | None:
        return self.encode(samples).sounds if self.head else None

    def encode(self, samples: Samples) -> Recording:
        seconds = len(samples) / HEARING_RATE
        untrained_s = max(math.ceil(seconds) + _SILENCE_AFTER_S, self._untrained_window_s)
        length = int((window_s(seconds) if self.head else min(untrained_s, LONGEST_WINDOW_S)) * HEARING_RATE)
        padded = np.pad(samples, (0, length - len(samples)))
        features = np.ascontiguousarray(self._spectrogram(padded, padding=0)[np.newaxis])
        return Recording(self, self.model.encode(ctranslate2.StorageView.from_array(features)), seconds)
