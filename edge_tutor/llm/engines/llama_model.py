"""Runs a GGUF chat model."""

import codecs
import hashlib
from collections.abc import Iterator, Sequence
from itertools import takewhile
from pathlib import Path
from typing import Any, TypeVar

import llama_cpp
from tqdm import tqdm

from edge_tutor.llm.engines.chat_template import TemplateFault
from edge_tutor.llm.engines.interface import Message, Prompt
from edge_tutor.llm.engines.llama import Weights
from edge_tutor.llm.engines.llama_context import TOKENS_AT_ONCE, Context, ContextState
from edge_tutor.problem import Problem

T = TypeVar("T")

_TOKENS_READ_PER_STEP = 8  # larger steps are barely faster, and keep urgent work waiting
_TOKENS_READ_AHEAD = 32  # such a step can be stopped part way
_MATCH_LENGTHS = (3, 2)  # a guess from one token is wrong too often to pay
_TOP_K = 20
_MIN_P = 0.1


class LlamaModel:
    def __init__(
        self, weights: Weights, size: int, threads: int, temperature: float, adapter: Path | None = None
    ) -> None:
        self._weights = weights
        try:
            self._template = weights.chat_template()
        except TemplateFault as fault:
            raise Problem(f"{weights.path} {fault}. Choose another chat model.") from None
        self.at_once = TOKENS_AT_ONCE if weights.can_rewind else 1
        self._context = Context(weights, size, threads, branches=self.at_once if weights.can_rewind else 0)
        self.set_abort = self._context.set_abort
        self._latest: ContextState | None = None  # as the last step left it
        self.is_tuned = adapter is not None
        tuning = f", {adapter.stem} {hashlib.sha256(adapter.read_bytes()).hexdigest()[:8]}" if adapter else ""
        self.identity = f"{weights.identity}{tuning}, temperature {temperature}"
        if adapter:
            self._context.adapt(weights, adapter)
        defaults = llama_cpp.llama_sampler_chain_default_params()
        self._sampler: Any = llama_cpp.llama_sampler_chain_init(defaults)
        for stage in (
            llama_cpp.llama_sampler_init_top_k(_TOP_K),
            llama_cpp.llama_sampler_init_min_p(_MIN_P, 1),
            llama_cpp.llama_sampler_init_temp(temperature),
            llama_cpp.llama_sampler_init_dist(llama_cpp.LLAMA_DEFAULT_SEED),
        ):
            llama_cpp.llama_sampler_chain_add(self._sampler, stage)

    def remember(self, messages: Sequence[Message], begun: str | None, cache: Path) -> None:
        """Reads the part of the prompt that never changes, from `cache` if it was read before."""
        wanted = self.tokens(messages, begun)
        if len(wanted) >= self._context.size:
            raise Problem(
                f"{self._weights.path} needs {len(wanted)} tokens for the tutor's instructions, "
                f"and there is room for {self._context.size}. Choose another chat model."
            )
        self._context.load(cache)
        if self._context.tokens != wanted:
            steps = self._context.catch_up(wanted, _TOKENS_READ_AHEAD)
            for _ in tqdm(steps, "Reading a prompt, once", len(wanted) // _TOKENS_READ_AHEAD + 1):
                pass
            self._context.save(cache)
        self._context.checkpoint()

    def write(self, messages: Sequence[Message], begun: str, max_tokens: int) -> Iterator[str]:
        return self._resumable(self._write(messages, begun, max_tokens))

    def write_together(self, prompts: Sequence[Prompt], max_tokens: int) -> Iterator[list[str]]:
        if len(prompts) == 1:
            return ([piece] for piece in self.write(*prompts[0], max_tokens))
        return self._resumable(self._write_together(prompts, max_tokens))

    def _resumable(self, steps: Iterator[T]) -> Iterator[T]:
        """Another reply can take the context between two steps, and this one must not go on from that."""
        ours = None
        while True:
            latest, self._latest = self._latest, None
            if ours and ours is not latest:
                self._context.restore(ours)
            if (piece := next(steps, None)) is None:
                return
            self._latest = ours = self._context.state()
            yield piece

    def _write(self, messages: Sequence[Message], begun: str, max_tokens: int) -> Iterator[str]:
        prompt = self.tokens(messages, begun)
        room = min(max_tokens, self._context.size - len(prompt) - 2 * TOKENS_AT_ONCE)
        decoder = codecs.getincrementaldecoder("utf-8")(errors="replace")
        for tokens in self._continuation(prompt) if room > 0 else ():
            kept = list(takewhile(lambda token: not self._weights.ends_reply(token), tokens[:room]))
            yield decoder.decode(b"".join(map(self._weights.piece, kept)))
            room -= len(kept)
            if room == 0 or len(kept) < len(tokens):
                return

    def _write_together(self, prompts: Sequence[Prompt], max_tokens: int) -> Iterator[list[str]]:
        context, each = self._context, [self.tokens(*prompt) for prompt in prompts]
        columns = zip(*(tokens[:-1] for tokens in each), strict=False)
        shared = [column[0] for column in takewhile(lambda column: len(set(column)) == 1, columns)]
        for _ in context.catch_up(shared, _TOKENS_READ_AHEAD):
            yield [""] * len(each)
        context.branch(len(each))
        own = [(branch, token) for branch, tokens in enumerate(each) for token in tokens[len(shared) : -1]]
        for start in range(0, len(own), _TOKENS_READ_AHEAD):
            context.feed_branches(own[start : start + _TOKENS_READ_AHEAD], outputs=False)
            yield [""] * len(each)
        decoders = [codecs.getincrementaldecoder("utf-8")(errors="replace") for _ in each]
        latest = {branch: tokens[-1] for branch, tokens in enumerate(each)}
        for _ in range(min(max_tokens, (context.size - len(shared) - len(own)) // len(each))):
            context.feed_branches(list(latest.items()), outputs=True)
            sampled = {branch: self._sampled(row) for row, branch in enumerate(latest)}
            latest = {branch: t for branch, t in sampled.items() if not self._weights.ends_reply(t)}
            yield [
                decoder.decode(self._weights.piece(latest[branch])) if branch in latest else ""
                for branch, decoder in enumerate(decoders)
            ]
            if not latest:
                return

    def _sampled(self, row: int) -> int:
        return int(llama_cpp.llama_sampler_sample(self._sampler, self._context.handle, row))

    def _continuation(self, prompt: list[int]) -> Iterator[list[int]]:
        """The tokens that each pass of the model settles.

        Checking a guess at the next few tokens costs little more than making one, and a reply mostly
        reuses the prompt's phrases. A guess stands only where it is what was sampled anyway.
        """
        context = self._context
        context.rewind(prompt[:-1])  # the last token is always read anew, for its output
        unread = prompt[len(context.tokens) :]
        while len(unread) > _TOKENS_READ_PER_STEP:
            context.feed(unread[:_TOKENS_READ_PER_STEP])
            unread = unread[_TOKENS_READ_PER_STEP:]
            yield []
        while True:
            spare = -len(unread) % TOKENS_AT_ONCE if self._weights.can_rewind else 0
            guess = guess_from_earlier(context.tokens + unread, spare)
            context.feed(unread + guess, outputs=1 + len(guess))
            settled: list[int] = []
            while len(settled) <= len(guess) and settled == guess[: len(settled)]:
                row = len(unread) - 1 + len(settled)
                settled.append(self._sampled(row))
            context.truncate(len(context.tokens) - len(guess) + len(settled) - 1)
            unread = settled[-1:]
            yield settled

    def tokens(self, messages: Sequence[Message], begun: str | None) -> list[int]:
        """The template's own text may hold control tokens; a message's never does.

        With no `begun`, they are the start of a prompt, and a question is still to come.
        """
        roles = tuple(message.role for message in messages)
        # Some templates word the last message unlike the others.
        goes_on = begun is None and roles[-1:] != ("user",)
        frames = self._template.frames((*roles, "user") if goes_on else roles)
        texts = [message.text for message in messages] + ([] if begun is None else [begun])
        tokens: list[int] = []
        for frame, text in zip(frames, texts, strict=False):
            tokens += self._weights.tokens(frame, control=True) + self._weights.tokens(text)
        first = self._weights.first_tokens()  # which some templates write themselves
        return tokens if tokens[: len(first)] == first else first + tokens


def guess_from_earlier(tokens: Sequence[int], count: int) -> list[int]:
    """What followed the last time that the text ended as it does now."""
    for length in _MATCH_LENGTHS:
        ending = tokens[-length:]
        for end in range(len(tokens) - 1, length - 1, -1):
            if tokens[end - 1] == ending[-1] and tokens[end - length : end] == ending:
                return list(tokens[end : end + count])
    return []
