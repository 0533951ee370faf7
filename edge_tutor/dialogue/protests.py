"""Replies to a child who disputes a mark, or asks about one."""

from dataclasses import replace

from edge_tutor.dialogue import ladder, unmarked
from edge_tutor.dialogue.context import LessonContext
from edge_tutor.dialogue.move import Move
from edge_tutor.dialogue.segment import ReplySegment
from edge_tutor.english import conversation_lines as lines
from edge_tutor.english import sound_lines
from edge_tutor.log.events import MarkDoubted
from edge_tutor.teaching.grading import Attempt, is_right

# A mark can be put in doubt once on a question, and this often in a lesson, so that nobody can fish with it.
_MOST_DOUBTS = 3


def misheard(context: LessonContext, meant: Attempt | None) -> Move:
    """`meant` is what they now say that they said."""
    progress = context.progress
    if meant and meant.value == progress.wrong_answer and not meant.misread:
        return insists(context)
    if progress.wrong_answer is not None and progress.was_tapped and not meant:
        return Move([], [_with_taps(context, context.pick(lines.A_SLIP_OF_THE_FINGER))])
    is_marked_wrong = progress.last_try == "wrong" and progress.wrong_answer is not None
    is_disputed = progress.is_open and is_marked_wrong and not progress.was_tapped
    may_doubt = is_disputed and not progress.was_doubted and context.learner.doubts < _MOST_DOUBTS
    facts, sorry = [MarkDoubted()] if may_doubt else [], context.say(lines.SORRY_MISHEARD)
    has_tried = progress.last_try or progress.not_heard  # or else they speak of the question before
    if (
        meant
        and progress.is_open
        and (has_tried or (not meant.misread and is_right(context.question, meant.value)))
    ):
        marked = ladder.answered(context.after(*facts), meant)
        return replace(marked, facts=[*facts, *marked.facts], opening=[sorry, *marked.opening])
    if may_doubt:
        return Move(facts, [sorry, context.say(lines.WILL_NOT_COUNT), _once_more(context.after(*facts))])
    if is_disputed and _taps(context):
        return Move([], [sorry, _with_taps(context, context.pick(lines.TAP_SO_I_KNOW))])
    return (
        Move([], [sorry, _once_more(context)])
        if progress.is_open
        else Move([], [sorry, *context.ask_again()])
    )


def not_listened_to(context: LessonContext) -> Move:
    opening = [context.say(lines.SORRY_NOT_LISTENING), context.say(lines.LISTENING_NOW)]
    return Move(
        [], opening, closing=[_once_more(context)] if context.progress.is_open else context.ask_again()
    )


def insists(context: LessonContext) -> Move:
    """A reader who insists has most likely been misheard."""
    if context.progress.wrong_answer is None or not context.progress.is_open:
        return was_it_right(context)
    if context.question.kind == "read":
        return misheard(context, None)
    return ladder.asked_for_help(context, "stuck", openings=lines.YOU_SOUND_SURE)


def was_it_right(context: LessonContext) -> Move:
    progress, before = context.progress, context.progress_before
    told: tuple[str, ...] = lines.NO_ANSWER_YET
    if unmarked.is_unmarked(context):
        told = lines.NOT_MARKING
    elif progress.last_try:
        told = {"step": lines.STEP_WAS_RIGHT, "right": lines.IT_WAS_RIGHT}.get(
            progress.last_try, lines.IT_WAS_NOT
        )
    elif before.worked_through:
        told = lines.WE_DID_IT_TOGETHER
    elif before.last_try == "right":
        told = lines.IT_WAS_RIGHT
    return Move([], [context.say(told), *context.ask_briefly()])


def _once_more(context: LessonContext) -> ReplySegment:
    if context.asking.kind == "read":
        return context.say(
            sound_lines.SAY_IT_AGAIN if context.asking.asks_for_a_sound else lines.READ_IT_AGAIN
        )
    return _with_taps(context, context.pick(lines.TELL_OR_TAP if _taps(context) else lines.TELL_ME_AGAIN))


def _taps(context: LessonContext) -> bool:
    return bool(context.asking.board.choices or context.asking.taps)


def _with_taps(context: LessonContext, line: str) -> ReplySegment:
    board = context.asking.board
    return ReplySegment(line, draw=lambda _: board.but(choices=board.choices or context.asking.taps))
