"""Moves for a child who could not be made out. That is never a wrong answer."""

from edge_tutor.dialogue.context import LessonContext
from edge_tutor.dialogue.move import Move
from edge_tutor.dialogue.segment import ReplySegment
from edge_tutor.english import conversation_lines, lines, sound_lines
from edge_tutor.log.events import AskedWhich, Event, HoldToTalkOffered, NotHeard, QuestionClosed
from edge_tutor.teaching.answers import aloud
from edge_tutor.teaching.makers.reading.picking import either

_MISSES_BEFORE_TAPS = 2
_MISSES_BEFORE_MOVING_ON = 3  # where there is nothing to tap


def which(context: LessonContext, between: tuple[str, str]) -> Move:
    if not context.progress.is_open:
        return Move(opening=context.ask_again())
    if context.progress.between:
        return Move([AskedWhich(between=between)], [context.say(lines.TAP_WHICH)])
    first, second = map(aloud, between)
    question = context.pick(lines.WHICH, f"{first}, or {second}", secret=False)
    return Move([AskedWhich(between=between)], [ReplySegment(question), context.say(lines.TAP_OR_SAY)])


def undecided(context: LessonContext, *, is_a_denial: bool) -> Move:
    """A denial gets the same reply whether it is true or not, or it could be used to fish."""
    taps = context.asking.board.choices or context.asking.taps
    if not context.progress.is_open:
        return Move(opening=context.ask_again())
    if is_a_denial:
        return Move([], [context.say(conversation_lines.THEN_WHAT_IS_IT), *context.ask_briefly()])
    line = context.pick(
        conversation_lines.WHICH_DO_YOU_MEAN if taps else conversation_lines.SAY_IT_ANOTHER_WAY
    )
    return Move([], [ReplySegment(line, draw=lambda board: board.but(choices=board.choices or taps))])


def not_heard(
    context: LessonContext, confidence: float = 0, *, by_button: bool = False, is_loud: bool = False
) -> Move:
    progress, asking = context.progress, context.asking
    facts: list[Event] = [NotHeard(confidence=round(confidence, 3))]
    misses, taps = progress.not_heard + 1, asking.board.choices or asking.taps
    if progress.between:
        first, second = progress.between
        return Move([*facts, AskedWhich(between=(first, second))], [context.say(lines.TAP_WHICH)])
    if asking.is_open_ended and misses >= _MISSES_BEFORE_TAPS and not progress.set_aside:
        closed = [QuestionClosed(how="unheard")] if progress.is_open else []
        return Move([*facts, *closed], [context.say(lines.MY_EARS)], closing=context.go_on())
    if misses < _MISSES_BEFORE_TAPS or not progress.is_open or progress.set_aside:
        return Move(facts, [context.say(lines.HOLD_IT_DOWN if by_button else lines.NOT_HEARD)])
    if misses >= _MISSES_BEFORE_MOVING_ON and not taps:
        told = [context.say(lines.MY_EARS), *map(ReplySegment.of, asking.worked)]
        return Move([*facts, QuestionClosed(how="unheard")], told, closing=context.go_on())
    line = context.pick(lines.TAP_INSTEAD if taps else lines.SPEAK_UP)
    if is_loud and not by_button:
        facts.append(HoldToTalkOffered())
        line = context.pick(lines.HOLD_OR_TAP if taps else lines.HOLD_TO_TALK)
    offer = ReplySegment(line, draw=lambda board: board.but(choices=board.choices or taps))
    if not asking.asks_for_a_sound:
        return Move(facts, [offer])
    names = either([choice.value for choice in taps])  # it is not plain how a picture can be the answer
    return Move(facts, [offer, ReplySegment(context.pick(sound_lines.TAP_ITS_PICTURE, names))])
