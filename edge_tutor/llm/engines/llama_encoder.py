"""The activations in the middle of a GGUF model, for a classifier's head to read.

The middle of a model holds meaning; its top is busy choosing the next word. So llama.cpp is stopped
there, which lets a classifier share its weights with a model that writes.
"""

import ctypes
from collections.abc import Sequence

import llama_cpp
import numpy as np
from llama_cpp._ggml import libggml as ggml

from edge_tutor.llm.engines.llama import Weights
from edge_tutor.llm.engines.llama_context import MAX_BATCH, TOKENS_AT_ONCE, Context
from edge_tutor.problem import Problem
from edge_tutor.safety.head import Activations, Vector

_CONTEXT_TOKENS = 256

ggml.ggml_get_name.argtypes, ggml.ggml_get_name.restype = [ctypes.c_void_p], ctypes.c_char_p
ggml.ggml_nelements.argtypes, ggml.ggml_nelements.restype = [ctypes.c_void_p], ctypes.c_int64
ggml.ggml_backend_tensor_get.argtypes = [ctypes.c_void_p, ctypes.c_void_p, ctypes.c_size_t, ctypes.c_size_t]


class LlamaEncoder:
    def __init__(self, weights: Weights, threads: int, depths: Sequence[float]) -> None:
        """Each depth is a share of the model's layers, after which it is read."""
        layers = sorted({max(1, round(depth * weights.layers)) for depth in depths})
        self.identity = f"{weights.identity}, after layers {layers}"
        self._weights = weights
        self._wanted = {f"l_out-{layer - 1}".encode() for layer in layers}
        self._read: list[Vector] = []
        self._context = Context(weights, _CONTEXT_TOKENS, threads, watch=self._watch)
        self.set_abort = self._context.set_abort

    def encode(self, context: str, text: str) -> Activations:
        """The whole is, at each depth, the mean over the text's tokens and then the last token alone."""
        room = _CONTEXT_TOKENS - MAX_BATCH - TOKENS_AT_ONCE - 1
        before = self._weights.first_tokens() + self._weights.tokens(context)[-room:]
        self._read.clear()
        for _ in self._context.catch_up(before):
            self._read.clear()
        tokens = self._weights.tokens(text)[-MAX_BATCH:]
        self._context.feed(tokens)
        if len(self._read) != len(self._wanted):
            raise Problem(
                f"The layers of {self._weights.path} cannot be read for safety. Choose another model."
            )
        width = llama_cpp.llama_model_n_embd(self._weights.model)
        layers = [layer.reshape(-1, width)[: len(tokens)] for layer in self._read]
        normed = [rows / np.sqrt(np.mean(rows**2, axis=1, keepdims=True)) for rows in layers]
        ends = [at for at, token in enumerate(tokens[1:]) if self._weights.piece(token)[:1].isspace()]
        return Activations(
            np.concatenate([part for rows in normed for part in (rows.mean(axis=0), rows[-1])]),
            np.hstack(normed)[[*ends, -1]],
        )

    def _watch(self, tensor: int, is_asking: bool, _: object) -> bool:
        """First whether a node is wanted; then, once that one is computed, whether to go on."""
        if is_asking:
            return ggml.ggml_get_name(tensor) in self._wanted
        layer = np.empty(ggml.ggml_nelements(tensor), np.float32)
        ggml.ggml_backend_tensor_get(tensor, layer.ctypes.data, 0, layer.nbytes)
        self._read.append(layer)
        return len(self._read) < len(self._wanted)
