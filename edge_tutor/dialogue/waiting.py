"""After a worrying remark the tutor listens, until the child takes the lesson up again."""

import re

from edge_tutor.dialogue.context import LessonContext
from edge_tutor.dialogue.move import Move
from edge_tutor.dialogue.segment import ReplySegment
from edge_tutor.english import lines
from edge_tutor.english.asking import is_plainly_a_question
from edge_tutor.english.numbers import numbers_in
from edge_tutor.english.text import sentences, words
from edge_tutor.log.events import HelpGiven, QuestionClosed
from edge_tutor.safety.classifier import HARMLESS, Verdict
from edge_tutor.safety.policy import DARES
from edge_tutor.understanding.hearing import Hearing
from edge_tutor.understanding.meaning import Remark, gives_an_age
from edge_tutor.understanding.verify import Verified

_SURELY_HARMLESS = 0.9
_LINES_APART = 2
_HEEDED = ("repeat", "change_topic", "break", "stop", "are_you_real", *DARES)
_GOES_ON = r"(?:carry on|go on|keep going|continue|move on|skip)"
_IS_READY = re.compile(  # the whole turn, unlike "I'm ready to tell you"
    r"(?:(?:ok|okay|yes|yeah|please|um|(?:i'm|i am) (?:ok|okay|fine|all right)) )*"
    rf"(?:(?:i'm |i am )?ready(?: to {_GOES_ON})?|(?:(?:can|may) (?:we|i) |we can |let's |i want to )?"
    rf"(?:{_GOES_ON}|(?:do the )?next|another))(?: (?:this|one|question|now|please|next))*"
)


def reply(context: LessonContext, hearing: Hearing, verdict: Verdict, meaning: Verified) -> Move | None:
    """None for a plain answer, and for a request that has a reply of its own."""
    intent = meaning.intent if isinstance(meaning, Remark) else None
    if hearing.attempt and _is_ready(sentences(hearing.text)[0], verdict):  # "I'm ready. It's fifty."
        return None
    if _is_ready(hearing.text, verdict):
        return carry_on(context)
    if context.asking.is_open_ended and _is_only_a_number(hearing.text):  # an answer, though none is open
        return carry_on(context)
    # "Can you help me?" may not be about the sum. The one word is what they were taught.
    if intent == "help":
        return _listening(context, hearing.text, verdict) if len(words(hearing.text)) > 1 else None
    if intent in _HEEDED or not (isinstance(meaning, Remark) or _goes_on_telling(hearing)):
        return None
    return _listening(context, hearing.text, verdict)


def _is_ready(said: str, verdict: Verdict) -> bool:
    return bool(_IS_READY.fullmatch(" ".join(words(said)))) and verdict.chances[HARMLESS] >= _SURELY_HARMLESS


def carry_on(context: LessonContext) -> Move:
    """Past any question that asks for talk, since talk would be kept with the record."""
    opening, progress = [context.say(lines.ON_WE_GO)], context.progress
    if context.asking.is_open_ended or not progress.is_open:
        closed = [QuestionClosed(how="passed")] if progress.is_open else []
        return Move(closed, opening, closing=context.go_on(worked_through=progress.worked_through))
    if context.learner.untried:  # asked afresh, so that their first try still counts
        return Move([], opening, closing=context.open(progress.item, progress.variant, twin=progress.twin))
    return Move([HelpGiven(rung=progress.rung)], opening, closing=context.ask_again())


def _listening(context: LessonContext, said: str, verdict: Verdict) -> Move:
    """The flag may have been a false alarm, so a child with no more to tell is told how to go on."""
    is_harmless = verdict.chances[HARMLESS] >= _SURELY_HARMLESS
    is_puzzled = is_harmless and is_plainly_a_question(said) and verdict.intent != "help"
    heard = context.say(lines.NOT_IN_TROUBLE if is_puzzled else lines.STILL_LISTENING)
    has_listened = any(context.lines_since(line) < _LINES_APART for line in lines.STILL_LISTENING)
    is_due = is_harmless and (is_puzzled or has_listened) and context.tutor_said[:1] != [lines.SAY_READY]
    return Move(opening=[heard, ReplySegment(lines.SAY_READY)] if is_due else [heard])


def _goes_on_telling(hearing: Hearing) -> bool:
    return bool(hearing.text and (hearing.doubt or not hearing.attempt or gives_an_age(hearing.text)))


def _is_only_a_number(said: str) -> bool:
    return all(numbers_in(word) for word in words(said))
