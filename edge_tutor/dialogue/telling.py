"""How a written explanation is given: safely, in fresh words, and with the question put back after it."""

from collections.abc import Iterable, Sequence
from itertools import filterfalse

from edge_tutor.dialogue.briefs import brief_for
from edge_tutor.dialogue.context import LessonContext
from edge_tutor.dialogue.move import Move
from edge_tutor.dialogue.segment import ReplySegment
from edge_tutor.dialogue.validation import MOST_WORDS_IN_A_LINE, gives_away
from edge_tutor.english.text import sentences, words
from edge_tutor.log.events import Event
from edge_tutor.teaching.glossary.entries import is_common
from edge_tutor.teaching.question import Line

_LINES_JUST_SAID = 24
_TIME_TO_LOOK_S = 0.6


def keeps_the_answer(context: LessonContext, text: str) -> bool:
    """That of a smaller step too."""
    asked = (context.question, context.asking) if context.progress.is_open else ()
    return not any(gives_away(text, question) for question in asked)


def is_reading_a_page(context: LessonContext) -> bool:
    question = context.question
    return context.progress.is_open and question.kind == "read" and len(words(question.answer)) > 1


def may_be_told(context: LessonContext, text: str, said: str) -> bool:
    """A page's commonest words point to no place on it, and those that the child has said are no secret."""
    if not is_reading_a_page(context):
        return keeps_the_answer(context, text)
    unread = context.question.secrets.difference(words(said))
    return not gives_away(text, context.question.but(secrets=frozenset(filterfalse(is_common, unread))))


def was_just_said(context: LessonContext, text: str) -> bool:
    lately = " ".join(reversed(context.tutor_said[:_LINES_JUST_SAID]))
    return " ".join(words(text)) in " ".join(words(lately))


def safe_wording(context: LessonContext, answers: Iterable[Sequence[str]], said: str = "") -> str | None:
    """Of the first answer that can be given safely, a wording that the child has not just heard."""
    for wordings in answers:
        if safe := [text for text in wordings if may_be_told(context, text, said)]:
            return min(safe, key=lambda text: was_just_said(context, text))
    return None


def as_written(
    context: LessonContext,
    lines: Sequence[Line],
    facts: Sequence[Event] = (),
    *,
    leaves_the_board: bool = False,
) -> Move:
    """A sentence at a time, so that the first is soon heard."""
    segments = [
        ReplySegment.of(Line(sentence, None if at else line.board))
        for line in lines
        for at, sentence in enumerate(sentences(line.text) or [""])
    ]
    redraws = any(line.board for line in lines) and not leaves_the_board
    look = [ReplySegment(wait_s=_TIME_TO_LOOK_S)] if redraws else []
    return Move(facts, [*segments, *look], closing=_asked_again(context, redraws=redraws))


def then_ask(context: LessonContext, *replies: Sequence[str]) -> Move:
    """A line from each of these, and then the question again."""
    return Move([], [*map(context.say, replies)], closing=context.ask_briefly())


def to_reword(context: LessonContext, text: str, said: str) -> Move:
    """A converser may reword an explanation that fits in one of its lines."""
    if len(words(text)) > MOST_WORDS_IN_A_LINE:
        return as_written(context, [Line(text)])
    brief = brief_for(context, "explain", text, sentences(text), said)
    return Move(brief=brief, closing=_asked_again(context, redraws=False))


def _asked_again(context: LessonContext, *, redraws: bool) -> list[ReplySegment]:
    progress = context.progress
    if progress.how_asked:  # they still get to say how they did it
        return [ReplySegment.of(Line(progress.how_asked, context.question.solved.board if redraws else None))]
    asked = context.ask_briefly()
    if redraws and progress.is_open:
        return [ReplySegment.of(Line(asked[0].text, context.asking.board)), *asked[1:]]
    return asked
