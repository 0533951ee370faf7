"""llama.cpp below its Python wrapper: a model's weights and vocabulary, which its contexts share."""

import ctypes
import logging
import os
from pathlib import Path
from typing import Any

import llama_cpp

from edge_tutor.llm.engines.chat_template import ChatTemplate
from edge_tutor.problem import Problem

logging.getLogger("llama-cpp-python").setLevel(logging.CRITICAL + 1)

_ADDED = llama_cpp.LLAMA_TOKEN_ATTR_USER_DEFINED


def can_use_gpu() -> bool:
    return bool(llama_cpp.llama_supports_gpu_offload())


class Weights:
    def __init__(self, path: Path, identity: str, gpu_layers: int = 0) -> None:
        llama_cpp.llama_backend_init()
        params = llama_cpp.llama_model_default_params()
        params.n_gpu_layers = gpu_layers
        # Repacked weights are a copy, so a mapped file would count twice against memory.
        params.load_mode = llama_cpp.LLAMA_LOAD_MODE_NONE
        model = llama_cpp.llama_model_load_from_file(os.fsencode(path), params)
        if not model:
            raise Problem(f"llama.cpp cannot load {path}. Check that it is a whole GGUF file, or delete it.")
        self.path, self.identity = path, identity
        self.uses_gpu = gpu_layers != 0
        self.model: Any = model
        self.vocabulary: Any = llama_cpp.llama_model_get_vocab(model)
        self.layers = llama_cpp.llama_model_n_layer(model)
        self.can_rewind = not (
            llama_cpp.llama_model_is_recurrent(model) or llama_cpp.llama_model_is_hybrid(model)
        )

    def tokens(self, text: str, *, control: bool = False) -> list[int]:
        """Only with `control` does text such as `<|im_end|>` or `<think>` become a token of its own."""
        tokens = self._tokens(text.encode(errors="replace"), control)
        return tokens if control else [part for token in tokens for part in self._as_text(token)]

    def _as_text(self, token: int) -> list[int]:
        """llama.cpp finds a publisher's added tokens in any text, and some of those mark a turn."""
        is_added = llama_cpp.llama_vocab_get_attr(self.vocabulary, token) & _ADDED
        if not is_added or not (tag := self.piece(token)).startswith((b"<", b"[")):
            return [token]
        return self._tokens(tag[:1], False) + self._tokens(tag[1:], False)

    def _tokens(self, data: bytes, control: bool) -> list[int]:
        room = (llama_cpp.llama_token * (len(data) + 2))()
        count = llama_cpp.llama_tokenize(self.vocabulary, data, len(data), room, len(room), False, control)
        return list(room[:count])

    def first_tokens(self) -> list[int]:
        wanted = llama_cpp.llama_vocab_get_add_bos(self.vocabulary)
        return [llama_cpp.llama_vocab_bos(self.vocabulary)] if wanted else []

    def chat_template(self) -> ChatTemplate:
        source = llama_cpp.llama_model_chat_template(self.model, None) or b""
        ends = (llama_cpp.llama_vocab_bos(self.vocabulary), self.last_token)
        texts = (llama_cpp.llama_vocab_get_text(self.vocabulary, each) if each >= 0 else b"" for each in ends)
        return ChatTemplate(*(each.decode(errors="replace") for each in (source, *texts)))

    def piece(self, token: int) -> bytes:
        room = ctypes.create_string_buffer(256)
        size = llama_cpp.llama_token_to_piece(self.vocabulary, token, room, len(room), 0, False)
        return room.raw[: max(size, 0)]

    @property
    def last_token(self) -> int:
        return int(llama_cpp.llama_vocab_eos(self.vocabulary))

    def ends_reply(self, token: int) -> bool:
        return bool(llama_cpp.llama_vocab_is_eog(self.vocabulary, token))
