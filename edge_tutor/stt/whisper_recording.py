"""One window of sound through Whisper: a single encoder pass serves the transcript and every score."""

import math
from bisect import bisect_right
from collections.abc import Collection, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from edge_tutor.stt.ctc import Posteriors
from edge_tutor.stt.interface import Span, Transcript
from edge_tutor.stt.whisper_calibration import evidence_of_speech

if TYPE_CHECKING:
    from edge_tutor.stt.whisper import Whisper

_MOST_TOKENS_PER_SECOND = 7  # beyond any child; bounds the cost of a loop
_SPARE_TOKENS = 6
_OVERCONFIDENCE = 1.5  # training makes it surer of a mumble too, so this puts it back on the same scale
_MOST_DETOURS = 2  # decoder runs off the transcript's path, for one set of scores
_WORTH_A_DETOUR = 0.3  # of the best finished spelling's chance; it takes half to be a rival
_NEGLIGIBLE = 0.002

_WORD_ENDS = -1  # in a path of tokens

_Tokens = tuple[int, ...]


class Recording:
    """An encoded window, and what has been decoded from it so far. It holds no samples."""

    def __init__(self, whisper: "Whisper", encoded: Any, seconds: float) -> None:
        self._whisper, self._tokenizer = whisper, whisper.tokenizer
        self.is_trained = whisper.head is not None
        self._encoded, self._seconds = encoded, seconds
        self._start = [*self._tokenizer.sot_sequence]
        self._word_chances: dict[tuple[str, ...], list[float]] = {}
        self._logits_after: dict[_Tokens, Any] = {}
        self._chances_after: dict[_Tokens, NDArray[np.float32]] = {}

    @cached_property
    def transcript(self) -> Transcript:
        tokens, result = self._decoded
        text, confidence = self._tokenizer.decode(list(tokens)).strip(), math.exp(result.scores[0])
        if not self.is_trained:
            return Transcript(text, confidence, evidence_of_speech(text, confidence, result.no_speech_prob))
        confidence **= _OVERCONFIDENCE
        return Transcript(text, confidence, "clear" if text else "none", is_finished=self._chance_of_a_stop())

    @cached_property
    def sounds(self) -> Posteriors | None:
        """For the whole window, since the head may put a last phoneme in the silence after it."""
        head = self._whisper.head
        return head(np.array(self._encoded)[0]) if head else None

    def chances_of(self, spellings: Collection[str], instead_of: Span) -> dict[str, float]:
        """Follows the transcript's own scores for free, and leaves its path only for a close rival."""
        before, replaced = self._split(instead_of)
        paths = {spelling: self._whisper.tokens_of(spelling) for spelling in spellings}
        if (written := self._tokenizer.decode(list(replaced)).strip()) in paths:
            paths[written] = replaced  # it may have been spelt in other tokens than usual
        # The "4" that begins "446" is no vote for four.
        beginnings = {path[:length] for path in (*paths.values(), replaced) for length in range(len(path))}
        paths = {s: (*path, _WORD_ENDS) if path in beginnings else path for s, path in paths.items()}
        if before not in self._logits_after:
            self._detour(before, 1)
        for detours_left in range(_MOST_DETOURS, -1, -1):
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
        if (key := tuple(words)) not in self._word_chances:  # an earlier piece is asked at every pause
            self._word_chances[key] = self._aligned(words)
        return self._word_chances[key]

    def _aligned(self, words: Sequence[str]) -> list[float]:
        tokens = [self._whisper.tokens_of(word) for word in words]
        frames = max(int(self._seconds * 100), 50)  # CTranslate2 crashes on a clip of a frame or two
        text = [token for word in tokens for token in word]
        aligned = self._whisper.model.align(self._encoded, self._tokenizer.sot_sequence, [text], frames)[0]
        chances = iter(aligned.text_token_probs)
        # A rare word is spelt in several tokens, and the root stops that from counting against it.
        return [math.prod([next(chances) for _ in word]) ** len(word) ** -0.5 for word in tokens]

    @cached_property
    def _decoded(self) -> tuple[_Tokens, Any]:
        # Timestamps cost two tokens, but without them an untrained Whisper loops on one sentence in ten.
        prompt = [*self._start, self._tokenizer.no_timestamps] if self.is_trained else self._start
        return self._decode(prompt, _SPARE_TOKENS + math.ceil(self._seconds * _MOST_TOKENS_PER_SECOND))

    def _chance_of_a_stop(self) -> float | None:
        """It was trained to close a turn with one only if the child had finished."""
        tokens, stops = self._decoded[0], self._whisper.stops
        words = tokens[:-1] if tokens and tokens[-1] in stops else tokens
        if not words or words not in self._logits_after:
            return None
        chances = self._chances(words)
        return float(chances[stops].sum() / (chances[stops].sum() + chances[self._tokenizer.eot]))

    def _decode(self, prompt: Sequence[int], most_tokens: int) -> tuple[_Tokens, Any]:
        """The text's tokens. Keeps the scores of what else could have followed each."""
        result = self._whisper.model.generate(
            self._encoded,
            [prompt],
            beam_size=1,
            max_length=max(2 * most_tokens, len(prompt) + most_tokens),  # it generates half of this at most
            suppress_tokens=self._whisper.suppressed,
            suppress_blank=not self.is_trained,  # the trained one writes nothing for noise
            return_scores=True,
            return_logits_vocab=True,
            return_no_speech_prob=not self.is_trained,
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
