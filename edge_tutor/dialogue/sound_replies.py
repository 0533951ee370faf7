"""Replies to a child who was asked for a letter's sound, and gave something near it."""

from edge_tutor.dialogue.action import asked_briefly
from edge_tutor.dialogue.context import LessonContext
from edge_tutor.dialogue.move import Move
from edge_tutor.dialogue.segment import ReplySegment
from edge_tutor.english import lines, sound_lines
from edge_tutor.log.events import HelpGiven
from edge_tutor.teaching.grading import Attempt
from edge_tutor.teaching.progress import ENCOURAGE
from edge_tutor.teaching.saying_sounds import SAID_ITS_NAME, is_a_word_with_the_sound


def to_a_word_with_it(context: LessonContext, attempt: Attempt) -> Move | None:
    """ "Moon" is neither right nor wrong, so it gets no mark."""
    question = context.question
    if not (
        question.asks_for_a_sound and attempt.misread and is_a_word_with_the_sound(question, attempt.value)
    ):
        return None
    return Move([HelpGiven(rung=context.progress.rung)], [context.say(sound_lines.JUST_THE_SOUND)])


def to_a_mix_up(context: LessonContext, given: str) -> Move | None:
    """Its own tip comes on the first rung, since no encouragement can say what was wanted."""
    question = context.question
    if not question.asks_for_a_sound or context.progress.rung or not (tip := question.mistakes.get(given)):
        return None
    opening = [] if tip.cause == SAID_ITS_NAME else [context.say(lines.WRONG)]
    return Move([HelpGiven(rung=ENCOURAGE)], [*opening, ReplySegment(tip.line), asked_briefly(question)])
