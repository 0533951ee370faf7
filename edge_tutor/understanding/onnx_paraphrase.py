"""A sentence encoder and an entailment model on ONNX Runtime. Each misses what the other catches."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from tokenizers import Tokenizer

from edge_tutor.problem import Problem
from edge_tutor.understanding.paraphrase import MOST_TOKENS, Likeness

_HEADS = 6
_EMBEDDINGS_KEPT = 4096  # 6 MB
_HIDDEN = -1e5  # added to the attention that is paid to padding


class OnnxParaphraseModel:
    def __init__(self, encoder: Path, entailment: Path, threads: int) -> None:
        self._encoder, self._encoder_tokens = _load(encoder, threads)
        self._entailment, self._entailment_tokens = _load(entailment, threads)
        self._embed_written = lru_cache(_EMBEDDINGS_KEPT)(self._embed)

    def compare(self, said: str, answers: Sequence[str]) -> list[Likeness]:
        own = self._embed(said)
        return [
            Likeness(float(own @ self._embed(answer)), float(follows), float(contradicts))
            for answer, (contradicts, follows, _) in zip(answers, self._infer(said, answers), strict=True)
        ]

    def similarities(self, said: str, others: Sequence[str]) -> list[float]:
        own = self._embed(said)
        return [float(own @ self._embed_written(other)) for other in others]

    def _embed(self, text: str) -> NDArray[np.float32]:
        ids = np.array([self._encoder_tokens.encode(text).ids], np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        mean = self._encoder.run(None, inputs)[0][0].mean(axis=0)
        return np.asarray(mean / np.linalg.norm(mean), np.float32)

    def _infer(self, said: str, answers: Sequence[str]) -> NDArray[np.float32]:
        pairs = [
            self._entailment_tokens.encode(f"{said}.".lower(), f"{each}.".lower()).ids for each in answers
        ]
        places = np.arange(max(map(len, pairs)), dtype=np.int64)
        tokens = np.array([ids + [0] * (len(places) - len(ids)) for ids in pairs], np.int64)
        inputs = {
            "tokens": tokens,
            "padding": np.where(tokens, 0, _HIDDEN).astype(np.float32)[:, None, None],
            "distances": np.tile(places[:, None] - places + MOST_TOKENS, (len(pairs), _HEADS, 1, 1)),
        }
        return np.asarray(self._entailment.run(None, inputs)[0], np.float32)


def _load(folder: Path, threads: int) -> tuple[onnxruntime.InferenceSession, Tokenizer]:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.add_session_config_entry("session.force_spinning_stop", "1")  # the cores are needed next
    try:
        session = onnxruntime.InferenceSession(folder / "model.onnx", options, ["CPUExecutionProvider"])
        tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
    except Exception as error:  # their errors share no narrower base
        raise Problem(f"{folder} cannot be loaded ({error}). Delete it, and start again.") from None
    tokenizer.no_padding()
    tokenizer.enable_truncation(MOST_TOKENS)
    return session, tokenizer
