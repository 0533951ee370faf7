"""Answers "why?", which on its own is about whatever the tutor has just said or done."""

import re
from itertools import chain

from edge_tutor.dialogue.context import LessonContext
from edge_tutor.dialogue.move import Move
from edge_tutor.dialogue.telling import as_written, keeps_the_answer, safe_wording, to_reword, was_just_said
from edge_tutor.english.numbers import numbers_in
from edge_tutor.english.text import words
from edge_tutor.teaching.methods.answers import answers_to, usual_answers
from edge_tutor.teaching.methods.reasons import why_not
from edge_tutor.teaching.question import Line, Question
from edge_tutor.teaching.strategies import one_way_through

NAMES_AN_OPERATION = re.compile(
    r"(?i)\b(plus|minus|add\w*|subtract\w*|tak\w+ ?away|times|multipl\w+|divid\w+)\b"
)

_LONGEST_WORKING_TO_RETELL = 55  # words
_LINES_OF_A_HINT = 4
_DOES_NOT_FIT = "That answer does not quite fit."
_OF_AN_ANSWER = frozenset(
    words("why why's how come but so is isn't was wasn't it it's its that that's this not no the a an answer")
    + words("do does did don't doesn't can't i we you my me have to get got know say said work works right")
    + words("wrong and or like way be take away make makes equal equals what for one last wait oh okay yes")
    + words("correct true though cause um uh er erm huh sure count mistake understand mine tell explain")
)


def justified(context: LessonContext, said: str) -> Move | None:
    question, progress, last = context.question, context.progress, _last(context)
    named = chain(*(answers_to("why", said, each) for each in (question, last) if each))
    if reason := safe_wording(context, named):
        return to_reword(context, reason, said)
    if not _is_about_the_work(context, said):
        return None
    if progress.is_open and progress.wrong_answer is not None:
        reasons = chain([why_not(question, progress.wrong_answer)], usual_answers("why", question))
        reason = safe_wording(context, reasons)
        lead = [Line(_DOES_NOT_FIT)] if keeps_the_answer(context, _DOES_NOT_FIT) else []
        return as_written(context, [*lead, Line(reason)]) if reason else None
    has_had_help = progress.rung > progress.twin  # a twin opens on the first rung
    is_of_this_one = progress.is_open and (has_had_help or _names_the_open_one(context, said))
    if not is_of_this_one and (move := last_one_explained(context)):
        return move
    hint = " ".join(context.tutor_said[:_LINES_OF_A_HINT]) if has_had_help else ""
    hinted = answers_to("why", hint.replace(context.asking.spoken, ""), question)
    reason = safe_wording(context, chain(hinted, usual_answers("why", question)))
    return to_reword(context, reason, said) if reason else None


def last_one_explained(context: LessonContext) -> Move | None:
    """By its working, unless that was just heard, is long, or happens to hold the open answer."""
    last = _last(context)
    if not last or last.is_a_choice or last.is_open_ended:
        return None
    reason = safe_wording(context, usual_answers("why", last))
    working = [Line(text, (board or last.board).untouchable) for text, board in last.worked if text]
    spoken = " ".join(line.text for line in working)
    is_short = 0 < len(words(spoken)) <= _LONGEST_WORKING_TO_RETELL
    if is_short and keeps_the_answer(context, spoken) and not was_just_said(context, spoken):
        lines = [*([Line(reason)] if reason and len(working) == 1 else []), *working]
    elif reason:
        _, way = one_way_through(last) or (None, "")
        lines = [Line(text) for text in (reason, way, last.solved.text) if text]
    else:
        return None
    back = [Line("Now, back to our question.")] if context.progress.is_open else []
    return as_written(context, [line for line in (*lines, *back) if keeps_the_answer(context, line.text)])


def _last(context: LessonContext) -> Question | None:
    return context.last_question if context.progress.is_open else context.question


def _is_about_the_work(context: LessonContext, said: str) -> bool:
    """Unlike "why is the sky blue?", and unlike "why did she hide?", which only the story can answer."""
    question, last = context.question, _last(context)
    known = [context.progress.wrong_answer or "", last.answer if last else ""]
    if question.skill != "story" and not context.lesson.is_a_story:
        known += [question.spoken, *context.tutor_said[: 2 * _LINES_OF_A_HINT]]
    allowed = _OF_AN_ANSWER.union(words(" ".join(known)))
    return all(word in allowed or numbers_in(word) for word in words(NAMES_AN_OPERATION.sub(" ", said)))


def _names_the_open_one(context: LessonContext, said: str) -> bool:
    numbers = set(numbers_in(said))
    if not numbers:
        return bool(NAMES_AN_OPERATION.search(said))
    return len(numbers) > 1 and numbers <= set(numbers_in(context.question.spoken))
