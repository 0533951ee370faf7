"""A GGUF model's activations, for a classifier's head to read."""

import llama_cpp
import numpy as np

from edge_tutor.engines.llama import MAX_BATCH, Context, Weights
from edge_tutor.engines.protocols import Vector

_CONTEXT_TOKENS = 512


class LlamaEncoder:
    def __init__(self, weights: Weights, threads: int) -> None:
        self._weights = weights
        self._context = Context(weights, _CONTEXT_TOKENS, threads, activations=True)
        self._width = llama_cpp.llama_model_n_embd(weights.model)

    def encode(self, context: str, text: str) -> Vector:
        """The mean over the text's tokens, then the last token alone."""
        before = self._weights.first_tokens() + self._weights.tokens(context)[-(_CONTEXT_TOKENS // 2) :]
        for _ in self._context.catch_up(before):
            pass
        tokens = self._weights.tokens(text)[-MAX_BATCH:]
        self._context.feed(tokens, outputs=len(tokens))
        pointer = llama_cpp.llama_get_embeddings(self._context.handle)
        rows = np.ctypeslib.as_array(pointer, (len(tokens), self._width))
        return np.concatenate([rows.mean(axis=0), rows[-1]])
