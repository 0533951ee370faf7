"""A lesson file, checked."""

from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from edge_tutor.formats import spreadsheet
from edge_tutor.formats.yaml_file import Document, Form, fault
from edge_tutor.problem import Problem
from edge_tutor.teaching.answers import as_answer
from edge_tutor.teaching.item import Item
from edge_tutor.teaching.lesson_sheet import Sheet
from edge_tutor.teaching.lesson_values import (
    COMMAS,
    GRADE_AS_TYPED,
    GRADES,
    MAX_CHARACTERS,
    SUBJECT_AS_TYPED,
    ByPhrase,
    Grade,
    Name,
    PhonicsStageName,
    Picture,
    Text,
)
from edge_tutor.teaching.makers.catalogue import catalogue
from edge_tutor.teaching.makers.maker import Subject
from edge_tutor.teaching.phonics_order import STAGES
from edge_tutor.teaching.pictures import PICTURES

__all__ = ["GRADES", "MAX_CHARACTERS", "MAX_ITEMS", "Grade", "Item", "Lesson", "Text", "load_lesson"]

MAX_ITEMS = 500


class Lesson(Form):
    """A lesson for Edge Tutor."""

    version: Literal["1"] = Field("1", description="The version of this format.")
    title: Text = Field(description="The name on the lesson's card.")
    subject: Annotated[Subject | None, SUBJECT_AS_TYPED] = Field(
        None, description="Left out, it is judged from the items."
    )
    grade: Annotated[Grade | None, GRADE_AS_TYPED] = Field(None, description="The school year.")
    standards: Annotated[tuple[Text, ...], COMMAS] = Field(
        (), max_length=20, description="The codes of the standards that it teaches."
    )
    needs: Annotated[tuple[Name, ...], COMMAS] = Field(
        (), max_length=20, description="The ids of the lessons that come first. 'lessons list' lists them."
    )
    phonics: PhonicsStageName | None = Field(
        None, description="The stage that all text for the child to read keeps to."
    )
    tricky: Annotated[tuple[Text, ...], COMMAS] = Field(
        (), max_length=100, description="Words beyond that stage, which the lesson teaches by sight."
    )
    words: ByPhrase = Field(
        default_factory=dict, max_length=200, description="What words mean, for a child who asks."
    )
    picture: Picture | None = Field(None, description="For its card. 'lessons pictures' lists them.")
    intro: Text | None = Field(None, description="Spoken at the start.")
    outro: Text | None = Field(None, description="Spoken at the end.")
    adapt: bool = Field(
        False, description="Lets the tutor add easier and harder questions, review and games."
    )
    placement: bool = Field(False, description="Finds the grade to start at, from each item's grade.")
    items: tuple[Item, ...] = Field(max_length=MAX_ITEMS, description="What happens, in order.")

    @model_validator(mode="after")
    def _can_be_taught(self) -> Self:
        if all(item.is_the_tutors for item in self.items):
            raise fault("the child has nothing to do here. Add a question that is not an example.", "items")
        if sum(item.times for item in self.items) > MAX_ITEMS:
            raise fault(f"these come to over {MAX_ITEMS} questions. Lower 'times', or split it.", "items")
        for position, item in enumerate(self.items):
            if self.placement and not (item.grade and item.is_a_test):
                cause = "a placement holds only questions that the child does alone, each with a 'grade'"
                raise fault(f"{cause}. Correct this one.", "items", position)
            stage, first = item.phonics or self.phonics, item.make and catalogue()[item.make].needs_phonics
            if stage and first and list(STAGES).index(stage) < list(STAGES).index(first):
                remedy = "Choose another maker, or a later stage."
                raise fault(
                    f"'{item.make}' needs the phonics stage '{first}'. {remedy}", "items", position, "make"
                )
        return self

    @property
    def about(self) -> Subject:
        numbers = [
            catalogue()[item.make].subject == "maths"
            if item.make
            else as_answer(item.answer or "")[:1].isdecimal()
            for item in self.items
            if not (item.say or item.talk)
        ]
        return self.subject or ("maths" if numbers and 2 * sum(numbers) >= len(numbers) else "reading")

    @property
    def card(self) -> str:
        return PICTURES[self.picture or {"maths": "apple", "reading": "book"}[self.about]]

    @property
    def is_a_story(self) -> bool:
        scenes = [bool(item.scene) for item in self.items if item.scene or not item.talk]
        return self.about == "reading" and 3 * sum(scenes) > len(scenes)

    def in_full(self) -> Self:
        """With one item for each question, and the lesson's phonics on each."""
        items = [
            item.model_copy(update={"times": 1, "phonics": item.phonics or self.phonics})
            for item in self.items
            for _ in range(item.times)
        ]
        return self.model_copy(update={"items": tuple(items)})


def load_lesson(path: Path) -> tuple[Lesson, Document]:
    if path.suffix.lower() in spreadsheet.WORKBOOKS:
        raise Problem(f"{path}: {spreadsheet.IS_A_WORKBOOK}")
    if path.suffix.lower() in spreadsheet.SUFFIXES:
        document: Document = Sheet.of_a_lesson(path, Lesson.model_fields.keys() - {"items", "words"})
    else:
        document = Document.read(path)
    return document.as_form(Lesson), document
