"""The types of word problem, as in Cognitively Guided Instruction, and their bar models."""

from typing import Literal, NamedTuple

from edge_tutor.screen.pieces import BarModel, BarPart
from edge_tutor.teaching.sums import Sum
from edge_tutor.teaching.word_problems.operations import Operand

ProblemType = Literal[
    "whole", "part", "join", "separate", "join change", "separate change", "join start", "separate start",
    "difference", "larger", "smaller", "product", "sharing", "grouping", "dropped", "rounded up", "wanted",
]  # fmt: skip

_LONGEST_LABEL = 16


class StoryRelation(NamedTuple):
    kind: ProblemType
    sums: tuple[Sum, ...]  # more than one for several parts, or for a remainder
    model: BarModel
    quote: str = ""  # the words of the story that show it
    facts: tuple[str, ...] = ()  # that the story leaves unsaid


def bar_model(form: Literal["parts", "comparison", "groups"], *amounts: BarPart | int | None) -> BarModel:
    whole, *parts = (each if isinstance(each, BarPart) else BarPart(number=each) for each in amounts)
    return BarModel(form=form, whole=whole, parts=tuple(parts))


def bar_part(term: Operand | None, label: str = "", *, is_gone: bool = False) -> BarPart:
    return BarPart(number=term and term.value, label=label * (len(label) <= _LONGEST_LABEL), is_gone=is_gone)
