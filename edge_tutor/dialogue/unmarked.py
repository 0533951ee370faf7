"""Replies to questions that get no verdict and no help: a free choice, and those of a placement."""

from edge_tutor.dialogue.context import LessonContext
from edge_tutor.dialogue.move import Move
from edge_tutor.dialogue.segment import ReplySegment
from edge_tutor.english import lines
from edge_tutor.english.text import plural, words
from edge_tutor.log.events import Chose, Event, QuestionClosed
from edge_tutor.teaching.grading import Attempt, grade
from edge_tutor.teaching.pictures import thing_to_count


def is_unmarked(context: LessonContext) -> bool:
    return context.lesson.placement or context.question.is_a_choice


def reply(context: LessonContext, attempt: Attempt | None) -> Move:
    """With no attempt, the child has asked for help or does not know."""
    question = context.question
    if question.is_a_choice:
        named = next(filter(None, map(thing_to_count, words(attempt.value) if attempt else ())), None)
        likes = named or question.answer
        facts: list[Event] = [Chose(likes=likes), QuestionClosed(how="answered")]
        line = context.pick(lines.CHOSEN if named else lines.CHOSEN_FOR_THEM, plural(likes))
    else:
        facts = [*([grade(question, attempt)] if attempt else []), QuestionClosed(how="passed")]
        line = context.pick(lines.THANK_YOU if attempt else lines.PASS, secret=False)
    return Move(facts, [ReplySegment(line)], closing=context.knowing(*facts).go_on())
