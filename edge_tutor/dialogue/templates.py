"""Authored lines that fit the skill, the things on the board and the likely mistake."""

from functools import cache
from importlib.resources import files
from typing import Literal

import yaml

from edge_tutor.dialogue.validation import gives_away
from edge_tutor.teaching.pictures import picture_name
from edge_tutor.teaching.question import Question

TemplateKind = Literal["right", "right after help", "nudge", "step", "solve", "back"]


@cache
def templates() -> dict[TemplateKind, dict[str, list[str]]]:
    return dict(yaml.safe_load(files("edge_tutor.english").joinpath("templates.yaml").read_bytes()))


def templates_for(kind: TemplateKind, question: Question, mistake: str = "") -> list[str]:
    """Those that suit best and keep the answer back, for `LessonContext.pick` to choose from."""
    options, names = templates()[kind], {group.name for group in question.board.groups}
    keys = [key for key in (f"{question.skill} {mistake}".strip(), mistake, question.skill) if key]
    things = names.pop() if len(names) == 1 else ""
    thing = picture_name(things) if things else None
    if thing:
        keys = [*(each for key in keys for each in (f"{key} things", key)), "things"]
    suited = [
        [_filled(line, things, thing or "") for line in options[key]]
        for key in (*keys, "any")
        if key in options
    ]
    if kind.startswith("right"):
        return suited[0]
    keeping = ([line for line in lines if not gives_away(line, question)] for lines in suited)
    return next(filter(None, keeping), suited[-1])


def has_a_nudge_for(mistake: str, question: Question) -> bool:
    """One that is aimed at it, and so is of more use than the question's own."""
    is_known = mistake in templates()["nudge"] and mistake != "a word in the sentence"
    return is_known and templates_for("nudge", question, mistake) != templates_for("nudge", question)


def _filled(line: str, things: str, thing: str) -> str:
    article = "an" if thing.startswith((*"aeio", "umb")) else "a"
    return line.replace(" a {thing}", f" {article} {{thing}}").format(things=things, thing=thing)
