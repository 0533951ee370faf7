"""Replies to the rest of a turn that opens with a right answer, as in "six, but why is he sad?"."""

import re

from edge_tutor.dialogue import acts, chatting, foreseen_replies
from edge_tutor.dialogue.context import LessonContext
from edge_tutor.dialogue.move import Move
from edge_tutor.dialogue.telling import then_ask
from edge_tutor.english import aside_lines
from edge_tutor.english.asking import is_a_question, is_plainly_a_question
from edge_tutor.log.events import (
    WORRIES,
    QuestionClosed,
)
from edge_tutor.understanding.meaning import Remark
from edge_tutor.understanding.nearest_remark import NearestRemark

_ANSWERED_IN_PASSING = (
    "meaning", "why", "may_use", "discouraged", "about_the_story", "story_comment", "about_the_lesson",
    "why_you_ask", "about_the_screen", "about_the_tutor", "pretend_worry", "pretend_wonder", *WORRIES,
)  # fmt: skip
_MAY_BE_A_REASON = ("joke", "fact", "pretend_worry", "pretend_wonder")  # so praise is the safer reply
_ASKS_IF_RIGHT = re.compile(r"(?i)\b(right|correct|is it|isn'?t it|cause|because)\b")


def with_the_rest_answered(
    context: LessonContext, move: Move, rest: Remark, nearest: NearestRemark | None
) -> Move:
    """Its reply takes the place of praise."""
    if not (rest.repeatable and any(isinstance(fact, QuestionClosed) for fact in move.facts)):
        return move
    context = context.after(*move.facts)
    told = _in_passing(context, rest)
    if not (told := foreseen_replies.in_place_of(context, told, nearest, rest.repeatable) or told):
        return move
    return Move([*move.facts, *told.facts], [*move.opening, *told.opening], told.brief, told.closing)


def _in_passing(context: LessonContext, rest: Remark) -> Move | None:
    """Between two questions. None if it needs no reply of its own."""
    said = rest.repeatable or ""
    if move := acts.word_asked_about(context, said):
        return move
    if rest.act in _MAY_BE_A_REASON and not is_a_question(said):
        return None
    if rest.act == "if_wrong":
        return then_ask(context, aside_lines.WRONG_IS_FINE_TOO)
    if chat := chatting.kind_of(rest.act):
        return chatting.in_passing(context, chat, said)
    if rest.act == "story_comment" and not context.lesson.is_a_story:
        return None
    if rest.act and rest.act in _ANSWERED_IN_PASSING:
        return acts.reply(context, rest.act, said)
    return acts.curious(context, said) if not rest.act and _asks_something(said) else None


def _asks_something(said: str) -> bool:
    return is_plainly_a_question(said) and not _ASKS_IF_RIGHT.search(said)
