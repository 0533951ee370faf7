"""A lesson file, checked."""

import re
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, StringConstraints, model_validator

from edge_tutor.english import words
from edge_tutor.teaching.answers import as_answer, kind_of
from edge_tutor.teaching.numbers import CHOICES_SHOWN
from edge_tutor.teaching.pictures import PICTURES, picture_name
from edge_tutor.teaching.sums import bare_sum
from edge_tutor.yaml_file import AS_LIST, Document, Form, did_you_mean, fault

MAX_ITEMS = 500
MAX_CHARACTERS = 300
MAX_WORDS_TO_READ = 30

_OTHER_NUMBER = re.compile(r"^[-\N{MINUS SIGN}]\s*\d|\d[./:]\d|\d{7}")


def _has_words(text: str) -> str:
    if not words(text):
        raise fault("there are no words or numbers here to say. Write some, or remove the line.")
    return text


def _known_picture(noun: str) -> str:
    if name := picture_name(noun):
        return name
    raise fault(f"there is no picture of '{noun[:40]}'. {did_you_mean(noun.lower(), PICTURES)}")


def _split_at_commas(value: Any) -> Any:
    return (
        [part.strip() for part in re.split("[,;]", value) if part.strip()]
        if isinstance(value, str)
        else value
    )


def _spelt(aliases: dict[str, str]) -> BeforeValidator:
    return BeforeValidator(
        lambda value: aliases.get(value.lower(), value) if isinstance(value, str) else value
    )


Text = Annotated[str, StringConstraints(max_length=MAX_CHARACTERS), AfterValidator(_has_words)]
Picture = Annotated[str, AfterValidator(_known_picture)]
Subject = Literal["maths", "reading"]
Grade = Literal["PK", "K", "1", "2", "3"]
_COMMAS = BeforeValidator(_split_at_commas)


class Item(Form):
    ask: Text | None = None
    answer: Text | None = None
    read: Text | None = None
    things: Annotated[tuple[Picture, ...], _COMMAS] = Field((), max_length=2)
    picture: Picture | None = None
    choices: Annotated[tuple[Text, ...], _COMMAS] = Field((), max_length=CHOICES_SHOWN)
    hints: Annotated[tuple[Text, ...], AS_LIST] = Field((), max_length=5)
    wrong: dict[str, Text] = Field(default_factory=dict, max_length=10)
    example: bool = False

    def __hash__(self) -> int:
        return hash((self.ask, self.read, self.answer))

    @property
    def text(self) -> str:
        return self.ask or self.read or ""

    @model_validator(mode="after")
    def _is_one_kind(self) -> Self:
        if (self.ask is None) == (self.read is None):
            raise fault("an item needs either 'ask' with 'answer', or 'read'. Start each item with '- '.")
        if self.read is None:
            return self._has_sound_answer()
        for key in ("answer", "things", "choices", "wrong"):
            if getattr(self, key):
                raise fault(f"'{key}' goes with 'ask', not with 'read'. Remove it.", key)
        if len(self.read.split()) > MAX_WORDS_TO_READ:
            raise fault(f"this is over {MAX_WORDS_TO_READ} words to read at once. Split it.", "read")
        return self

    def _has_sound_answer(self) -> Self:
        if self.answer is None:
            raise fault("this question has no answer. Add a line 'answer: ...' under 'ask'.")
        answer = as_answer(self.answer)
        if kind_of(answer) not in ("fraction", "time") and _OTHER_NUMBER.search(self.answer.replace(",", "")):
            raise fault(
                "an answer is a whole number from 0 to 999,999, a fraction such as 3/4, a time such as 3:30, "
                "or words. Change it.",
                "answer",
            )
        if (fact := bare_sum(self.text)) and str(fact.result) != answer:
            raise fault(f"{fact.shown(fact.result)}, not {self.answer}. Correct the answer.", "answer")
        if self.choices and answer not in map(as_answer, self.choices):
            raise fault(f"the choices leave out the answer. Add '{self.answer}'.", "choices")
        for given in self.wrong:
            if as_answer(given) == answer:
                raise fault(f"'{given}' is the right answer. Remove it from 'wrong'.", "wrong", given)
        return self


class Lesson(Form):
    version: Literal["1"] = "1"
    title: Text
    subject: Annotated[Subject | None, _spelt({"math": "maths", "maths": "maths", "reading": "reading"})] = (
        None
    )
    grade: Annotated[Grade | None, _spelt({"pk": "PK", "pre-k": "PK", "k": "K"})] = None
    standards: Annotated[tuple[Text, ...], _COMMAS] = Field((), max_length=20)
    picture: Picture | None = None
    intro: Text | None = None
    outro: Text | None = None
    adapt: bool = False
    items: tuple[Item, ...] = Field(max_length=MAX_ITEMS)

    @model_validator(mode="after")
    def _asks_something(self) -> Self:
        if all(item.example for item in self.items):
            raise fault("there is nothing here for the child to do. Add an item that is no example.", "items")
        return self

    @property
    def about(self) -> Subject:
        numbers = sum(as_answer(item.answer or "")[:1].isdecimal() for item in self.items)
        return self.subject or ("maths" if 2 * numbers >= len(self.items) else "reading")


def load_lesson(path: Path) -> tuple[Lesson, Document]:
    document = Document.read(path)
    return document.as_form(Lesson), document
