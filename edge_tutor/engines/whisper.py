"""Whisper on a short window: one encoder pass serves the transcript and every score."""

import math
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

import ctranslate2
import numpy as np
from faster_whisper.feature_extractor import FeatureExtractor
from faster_whisper.tokenizer import Tokenizer
from tokenizers import Tokenizer as Vocabulary

from edge_tutor.engines.protocols import Transcript, Vector
from edge_tutor.problem import Problem
from edge_tutor.sound import HEARING_RATE, Samples

_SHORTEST_WINDOW_S = 6  # Whisper learnt on 30 s; much below this it starts to loop
_LONGEST_WINDOW_S = 30
_SILENCE_AFTER_S = 2  # tells it that the speech is over
_MOST_TOKENS_PER_SECOND = 6  # beyond any child; bounds the cost of a loop
_SPARE_TOKENS = 5


class Whisper:
    def __init__(self, folder: Path, threads: int) -> None:
        try:
            self.model = ctranslate2.models.Whisper(str(folder), compute_type="int8", intra_threads=threads)
            vocabulary = Vocabulary.from_file(str(folder / "tokenizer.json"))
        except Exception as error:  # the tokenizer raises nothing narrower
            raise Problem(
                f"{folder} is not a CTranslate2 Whisper model ({error}). Choose another, or delete it."
            ) from None
        self.tokenizer = Tokenizer(vocabulary, self.model.is_multilingual, task="transcribe", language="en")
        self._spectrogram = FeatureExtractor(feature_size=self.model.n_mels)

    def recognise(self, samples: Samples) -> "WhisperRecording":
        samples = samples[: _LONGEST_WINDOW_S * HEARING_RATE]
        seconds = len(samples) / HEARING_RATE
        window_s = min(max(math.ceil(seconds) + _SILENCE_AFTER_S, _SHORTEST_WINDOW_S), _LONGEST_WINDOW_S)
        padded = np.pad(samples, (0, window_s * HEARING_RATE - len(samples)))
        features = np.ascontiguousarray(self._spectrogram(padded, padding=0)[np.newaxis])
        return WhisperRecording(
            self, self.model.encode(ctranslate2.StorageView.from_array(features)), seconds
        )


class WhisperRecording:
    def __init__(self, whisper: Whisper, encoded: Any, seconds: float) -> None:
        self._model, self._tokenizer = whisper.model, whisper.tokenizer
        self._encoded = encoded
        self._seconds = seconds

    @cached_property
    def _decoded(self) -> Any:
        # Never prompted with the expected answer: on silence a prompt comes back as the transcript.
        # Timestamps cost two tokens, and without them one short sentence in ten loops.
        prompt = self._tokenizer.sot_sequence
        most_tokens = _SPARE_TOKENS + math.ceil(self._seconds * _MOST_TOKENS_PER_SECOND)
        return self._model.generate(
            self._encoded,
            [prompt],
            beam_size=1,
            max_length=2 * most_tokens,  # CTranslate2 generates half of this
            return_scores=True,
            return_logits_vocab=True,
            return_no_speech_prob=True,
        )[0]

    @property
    def transcript(self) -> Transcript:
        text = self._tokenizer.decode(self._decoded.sequences_ids[0]).strip()
        return Transcript(text, math.exp(self._decoded.scores[0]), self._decoded.no_speech_prob)

    @cached_property
    def _first_token_chances(self) -> Vector:
        logits = np.array(self._decoded.logits[0][1], np.float32).ravel()  # after the opening timestamp
        chances: Vector = np.exp(logits - logits.max())
        chances /= chances.sum()
        return chances

    def chance_of_starting(self, spellings: Sequence[str]) -> float:
        encoded = [self._tokenizer.encode(f" {spelling}") for spelling in spellings]
        return float(self._first_token_chances[[tokens[0] for tokens in encoded if len(tokens) == 1]].sum())

    def word_chances(self, words: Sequence[str]) -> list[float]:
        tokens = [self._tokenizer.encode(f" {word}") for word in words]
        frames = max(int(self._seconds * 100), 50)  # CTranslate2 crashes on a clip of a frame or two
        text = [token for word in tokens for token in word]
        aligned = self._model.align(self._encoded, self._tokenizer.sot_sequence, [text], frames)[0]
        chances = iter(aligned.text_token_probs)
        return [math.prod([next(chances) for _ in word]) for word in tokens]
