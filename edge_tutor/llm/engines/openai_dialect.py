"""How a request is worded for one server. Servers differ, and say so only by refusing a request."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from edge_tutor.llm.engines.interface import Message, without_a_system_role

_TEMPERATURE = 0.6  # the servers' own, of 0.8 or 1, make a small model stray from the facts
_NEXT_EFFORT = {"none": "minimal", "minimal": "low", "low": ""}  # for a model that must think a little
_ABOUT_EFFORT = re.compile(r"reasoning|effort|think")
_ABOUT_THE_SYSTEM_ROLE = re.compile(r"system role|developer instruction|roles must alternate")


class Dialect(NamedTuple):
    """It begins with every way of switching thinking off, since most servers ignore what they do not know."""

    limit: str = "max_tokens"  # Ollama heeds only this name, and OpenAI's reasoning models only the other
    effort: str = "none"  # for Ollama, LM Studio, OpenAI and Gemini
    has_template_options: bool = True  # for llama-server and vLLM
    has_temperature: bool = True
    has_system_role: bool = True

    def body(self, model: str, messages: Sequence[Message], max_tokens: int) -> dict[str, Any]:
        sent = messages if self.has_system_role else without_a_system_role(messages)
        optional = {
            "reasoning_effort": self.effort,
            "chat_template_kwargs": self.has_template_options and {"enable_thinking": False},
            "temperature": self.has_temperature and _TEMPERATURE,
        }
        return {
            "model": model,
            "messages": [{"role": role, "content": text} for role, text in sent],
            "stream": True,
            self.limit: max_tokens,
        } | {name: value for name, value in optional.items() if value}

    def after(self, refusal: str) -> "Dialect | None":
        """One that asks for less, if any does. The `refusal` is the server's own, in lower case."""
        if self.has_template_options and "chat_template_kwargs" in refusal:
            return self._replace(has_template_options=False)
        if self.limit == "max_tokens" and "max_completion_tokens" in refusal:
            return self._replace(limit="max_completion_tokens")
        if self.has_temperature and "temperature" in refusal:
            return self._replace(has_temperature=False)
        if self.has_system_role and _ABOUT_THE_SYSTEM_ROLE.search(refusal):
            return self._replace(has_system_role=False)
        if self.effort and _ABOUT_EFFORT.search(refusal):
            return self._replace(effort=_NEXT_EFFORT[self.effort])
        if self.has_template_options:  # it has not said what it refuses, so the least usual goes first
            return self._replace(has_template_options=False)
        if self.effort or self.has_temperature:
            return self._replace(effort="", has_temperature=False)
        return None
