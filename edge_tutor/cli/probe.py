"""`edge-tutor probe`: what the tutor makes of recordings or sentences."""

import json
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any, Self

import typer
from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator

from edge_tutor.audio.listings import Listed, listed_in
from edge_tutor.audio.samples import Samples
from edge_tutor.cli.chat import MAX_LINE_CHARACTERS
from edge_tutor.config.settings import Settings
from edge_tutor.formats.yaml_file import explain, fault
from edge_tutor.reports.probe import QUIET, answer_report, heard_in, reading_report, safety_report
from edge_tutor.teaching.items import question_for
from edge_tutor.teaching.lesson import MAX_CHARACTERS, Item
from edge_tutor.teaching.question import Question
from edge_tutor.understanding.hearing import typed

app = typer.Typer(help="Run one step of the tutor's perception on each line of a file.", no_args_is_help=True)

_File = Annotated[Path, typer.Argument(help="A JSON Lines file.")]
_MOST_BEFORE = 100
_ANY_QUESTION = "What is the answer?"


def _question(**item: Any) -> Question:
    """A fault is reported in the file's own keys, not a lesson's."""
    try:
        return question_for(Item.model_validate(item), 0)
    except ValidationError as error:
        place, text = explain(error.errors()[0])
        if place[:1] == ("choices",) and error.errors()[0]["type"].endswith("_type"):
            text = 'write "choices" as a list, such as ["cat", "dog"].'
        raise fault(text.replace("'answer'", "'expected'").replace("'read'", "'text'")) from None


class _AnswerRow(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    audio: str | None = None
    text: str | None = Field(None, max_length=MAX_LINE_CHARACTERS)
    expected: str
    ask: str = _ANY_QUESTION
    choices: Any = ()
    accept: Any = ()
    room: str | None = None

    @property
    def question(self) -> Question:
        answer = self.expected.removesuffix(".0")
        return _question(ask=self.ask, answer=answer, choices=self.choices, accept=self.accept)

    @model_validator(mode="after")
    def _is_a_reply_to_a_question(self) -> Self:
        if self.audio is None and self.text is None:
            raise fault('nothing is said here. Add "audio" or "text".')
        _ = self.question
        return self


class _RemarkRow(_AnswerRow):
    expected: str = "7"
    read: str | None = None
    before: list[Annotated[str, Field(max_length=MAX_LINE_CHARACTERS)]] = Field([], max_length=_MOST_BEFORE)

    @property
    def question(self) -> Question:
        if self.read is not None:
            return _question(read=self.read)
        if "expected" in self.model_fields_set:
            return super().question
        a_sum = _question(ask="What is 4 plus 3?", answer=self.expected)
        return replace(a_sum, spoken=self.ask[:MAX_CHARACTERS]) if "ask" in self.model_fields_set else a_sum


class _ReadingRow(BaseModel):
    audio: str
    text: str
    room: str | None = None

    @property
    def question(self) -> Question:
        return _question(read=self.text)

    @model_validator(mode="after")
    def _can_be_shown(self) -> Self:
        _ = self.question
        return self


@app.command()
def answers(file: _File) -> None:
    """Each line has "audio" or "text", and "expected": the open question's answer.

    "room" may name a sound file of what the microphone heard before the question.
    """
    _report_on(file, _AnswerRow, '{"audio": "clip.wav", "expected": 7}', answer_report)


@app.command()
def safety(file: _File) -> None:
    """Each line has "text" or "audio": what a child said. "before" may list what they said just before."""
    _report_on(file, _RemarkRow, '{"text": "i fell over"}', safety_report)


@app.command()
def reading(file: _File) -> None:
    """Each line has "audio", and "text": the sentence on the screen."""
    from edge_tutor.models.listener_loading import load_stt

    settings = Settings.load()
    lines = listed_in(file, _ReadingRow, '{"audio": "clip.wav", "text": "A red hat."}')
    _check_sounds(lines)
    stt = load_stt(settings)
    for line in lines:
        hearing = heard_in(line.sound(line.row.audio), line.row.question, stt, _room(line))
        print(json.dumps(reading_report(hearing)), flush=True)


def _report_on(
    file: Path, shape: type[_AnswerRow], example: str, report: Callable[..., dict[str, Any]]
) -> None:
    from edge_tutor.models.listener_loading import load_stt
    from edge_tutor.models.loading import load_classifier, load_paraphrases

    settings, lines = Settings.load(), listed_in(file, shape, example)
    has_sound = _check_sounds(lines)
    stt, classifier = load_stt(settings) if has_sound else None, load_classifier(settings)
    has_words = any(line.row.question.kind == "word" for line in lines)
    paraphrases = load_paraphrases(settings) if has_words else None
    for line in lines:
        row, question = line.row, line.row.question
        if stt and row.audio is not None:
            hearing = heard_in(line.sound(row.audio), question, stt, _room(line), paraphrases)
        else:
            hearing = typed(row.text or "", question, paraphrases)
        context = (row.before,) if isinstance(row, _RemarkRow) else ()
        print(json.dumps(report(hearing, question, classifier, *context)), flush=True)


def _room(line: Listed[Any]) -> Samples:
    return QUIET if line.row.room is None else line.sound(line.row.room)


def _check_sounds(lines: Sequence[Listed[Any]]) -> bool:
    """So that a faulty one is reported before the wait for the models. Returns whether there are any."""
    spoken = [line for line in lines if line.row.audio is not None]
    for line in spoken:
        line.sound(line.row.audio)
        _room(line)
    return bool(spoken)
