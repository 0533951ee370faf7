"""Looks up the written answers, which are in the YAML files beside this one."""

import re
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from typing import Literal, NamedTuple

import yaml

from edge_tutor.english.text import capitalised, words
from edge_tutor.teaching.methods.features import features_of, sum_in
from edge_tutor.teaching.question import Question

MethodTable = Literal["how", "why", "checks", "tools", "operation", "screen", "spelling", "ideas"]


class MethodAnswer(NamedTuple):
    asked: re.Pattern[str] | None  # what the child's words must hold; None if they need name nothing
    when: frozenset[str]  # it is true of a question with any of these features; empty, of all
    say: tuple[str, ...]  # ways to say it, the best first


def answers_to(table: MethodTable, said: str, question: Question) -> Iterator[list[str]]:
    """The wordings of each answer to something that the child named, the most fitting first."""
    text = " ".join(words(said))
    return _fitting([each for each in answers_in(table) if each.asked and each.asked.search(text)], question)


def usual_answers(table: MethodTable, question: Question) -> Iterator[list[str]]:
    """For a child who named nothing: the answers for this kind of question."""
    return _fitting([each for each in answers_in(table) if not each.asked], question)


@cache
def answers_in(table: MethodTable) -> tuple[MethodAnswer, ...]:
    loader = yaml.CSafeLoader if yaml.__with_libyaml__ else yaml.SafeLoader  # ten times as fast
    return tuple(
        MethodAnswer(
            re.compile(rf"\b(?:{each['asked']})\b") if "asked" in each else None,
            frozenset(each.get("when", ())),
            tuple(each["say"]),
        )
        for each in yaml.load((files(__package__) / f"{table}.yaml").read_bytes(), loader)
    )


def _fitting(answers: list[MethodAnswer], question: Question) -> Iterator[list[str]]:
    features, numbers = features_of(question), {}
    if fact := sum_in(question):
        smaller, bigger = sorted((fact.left, fact.right))
        numbers = {"first": fact.left, "second": fact.right, "smaller": smaller, "bigger": bigger}
    for answer in answers:
        if not answer.when or answer.when & features:
            yield [capitalised(text.format(**numbers)) for text in answer.say if numbers or "{" not in text]
