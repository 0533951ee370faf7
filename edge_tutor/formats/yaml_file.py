"""Reads a YAML file that a person wrote into a pydantic model, and places each fault on its line."""

import difflib
import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError, model_validator
from pydantic_core import ErrorDetails, PydanticCustomError

from edge_tutor.problem import Problem

MAX_BYTES = 256 * 1024
MAX_DEPTH = 8
MAX_VALUES = 20_000  # counted after aliases are expanded
MAX_FAULTS_SHOWN = 10
_MOST_NAMES_SHOWN = 20
_FRACTION_SIGN = re.compile("[\u00bc-\u00be\u2150-\u215e]")
_NUMBER_SIGN = re.compile(r" +#\d")  # as in "look at #2", where YAML sees a comment

ANY_CASE = BeforeValidator(lambda value: value.lower() if isinstance(value, str) else value)
AS_LIST = BeforeValidator(lambda value: [value] if isinstance(value, str) else value)

Place = tuple[str | int, ...]
FormT = TypeVar("FormT", bound="Form")


def fault(message: str, *place: str | int, in_a_sheet: str = "") -> PydanticCustomError:
    """An error for a validator to raise about the value at `place`, below the one being checked.

    `in_a_sheet` is the message for a spreadsheet, where the usual one speaks of YAML.
    """
    context = {"message": message, "place": place, "in_a_sheet": in_a_sheet}
    return PydanticCustomError("fault", "{message}", context)


def did_you_mean(word: str, known: Iterable[str], listed_by: str = "") -> str:
    """`listed_by` is the command that prints the names, for when they are too many to give here."""
    names = sorted(known)
    guesses = [f"Did you mean '{close}'?" for close in difflib.get_close_matches(word, names, n=1)]
    if listed_by and len(names) > _MOST_NAMES_SHOWN:  # among so many, the closest is often not the one
        return " ".join([*guesses, f"'edge-tutor {listed_by}' lists them all."])
    return guesses[0] if guesses else f"Use one of: {', '.join(names)}."


def tidied(text: str) -> str:
    """On one line, with each accent joined to its letter, and 1/2 where autocorrect made one sign of it."""
    text = _FRACTION_SIGN.sub(lambda sign: f" {unicodedata.normalize('NFKC', sign[0])}", text)
    text = text.replace("\N{FRACTION SLASH}", "/").replace("\N{ZERO WIDTH SPACE}", "")
    return " ".join(unicodedata.normalize("NFC", text).split())


def as_key(text: str) -> str:
    return re.sub(r"[ -]", "_", text.strip().lower())


class Form(BaseModel):
    """A mapping that people write by hand."""

    model_config = ConfigDict(frozen=True, coerce_numbers_to_str=True, allow_inf_nan=False)

    @model_validator(mode="before")
    @classmethod
    def _only_known_keys(cls, data: Any) -> Any:
        for key in data if isinstance(data, dict) else ():
            if key not in cls.model_fields:
                raise fault(f"'{key}' is not a known key. {did_you_mean(key, cls.model_fields)}", key)
        return data


@dataclass
class Document:
    """A file's values, all as text so that `no`, `007` and `3:00` stay as they were typed."""

    path: Path
    data: Any = field(default_factory=dict)
    lines: dict[Place, int] = field(default_factory=dict)

    @classmethod
    def read(cls, path: Path) -> "Document":
        document = cls(path)
        if (root := _compose(path)) is not None and root.value != "":
            document.data = document._plain(root, ())
        return document

    def where(self, place: Place) -> str:
        return f"{self.path}:{self.lines.get(self._nearest(place), 1)}"

    def as_form(self, form: type[FormT]) -> FormT:
        try:
            return form.model_validate(self.data)
        except ValidationError as error:
            faults = [self._explain(details) for details in error.errors()[:MAX_FAULTS_SHOWN]]
            raise Problem("\n".join(f"{self.where(place)}: {text}" for place, text in faults)) from None

    def _explain(self, details: ErrorDetails) -> tuple[Place, str]:
        return explain(details)

    def _nearest(self, place: Place) -> Place:
        place = tuple(as_key(part) if isinstance(part, str) else part for part in place)
        while place and place not in self.lines:
            place = place[:-1]
        return place

    def _plain(self, node: yaml.Node, place: Place) -> Any:
        self.lines.setdefault(place, node.start_mark.line + 1)
        if len(place) > MAX_DEPTH or len(self.lines) > MAX_VALUES:
            raise Problem(
                f"{self.where(place)}: this is nested over {MAX_DEPTH} deep or holds over "
                f"{MAX_VALUES} values. Simplify the file or split it."
            )
        if isinstance(node, yaml.ScalarNode):
            end = node.end_mark
            if not node.style and _NUMBER_SIGN.match(end.buffer or "", end.pointer or 0):
                raise Problem(f"{self.where(place)}: all after '#' would be lost. Put the text in quotes.")
            return tidied(node.value)
        if isinstance(node, yaml.SequenceNode):
            filled = [item for item in node.value if item.value != ""]
            return [self._plain(item, (*place, index)) for index, item in enumerate(filled)]
        mapping = {}
        for key_node, value_node in node.value:
            line = key_node.start_mark.line + 1
            if not isinstance(key_node, yaml.ScalarNode):
                raise Problem(f"{self.path}:{line}: brackets cannot be a key. Put the text in quotes.")
            key = as_key(tidied(key_node.value))
            if (*place, key) in self.lines:
                raise Problem(
                    f"{self.path}:{line}: '{key}' is given twice. Remove one, or start a new item with '- '."
                )
            self.lines[(*place, key)] = line
            if value_node.value != "":
                mapping[key] = self._plain(value_node, (*place, key))
        return mapping


def explain(details: ErrorDetails) -> tuple[Place, str]:
    """Where a validation error belongs, and what to tell the author."""
    place, context = details["loc"], details.get("ctx", {})
    name = next((f"'{part}'" for part in reversed(place) if isinstance(part, str)), "the file")
    if place and isinstance(place[-1], int):
        name = f"each entry of {name}"
    match details["type"]:
        case "fault":
            return (*place, *context["place"]), context["message"]
        case "missing":
            return place, f"{name} is missing or empty. Add a line '{place[-1]}: ...'."
        case "model_type" | "dict_type":
            return place, f"{name} should be lines of 'key: value', with a space after the colon."
        case "tuple_type" | "list_type":
            return place, f"{name} should be a list. Start each entry on its own line with '- '."
        case "string_type":
            return place, f"{name} should be plain text. If it holds a colon or brackets, put it in quotes."
        case "too_long":
            return place, f"{name} has over {context['max_length']} entries. Remove some."
        case "string_too_long":
            return place, f"{name} is over {context['max_length']} characters long. Shorten it or split it."
        case "bool_parsing" | "bool_type":
            return place, f"{name} should be true or false. Correct it."
        case "int_parsing" | "int_type":
            return place, f"{name} should be a whole number, in digits. Correct it."
        case "greater_than_equal":
            return place, f"{name} should be at least {context['ge']}. Raise it."
        case "less_than_equal":
            return place, f"{name} should be at most {context['le']}. Lower it."
        case "too_short":
            return place, f"{name} needs at least {context['min_length']}. Add more."
    return place, f"{name} {re.sub(r'^(Input|String) ', '', details['msg'])}. Correct it."


def content_of(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise Problem(f"{path}: {error.strerror}. Check the path and its permissions.") from None
    if len(content) > MAX_BYTES:
        raise Problem(f"{path}: the file is over {MAX_BYTES // 1024} KB. Split it.")
    if content.lstrip().startswith(b"```"):
        raise Problem(f"{path}:1: the lines of ``` were copied along with the text. Delete them.")
    return content


def _compose(path: Path) -> yaml.Node | None:
    content = content_of(path)
    try:
        root: yaml.Node | None = yaml.compose(content, yaml.BaseLoader)
    except yaml.reader.ReaderError as error:
        line = content[: error.position].count(b"\n") + 1
        cause = "this is not UTF-8 text, or holds a control character"
        raise Problem(f"{path}:{line}: {cause}. Save it as plain text in UTF-8.") from None
    except yaml.MarkedYAMLError as error:
        unclosed = error.context_mark and "scanning" in (error.context or "")
        mark = error.context_mark if unclosed else error.problem_mark
        raise Problem(
            f"{path}:{mark.line + 1 if mark else 1}: this is not valid YAML ({error.problem}). Indent with "
            "spaces, line keys up, quote text that holds a colon or starts with a symbol, and type a plain "
            "space after each key's colon: one pasted from a document may only look like a space."
        ) from None
    except RecursionError:
        raise Problem(f"{path}:1: this is nested over {MAX_DEPTH} deep. Simplify the file.") from None
    return root
