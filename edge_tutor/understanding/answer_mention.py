"""A stretch of a child's words that names a possible answer."""

from typing import NamedTuple

from edge_tutor.teaching.grading import Difference


class AnswerMention(NamedTuple):
    value: str  # in the form in which answers are compared
    start: int  # index of its first term
    end: int  # index after its last
    differs_by: Difference = ""
    is_converted: bool = False  # from another unit, or from tens and ones
