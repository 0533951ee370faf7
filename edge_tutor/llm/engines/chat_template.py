"""A model's own chat template, as the text that it puts around each message.

The template is a Jinja program from a downloaded file, so it runs in a sandbox. It is given a mark
in place of each message, so that nobody's words can steer it or be read as control tokens.
"""

import re
from collections.abc import Sequence
from datetime import datetime
from functools import lru_cache
from typing import NoReturn

from jinja2.sandbox import ImmutableSandboxedEnvironment

from edge_tutor.llm.engines.interface import Message, MessageRole, without_a_system_role

_MARK = re.compile("\ue000([0-9]+)\ue001")
_MOST_CHARACTERS = 100_000
_FOR_TRAINING = re.compile(r"(\{%-?\s*)(end)?generation(\s*-?%\})")  # a tag that only `transformers` has
_THINKING_OFF = {"enable_thinking": False, "thinking": False, "thinking_budget": 0}  # by each maker's name
_OPENS_THINKING = re.compile(r"(<think>|\[THINK\])\s*\Z")
_EVERY_ROLE: tuple[MessageRole, ...] = ("system", "user", "assistant", "user")


class TemplateFault(Exception):
    """Its message goes on from the model's name."""


class ChatTemplate:
    def __init__(self, source: str, bos_token: str, eos_token: str) -> None:
        if not source:
            raise TemplateFault("has no chat template")
        environment = ImmutableSandboxedEnvironment(
            trim_blocks=True, lstrip_blocks=True, extensions=["jinja2.ext.loopcontrols"]
        )
        environment.globals |= _THINKING_OFF | {
            "bos_token": bos_token,
            "eos_token": eos_token,
            "raise_exception": _raise,
            "strftime_now": datetime.now().strftime,  # one moment, or midnight would spoil the prompt's cache
        }
        source = _FOR_TRAINING.sub(lambda tag: f"{tag[1]}{'endif' if tag[2] else 'if true'}{tag[3]}", source)
        try:
            self._template = environment.from_string(source)
        except Exception as error:
            raise TemplateFault(f"has a chat template that cannot be read ({error})") from None
        self.frames = lru_cache(64)(self._frames)
        self._has_system_role = True
        try:
            self._rendered(_EVERY_ROLE)
        except TemplateFault:
            self._has_system_role = False
        *_, earlier, _, opening = self._rendered(_EVERY_ROLE)
        # Where earlier replies are shown past their reasoning, the next one can begin there too.
        is_past_it = earlier.startswith(opening) and earlier.strip() != opening.strip()
        self._past_reasoning = earlier.removeprefix(opening) if is_past_it else ""
        if _OPENS_THINKING.search(opening + self._past_reasoning):
            raise TemplateFault("always reasons before it replies, which takes too long")

    def _frames(self, roles: tuple[MessageRole, ...]) -> tuple[str, ...]:
        """What comes before each message, and lastly what opens the reply."""
        *before, opening = self._rendered(roles)
        return *before, opening + self._past_reasoning

    def _rendered(self, roles: Sequence[MessageRole]) -> list[str]:
        marks: Sequence[Message] = [Message(role, f"\ue000{at}\ue001") for at, role in enumerate(roles)]
        marks = marks if self._has_system_role else without_a_system_role(marks)
        messages, text = [{"role": role, "content": mark} for role, mark in marks], ""
        try:
            for part in self._template.generate(messages=messages, add_generation_prompt=True):
                if len(text := text + part) > _MOST_CHARACTERS:
                    _raise(f"it writes over {_MOST_CHARACTERS:,} characters")
        except Exception as error:  # it is a program, and can fail in any way
            raise TemplateFault(f"has a chat template that fails ({error})") from None
        parts = _MARK.split(text)
        if parts[1::2] != [str(at) for at in range(len(roles))]:
            raise TemplateFault("has a chat template that drops, repeats or reorders messages")
        return parts[::2]


def _raise(message: str) -> NoReturn:
    raise ValueError(message)
