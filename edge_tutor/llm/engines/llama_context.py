"""One role's context in llama.cpp, which keeps its own prompt's cache."""

import ctypes
import operator
import os
from collections.abc import Callable, Iterator, Sequence
from itertools import takewhile
from pathlib import Path
from typing import Any, NamedTuple

import llama_cpp

from edge_tutor.llm.engines.llama import Weights
from edge_tutor.problem import Problem

MAX_BATCH = 128  # tokens; llama.cpp aborts the process on a larger one
# The quantized kernels take four tokens at a time and the rest singly, so four cost less than three.
TOKENS_AT_ONCE = 4


class _Row(NamedTuple):
    sequence: int
    position: int
    token: int
    is_output: bool


class _Checkpoint(NamedTuple):
    tokens: list[int]
    state: Any  # llama.cpp's, as an array of bytes


class ContextState(NamedTuple):
    """All that a context has read."""

    tokens: tuple[int, ...]
    branches: int
    on_branches: tuple[tuple[int, int], ...]


class Context:
    """A sequence of tokens that the model has read, and any branches that go on from it."""

    def __init__(
        self,
        weights: Weights,
        size: int,
        threads: int,
        watch: Callable[[int, bool, object], bool] | None = None,
        branches: int = 0,
    ) -> None:
        """`watch` is llama.cpp's evaluation callback."""
        params = llama_cpp.llama_context_default_params()
        params.n_ctx = size
        params.n_batch = params.n_ubatch = MAX_BATCH
        params.n_threads = params.n_threads_batch = threads
        params.no_perf = True
        params.n_seq_max, params.kv_unified = 1 + branches, True
        if not weights.uses_gpu:  # on a processor, flash attention is the slower at these lengths
            params.flash_attn_type = llama_cpp.LLAMA_FLASH_ATTN_TYPE_DISABLED
        if watch:  # held here, since C keeps only its address
            params.cb_eval = self._watch = llama_cpp.ggml_backend_sched_eval_callback(watch)
        self.handle: Any = llama_cpp.llama_init_from_model(weights.model, params)
        if not self.handle:
            raise Problem(f"There is too little memory to run {weights.path}. Choose a smaller model.")
        self.size = size
        self.tokens: list[int] = []
        self._can_rewind = weights.can_rewind
        self._batch: Any = llama_cpp.llama_batch_init(MAX_BATCH, 0, 1)
        self._branches: list[int] = []  # the length of each
        self._on_branches: list[tuple[int, int]] = []
        self._checkpoint: _Checkpoint | None = None
        # llama.cpp asks between its operations whether to stop. C's `strlen` answers for this string of one
        # character or none, and unlike a Python function it need not wait for the interpreter's lock.
        self._stop = ctypes.create_string_buffer(2)
        asks: Any = ctypes.cast(ctypes.CDLL(None).strlen, llama_cpp.ggml_abort_callback)
        llama_cpp.llama_set_abort_callback(self.handle, asks, ctypes.cast(self._stop, ctypes.c_void_p))

    def set_abort(self, is_on: bool) -> None:
        self._stop.value = b"!" * is_on

    def adapt(self, weights: Weights, adapter: Path) -> None:
        """Other contexts on the same weights are not affected."""
        if not (loaded := llama_cpp.llama_adapter_lora_init(weights.model, os.fsencode(adapter))):
            raise Problem(
                f"llama.cpp cannot load {adapter}. Install Edge Tutor again, or set adapters to false."
            )
        adapters: Any = (llama_cpp.llama_adapter_lora_p_ctypes * 1)(loaded)
        llama_cpp.llama_set_adapters_lora(self.handle, adapters, 1, (ctypes.c_float * 1)(1))

    def rewind(self, wanted: Sequence[int]) -> None:
        """Forgets its branches, and all but what `wanted` starts with."""
        self.branch(0)
        self.truncate(sum(takewhile(bool, map(operator.eq, self.tokens, wanted))))

    def truncate(self, length: int) -> None:
        memory: Any = llama_cpp.llama_get_memory(self.handle)
        del self.tokens[length:]
        if not llama_cpp.llama_memory_seq_rm(memory, 0, length, -1):  # a hybrid model cannot rewind
            llama_cpp.llama_memory_clear(memory, True)
            self.tokens = self._restore_checkpoint(self.tokens)

    def checkpoint(self) -> None:
        """A model that cannot rewind will come back to here, and not to the start."""
        if not self._can_rewind:
            state: Any = (ctypes.c_uint8 * llama_cpp.llama_state_seq_get_size(self.handle, 0))()
            llama_cpp.llama_state_seq_get_data(self.handle, state, len(state), 0)
            self._checkpoint = _Checkpoint(list(self.tokens), state)

    def _restore_checkpoint(self, wanted: list[int]) -> list[int]:
        """If `wanted` goes on from it. Returns the tokens that the empty context has then read."""
        if not (kept := self._checkpoint) or wanted[: len(kept.tokens)] != kept.tokens:
            return []
        is_restored = llama_cpp.llama_state_seq_set_data(self.handle, kept.state, len(kept.state), 0)
        return list(kept.tokens) if is_restored else []

    def catch_up(self, wanted: Sequence[int], chunk: int = MAX_BATCH) -> Iterator[None]:
        self.rewind(wanted)
        for start in range(len(self.tokens), len(wanted), chunk):
            self.feed(wanted[start : start + chunk])
            yield

    def feed(self, tokens: Sequence[int], outputs: int = 0) -> None:
        """Reads more tokens, and keeps the model's output for the last `outputs` of them."""
        padding = -len(tokens) % TOKENS_AT_ONCE
        if padding == TOKENS_AT_ONCE - 1 or not self._can_rewind:
            padding = 0
        start, kept = len(self.tokens), range(len(tokens) - outputs, len(tokens))
        padded = [*tokens, *[tokens[-1]] * padding]
        self._decode([_Row(0, start + at, token, at in kept) for at, token in enumerate(padded)])
        self.tokens.extend(tokens)
        if padding:
            self.truncate(len(self.tokens))

    def branch(self, count: int) -> None:
        """In place of the old branches. They share what has been read so far, which is not copied."""
        memory: Any = llama_cpp.llama_get_memory(self.handle)
        for sequence in range(1, len(self._branches) + 1):
            llama_cpp.llama_memory_seq_rm(memory, sequence, -1, -1)
        self._branches, self._on_branches = [len(self.tokens)] * count, []
        for sequence in range(1, count + 1):
            llama_cpp.llama_memory_seq_cp(memory, 0, sequence, -1, -1)

    def feed_branches(self, tokens: Sequence[tuple[int, int]], *, outputs: bool) -> None:
        """Each is a branch and the next token on it. All are read in one pass over the weights."""
        rows = []
        for branch, token in tokens:
            rows.append(_Row(branch + 1, self._branches[branch], token, outputs))
            self._branches[branch] += 1
        self._decode(rows)
        self._on_branches += tokens

    def state(self) -> ContextState:
        return ContextState(tuple(self.tokens), len(self._branches), tuple(self._on_branches))

    def restore(self, state: ContextState) -> None:
        for _ in self.catch_up(state.tokens):
            pass
        self.branch(state.branches)
        for start in range(0, len(state.on_branches), MAX_BATCH):
            self.feed_branches(state.on_branches[start : start + MAX_BATCH], outputs=False)

    def _decode(self, rows: Sequence[_Row]) -> None:
        batch = self._batch
        batch.n_tokens = len(rows)
        for index, row in enumerate(rows):
            batch.token[index], batch.pos[index], batch.logits[index] = row.token, row.position, row.is_output
            batch.n_seq_id[index], batch.seq_id[index][0] = 1, row.sequence
        if status := llama_cpp.llama_decode(self.handle, batch):
            raise RuntimeError(f"llama.cpp returned {status} with {len(self.tokens)} tokens read")

    def save(self, path: Path) -> None:
        unfinished = path.with_suffix(f".{os.getpid()}.unfinished")
        array = (llama_cpp.llama_token * len(self.tokens))(*self.tokens)
        size: Any = len(array)
        if llama_cpp.llama_state_seq_save_file(self.handle, os.fsencode(unfinished), 0, array, size):
            unfinished.replace(path)
        unfinished.unlink(missing_ok=True)

    def load(self, path: Path) -> None:
        """A missing or damaged file leaves the context empty."""
        room, count = (llama_cpp.llama_token * self.size)(), ctypes.c_size_t()
        loaded = llama_cpp.llama_state_seq_load_file(
            self.handle, os.fsencode(path), 0, room, self.size, ctypes.pointer(count)
        )
        self.tokens = list(room[: count.value]) if loaded else []
