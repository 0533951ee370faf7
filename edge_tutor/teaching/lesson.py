"""A lesson file, checked."""

import re
from collections.abc import Collection
from pathlib import Path
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import AfterValidator, BeforeValidator, Field, StringConstraints, model_validator

from edge_tutor.english import words
from edge_tutor.log.events import Recipe
from edge_tutor.teaching.answers import as_answer, kind_of
from edge_tutor.teaching.makers.catalogue import catalogue
from edge_tutor.teaching.makers.maker import Subject
from edge_tutor.teaching.numbers import CHOICES_SHOWN
from edge_tutor.teaching.phonics_order import STAGES
from edge_tutor.teaching.pictures import PICTURES
from edge_tutor.teaching.scenes import known_picture, scene_of
from edge_tutor.teaching.sums import bare_sum
from edge_tutor.yaml_file import AS_LIST, Document, Form, did_you_mean, fault

MAX_ITEMS = 500
MAX_CHARACTERS = 300
MAX_WORDS_TO_READ = 30

_OTHER_NUMBER = re.compile(r"^[-\N{MINUS SIGN}]\s*\d|\d[./:]\d|\d{7}")
_FOR_ANY_QUESTION = ("example", "together", "grade", "phonics")
_KEYS_BY_KIND = {
    "ask": ("answer", "things", "picture", "scene", "choices", "hints", "wrong", "clue", *_FOR_ANY_QUESTION),
    "read": ("picture", "scene", "hints", *_FOR_ANY_QUESTION),
    "make": ("level", "focus", "times", *_FOR_ANY_QUESTION),
    "say": ("write", "picture", "scene"),
    "choose": (),
}


def _has_words(text: str) -> str:
    if not words(text):
        raise fault("there are no words or numbers here to say. Write some, or remove the line.")
    return text


def _one_of(known: Collection[str], what: str, text: str) -> str:
    if (name := " ".join(re.split(r"[\s_-]+", text.lower()))) in known:
        return name
    raise fault(f"there is no {what} '{text[:40]}'. {did_you_mean(name, known)}")


def _can_be_drawn(text: str) -> str:
    scene_of(text)
    return text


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


Short = Annotated[str, StringConstraints(max_length=MAX_CHARACTERS)]
Text = Annotated[Short, AfterValidator(_has_words)]
Name = Annotated[Short, AfterValidator(str.lower)]
Picture = Annotated[str, AfterValidator(known_picture)]
Stage = Annotated[str, AfterValidator(lambda text: _one_of(STAGES, "phonics stage", text))]
Grade = Literal["PK", "K", "1", "2", "3"]
GRADES: tuple[Grade, ...] = get_args(Grade)
_COMMAS = BeforeValidator(_split_at_commas)
_GRADE_AS_TYPED = _spelt({"pk": "PK", "pre-k": "PK", "k": "K"})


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
    together: bool = False
    make: Annotated[str, AfterValidator(lambda text: _one_of(catalogue(), "maker", text))] | None = None
    level: int = Field(1, ge=1)
    focus: Annotated[tuple[Name, ...], _COMMAS] = Field((), max_length=26)
    times: int = Field(1, ge=1, le=50)
    say: Text | None = None
    write: Short | None = None
    scene: Annotated[Short, AfterValidator(_can_be_drawn)] | None = None
    clue: Text | None = None
    choose: Annotated[tuple[Picture, ...], _COMMAS] = Field((), max_length=CHOICES_SHOWN)
    phonics: Stage | None = None
    grade: Annotated[Grade | None, _GRADE_AS_TYPED] = None

    def __hash__(self) -> int:
        return hash((self.text, self.answer, self.make))

    @property
    def text(self) -> str:
        """Empty if the question is made afresh."""
        return self.ask or self.read or self.say or ""

    @property
    def recipe(self) -> Recipe | None:
        if not self.make:
            return None
        phonics = self.phonics if catalogue()[self.make].needs_phonics else None
        return Recipe(make=self.make, level=self.level, focus=self.focus, phonics=phonics or "")

    @property
    def is_the_tutors(self) -> bool:
        return bool(self.say or self.example)

    @property
    def is_a_test(self) -> bool:
        """The child does it alone, so it shows what they know."""
        return not (self.is_the_tutors or self.together or self.choose)

    @model_validator(mode="after")
    def _is_one_kind(self) -> Self:
        kinds = [kind for kind in _KEYS_BY_KIND if getattr(self, kind)]
        if len(kinds) != 1:
            raise fault(
                "an item needs either 'ask' with 'answer', or 'read', 'make', 'say' or 'choose'. "
                "Start each item with '- '."
            )
        for key in self.model_dump(exclude_defaults=True, exclude={*kinds, *_KEYS_BY_KIND[kinds[0]]}):
            owner = next(kind for kind, keys in _KEYS_BY_KIND.items() if key in keys)
            raise fault(f"'{key}' goes with '{owner}', not with '{kinds[0]}'. Remove it.", key)
        if self.example and self.together:
            raise fault("an example is not done together. Remove one of the two.", "together")
        if len(set(self.choose)) == 1:
            raise fault("this is no choice. Name two to four pictures.", "choose")
        shown = {"read": self.read, "write": self.write, "clue": self.clue, "say": self.scene and self.say}
        for key, text in shown.items():
            if len((text or "").split()) > MAX_WORDS_TO_READ:
                raise fault(f"this is over {MAX_WORDS_TO_READ} words to read at once. Split it.", key)
        return self._can_be_made() if self.make else self._has_sound_answer() if self.ask else self

    def _can_be_made(self) -> Self:
        maker = catalogue()[self.make or ""]
        if self.level > len(maker.levels):
            raise fault(f"'{maker.name}' goes up to level {len(maker.levels)}. Lower it.", "level")
        if unknown := [name for name in self.focus if name not in maker.focuses]:
            remedy = did_you_mean(unknown[0], maker.focuses) if maker.focuses else "Remove the line."
            raise fault(f"'{maker.name}' cannot focus on '{unknown[0][:40]}'. {remedy}", "focus")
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
    grade: Annotated[Grade | None, _GRADE_AS_TYPED] = None
    standards: Annotated[tuple[Text, ...], _COMMAS] = Field((), max_length=20)
    needs: Annotated[tuple[Name, ...], _COMMAS] = Field((), max_length=20)
    phonics: Stage | None = None
    tricky: Annotated[tuple[Text, ...], _COMMAS] = Field((), max_length=100)
    picture: Picture | None = None
    intro: Text | None = None
    outro: Text | None = None
    adapt: bool = False
    placement: bool = False
    items: tuple[Item, ...] = Field(max_length=MAX_ITEMS)

    @model_validator(mode="after")
    def _can_be_taught(self) -> Self:
        if all(item.is_the_tutors for item in self.items):
            raise fault("there is nothing here for the child to do. Add an item that is no example.", "items")
        if sum(item.times for item in self.items) > MAX_ITEMS:
            raise fault(f"these come to over {MAX_ITEMS} questions. Lower 'times', or split it.", "items")
        for position, item in enumerate(self.items):
            if self.placement and not (item.grade and item.is_a_test):
                raise fault(
                    "in a placement, each item is a question with a 'grade'. Add one.", "items", position
                )
            stage, first = item.phonics or self.phonics, item.make and catalogue()[item.make].needs_phonics
            if stage and first and list(STAGES).index(stage) < list(STAGES).index(first):
                remedy = "Choose another maker, or a later stage."
                raise fault(
                    f"'{item.make}' needs the phonics of '{first}'. {remedy}", "items", position, "make"
                )
        return self

    @property
    def about(self) -> Subject:
        numbers = [
            catalogue()[item.make].subject == "maths"
            if item.make
            else as_answer(item.answer or "")[:1].isdecimal()
            for item in self.items
            if not item.say
        ]
        return self.subject or ("maths" if 2 * sum(numbers) >= len(numbers) else "reading")

    @property
    def card(self) -> str:
        return PICTURES[self.picture or {"maths": "apple", "reading": "book"}[self.about]]

    @property
    def is_a_story(self) -> bool:
        return self.about == "reading" and 3 * sum(bool(item.scene) for item in self.items) > len(self.items)

    def in_full(self) -> Self:
        """With one item for each question, and the lesson's phonics on each."""
        items = [
            item.model_copy(update={"times": 1, "phonics": item.phonics or self.phonics})
            for item in self.items
            for _ in range(item.times)
        ]
        return self.model_copy(update={"items": tuple(items)})


def load_lesson(path: Path) -> tuple[Lesson, Document]:
    document = Document.read(path)
    return document.as_form(Lesson), document
