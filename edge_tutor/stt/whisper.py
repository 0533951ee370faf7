"""Whisper on a short window: one encoder pass serves the transcript and every score."""

import json
import math
import re
from bisect import bisect_right
from collections.abc import Collection, Sequence
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

import ctranslate2
import numpy as np
from faster_whisper.feature_extractor import FeatureExtractor
from faster_whisper.tokenizer import Tokenizer
from numpy.typing import NDArray
from tokenizers import Tokenizer as Vocabulary

from edge_tutor.audio.samples import HEARING_RATE, Samples
from edge_tutor.config.settings import QUICK_WINDOW_S
from edge_tutor.linux import enable_avx_512
from edge_tutor.problem import Problem
from edge_tutor.stt.interface import Expected, Scores, Span, Transcript
from edge_tutor.stt.whisper_calibration import evidence_of_speech, scores_of

_LONGEST_WINDOW_S = 30
_SILENCE_AFTER_S = 2  # tells it that the speech is over
_MOST_TOKENS_PER_SECOND = 6  # beyond any child; bounds the cost of a loop
_FADE_S = 0.14  # no more than the pause that ends every utterance
_SPARE_TOKENS = 6
_SPELLINGS_KEPT = 8192
_MOST_DETOURS = 2  # decoder runs off the transcript's path, for one set of scores
_WORTH_A_DETOUR = 0.3  # of the best finished spelling's chance; it takes half to be a rival
_NEGLIGIBLE = 0.002
_GOES_ON = re.compile("[A-Za-z0-9/:]")  # a token that begins a word starts with a mark for the space

_WORD_ENDS = -1  # in a path of tokens

_Tokens = tuple[int, ...]


class Whisper:
    def __init__(self, folder: Path, threads: int, close_window_s: int = QUICK_WINDOW_S) -> None:
        self.close_window_s = close_window_s
        enable_avx_512()
        try:
            self.model = ctranslate2.models.Whisper(str(folder), compute_type="int8", intra_threads=threads)
            vocabulary = Vocabulary.from_file(str(folder / "tokenizer.json"))
            not_speech = json.loads((folder / "config.json").read_bytes())["suppress_ids"]
        except Exception as error:  # the tokenizer raises nothing narrower
            raise Problem(
                f"{folder} is not a CTranslate2 Whisper model ({error}). Choose another, or delete it."
            ) from None
        self.tokenizer = Tokenizer(vocabulary, self.model.is_multilingual, task="transcribe", language="en")
        self.tokens_of = lru_cache(_SPELLINGS_KEPT)(lambda word: tuple(self.tokenizer.encode(f" {word}")))
        # Without these two signs it writes three quarters as "3.4".
        self.suppressed = sorted(set(not_speech) - {vocabulary.token_to_id(sign) for sign in "/:"})
        tokens = vocabulary.get_vocab()
        self.word_middles = np.array([at for token, at in tokens.items() if _GOES_ON.match(token)])
        self._spectrogram = FeatureExtractor(feature_size=self.model.n_mels)

    def transcribe(self, samples: Samples) -> Transcript:
        recording = self.encode(samples, QUICK_WINDOW_S)
        return recording.transcript._replace(state=recording)

    def score(self, transcript: Transcript, expected: Expected, *, thorough: bool = False) -> Scores:
        return scores_of(transcript.state, expected, thorough)

    def encode(self, samples: Samples, shortest_window_s: int) -> "Recording":
        samples = samples[: _LONGEST_WINDOW_S * HEARING_RATE]
        needed_s = math.ceil(len(samples) / HEARING_RATE) + _SILENCE_AFTER_S
        window_s = min(max(needed_s, shortest_window_s), _LONGEST_WINDOW_S)
        padded = np.pad(samples, (0, window_s * HEARING_RATE - len(samples)))
        features = np.ascontiguousarray(self._spectrogram(padded, padding=0)[np.newaxis])
        encoded = self.model.encode(ctranslate2.StorageView.from_array(features))
        return Recording(self, samples, window_s, encoded)


class Recording:
    """One encoded utterance, and what has been decoded from it so far."""

    def __init__(
        self, whisper: Whisper, samples: Samples, window_s: int, encoded: Any, earlier: _Tokens = ()
    ) -> None:
        self._whisper, self._tokenizer = whisper, whisper.tokenizer
        self._samples, self._window_s, self._encoded = samples, window_s, encoded
        self._start = [*earlier, *self._tokenizer.sot_sequence]
        self._seconds = len(samples) / HEARING_RATE
        self._logits_after: dict[_Tokens, Any] = {}
        self._chances_after: dict[_Tokens, NDArray[np.float32]] = {}
        self.first_scores: dict[Expected, Scores] = {}

    def second_listen(self) -> "Recording":
        if self._window_s >= self._whisper.close_window_s:
            return self
        # Where the room's hiss stops dead, Whisper hears a consonant: "nine" becomes "nice".
        fade = np.minimum(np.arange(len(self._samples), 0, -1) / (_FADE_S * HEARING_RATE), 1)
        faded = (self._samples * fade**2).astype(np.float32)
        return self._whisper.encode(faded, self._whisper.close_window_s)

    def primed_with(self, text: str) -> "Recording":
        """As if `text` had just been said. Never the right answer alone: silence would repeat it."""
        earlier = (self._tokenizer.sot_prev, *self._whisper.tokens_of(text))
        return Recording(self._whisper, self._samples, self._window_s, self._encoded, earlier)

    @cached_property
    def _decoded(self) -> tuple[_Tokens, Any]:
        # Timestamps cost two tokens, and without them one short sentence in ten loops.
        most_tokens = _SPARE_TOKENS + math.ceil(self._seconds * _MOST_TOKENS_PER_SECOND)
        return self._decode(self._start, most_tokens)

    @cached_property
    def transcript(self) -> Transcript:
        tokens, result = self._decoded
        text, confidence = self._tokenizer.decode(list(tokens)).strip(), math.exp(result.scores[0])
        return Transcript(text, confidence, evidence_of_speech(text, confidence, result.no_speech_prob))

    def chances_of(
        self, spellings: Collection[str], instead_of: Span | None = None, detours: int = _MOST_DETOURS
    ) -> dict[str, float]:
        """Follows the transcript's own scores for free, and leaves its path only for a close rival."""
        before, replaced = self._split(instead_of) if instead_of else ((), ())
        paths = {spelling: self._whisper.tokens_of(spelling) for spelling in spellings}
        if (written := self._tokenizer.decode(list(replaced)).strip()) in paths:
            paths[written] = replaced  # it may have been spelt in other tokens than usual
        # The "4" that begins "446" is no vote for four.
        beginnings = {path[:length] for path in (*paths.values(), replaced) for length in range(len(path))}
        paths = {s: (*path, _WORD_ENDS) if path in beginnings else path for s, path in paths.items()}
        if before not in self._logits_after:
            self._detour(before, 1)
        for detours_left in range(detours, -1, -1):
            walks = {spelling: self._walk(before, path) for spelling, path in paths.items()}
            chances = {s: chance for s, (chance, known) in walks.items() if known == len(paths[s])}
            bound, known, path = max(
                ((*walks[s], paths[s]) for s in walks.keys() - chances.keys()), default=(0, 0, ())
            )
            if not detours_left or bound < max(_WORTH_A_DETOUR * max([0, *chances.values()]), _NEGLIGIBLE):
                break
            self._detour(before + path[:known], len(path) - known)
        return {spelling: chances.get(spelling, 0.0) for spelling in spellings}

    def word_chances(self, words: Sequence[str]) -> list[float]:
        """The probability of each word, had the words before it been said."""
        tokens = [self._whisper.tokens_of(word) for word in words]
        frames = max(int(self._seconds * 100), 50)  # CTranslate2 crashes on a clip of a frame or two
        text = [token for word in tokens for token in word]
        aligned = self._whisper.model.align(self._encoded, self._tokenizer.sot_sequence, [text], frames)[0]
        chances = iter(aligned.text_token_probs)
        # A rare word is spelt in several tokens, and the root stops that from counting against it.
        return [math.prod([next(chances) for _ in word]) ** len(word) ** -0.5 for word in tokens]

    def _decode(self, prompt: Sequence[int], most_tokens: int) -> tuple[_Tokens, Any]:
        """The text's tokens. Keeps the scores of what else could have followed each."""
        result = self._whisper.model.generate(
            self._encoded,
            [prompt],
            beam_size=1,
            max_length=max(2 * most_tokens, len(prompt) + most_tokens),  # it generates half of this at most
            suppress_tokens=self._whisper.suppressed,
            return_scores=True,
            return_logits_vocab=True,
            return_no_speech_prob=True,
        )[0]
        text: _Tokens = ()
        end = self._tokenizer.eot  # timestamps come after it
        for token, logits in zip([*result.sequences_ids[0], end], result.logits[0], strict=False):
            if token <= end:
                self._logits_after.setdefault(text, logits)
                text += (token,) if token < end else ()
        return text, result

    def _detour(self, forced: _Tokens, further: int) -> None:
        prompt = [*self._start, self._tokenizer.no_timestamps, *forced]
        self._decode(prompt, len(forced) + further)

    def _chances(self, after: _Tokens) -> NDArray[np.float32]:
        if after not in self._chances_after:
            logits = np.array(self._logits_after[after], np.float32).ravel()
            raised = np.exp(logits - logits.max())
            self._chances_after[after] = raised / raised.sum()
        return self._chances_after[after]

    def _walk(self, before: _Tokens, path: _Tokens) -> tuple[float, int]:
        """The chance of as much of the path as has been scored, and how many tokens that is."""
        chance, known = 1.0, 0
        while known < len(path) and before + path[:known] in self._logits_after:
            chances, token = self._chances(before + path[:known]), path[known]
            middles = self._whisper.word_middles
            chance *= float(1 - chances[middles].sum() if token == _WORD_ENDS else chances[token])
            known += 1
        return chance, known

    def _split(self, span: Span) -> tuple[_Tokens, _Tokens]:
        """The transcript's tokens before the span, and those in it."""
        tokens, ends = self._decoded[0], self._token_ends
        first, last = bisect_right(ends, span[0]), bisect_right(ends, span[1] - 1)
        return tokens[:first], tokens[first : last + 1]

    @cached_property
    def _token_ends(self) -> list[int]:
        tokens = list(self._decoded[0])
        return [len(self._tokenizer.decode(tokens[: at + 1]).lstrip()) for at in range(len(tokens))]
