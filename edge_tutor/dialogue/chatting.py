"""Replies to chat, to worries about the lesson, and to wondering about its pictures."""

import re
from collections.abc import Sequence
from dataclasses import replace

from edge_tutor.dialogue.context import LessonContext
from edge_tutor.dialogue.move import Brief, Move
from edge_tutor.dialogue.problem_talk import detail
from edge_tutor.dialogue.segment import ReplySegment
from edge_tutor.dialogue.telling import then_ask
from edge_tutor.dialogue.templates import templates_for
from edge_tutor.dialogue.validation import tells_of_a_mishap
from edge_tutor.dialogue.vocabulary import Back, Say
from edge_tutor.dialogue.work_talk import written_answer
from edge_tutor.english import aside_lines as lines
from edge_tutor.english import conversation_lines
from edge_tutor.english.synonyms import describes
from edge_tutor.english.text import words
from edge_tutor.log.events import CHAT, Act, Chat, Worry
from edge_tutor.teaching.mastery import RIGHT

_THEIRS = re.compile(r"\bmy (?:(?:big|little|baby|best|new|old) )?(?!favou?rite|own)([a-z']{3,})")
_OF_A_PICTURE = frozenset(words("picture pictures pic gone go went disappear disappeared"))


def kind_of(act: Act | None) -> Chat | None:
    return next((kind for kind in CHAT if kind == act), None)


def chat(context: LessonContext, kind: Chat | None, said: str | None) -> Move:
    """`said` is None unless the words are safe and were clearly heard."""
    kind = kind if said else None
    if kind in (None, "own_news", "boast") and tells_of_a_mishap(said or ""):
        kind = "mishap"
    opening, reply = [context.say(lines.OPENS_CHAT[kind])], Say(text=context.pick(lines.TO_CHAT[kind]))
    back = Back(text=context.pick(templates_for("back", context.question)))
    if not said:
        told = [ReplySegment(action.text) for action in (reply, back)]
        return Move([], opening, None, [*told, *context.ask_briefly()], is_stock=True)
    limits, then = context.limits(child_said=said), back if context.progress.is_open else None
    brief = Brief(context.situation("talk", said), limits, reply, [Back] if then else [], then)
    return Move([], opening, brief, context.ask_briefly(), is_stock=True, mirrors=True)


def in_passing(context: LessonContext, kind: Chat, said: str) -> Move:
    """After an answer, where no eager line has named the topic."""
    theirs = _THEIRS.search(" ".join(words(said)))
    if kind == "own_news" and theirs and not describes(theirs[1]):
        line = context.pick(lines.REMINDS_THEM, theirs[1].removesuffix("'s"), secret=False)
        return Move([], [ReplySegment(line)], closing=context.ask_briefly())
    return replace(chat(context, kind, said), opening=[])


def worry(context: LessonContext, kind: Worry) -> Move:
    replies: list[Sequence[str]] = [lines.TO_A_WORRY[kind]]
    if context.lesson.placement and kind in ("if_wrong", "how_am_i_doing", "will_it_be_hard"):
        replies = [conversation_lines.NOT_MARKING]  # it gives no help, and no second try
    elif kind == "how_am_i_doing" and any(each.outcome == RIGHT for each in context.learner.tries):
        replies = [lines.DOING_WELL]
    elif kind == "who_sees" and lines.SEEN_BY[context.mode]:
        replies.append([lines.SEEN_BY[context.mode]])
    return then_ask(context, *replies)


def pretend_worry(context: LessonContext, _: str) -> Move:
    return then_ask(context, lines.ONLY_A_STORY if context.lesson.is_a_story else lines.ONLY_PRETEND)


def pretend_wonder(context: LessonContext, said: str) -> Move:
    return written_answer(context, said) or detail(context, said) or then_ask(context, lines.MAKE_IT_UP)


def about_the_screen(context: LessonContext, said: str) -> Move:
    board = context.asking.board
    if move := written_answer(context, said):
        return move
    has_a_picture = board.groups or board.piece or any(choice.picture for choice in board.choices)
    if not (has_a_picture or context.lesson.is_a_story or _OF_A_PICTURE.isdisjoint(words(said))):
        return then_ask(context, lines.NO_PICTURE)
    is_a_task = board.piece and board.piece.is_task and {"i", "my"} & set(words(said))
    if not (is_a_task or _OF_A_PICTURE.isdisjoint(words(said))):
        return then_ask(context, lines.PICTURE_CHANGES)
    return then_ask(context, lines.CHANGE_IT_FREELY if is_a_task else lines.JUST_HOW_IT_LOOKS)


def why_you_ask(context: LessonContext, _: str) -> Move:
    return then_ask(context, conversation_lines.WHY_I_ASK if context.progress.how_asked else lines.WHY_AGAIN)
