"""Replies once more to a stored turn, so that a planner's mistake can be told from a converser's."""

import random
from collections.abc import Sequence

from edge_tutor.dialogue import moves
from edge_tutor.dialogue.context import LessonContext
from edge_tutor.dialogue.move import Move
from edge_tutor.english.claims import reasoning_in
from edge_tutor.llm.converser import Converser
from edge_tutor.log import events as log
from edge_tutor.problem import Problem
from edge_tutor.teaching.diagnosing import diagnose
from edge_tutor.teaching.grading import Attempt, SoundSlip
from edge_tutor.teaching.lesson import Lesson


class NoDeadline:
    is_live = False

    def is_due(self) -> bool:
        return False

    is_overdue = is_due


def moves_for(lesson: Lesson, before: Sequence[log.Event], turn: Sequence[log.Event]) -> dict[str, Move]:
    """With the plan that stood, if one did, and without."""
    opened = next((event for event in reversed(before) if isinstance(event, log.QuestionOpened)), None)
    if opened and opened.item >= len(lesson.items):
        raise Problem("The lesson's file has lost questions since then. Put the old file back to rerun it.")
    context = LessonContext(lesson, before, seed=0)
    if opened and context.question.written != opened.text:
        raise Problem("The lesson's file has changed since then. Put the old file back to rerun it.")
    if not (plan := context.learner.plan):
        return {"No plan stood": _move(context, turn)}
    without = context.knowing(log.PlanSetAside(number=plan.number))
    return {f"With plan {plan.number}": _move(context, turn), "Without it": _move(without, turn)}


async def lines_of(move: Move, converser: Converser) -> list[str]:
    random.seed(0)  # the same cached wording each time, so that only the plan makes a difference
    segments = list(move.opening)
    if brief := move.brief:
        async for action, _ in converser.actions(brief, lambda event: None, NoDeadline()):
            segments += action.segments(brief.limits.question)
    said = []
    for segment in (*segments, *move.closing):
        said += [f"[{event.line}]" for event in segment.events if isinstance(event, log.Acted)]
        said += [segment.text] if segment.text else []
    return said


def _move(context: LessonContext, turn: Sequence[log.Event]) -> Move:
    graded = next((event for event in turn if isinstance(event, log.Graded)), None)
    match turn[0]:
        case log.ChildTapped() as tap:
            return moves.tap(context, tap)
        case log.ChildSpoke() if graded:
            attempt = Attempt(graded.answer, graded.misread, confidence=graded.confidence)
            return moves.answer(context, attempt._replace(slip=graded.slip and SoundSlip(*graded.slip)))
        case log.ChildSpoke(text=str(text)) if any(event.type == "showed_working" for event in turn):
            if found := diagnose(reasoning_in(text), context.question, context.progress.reached):
                return moves.working(context, found, text)
        case log.ChildSpoke(text=str(text)) as spoke if not any(event.type == "not_heard" for event in turn):
            return moves.remark(context, spoke.intent, text, spoke.tone, spoke.act)
    raise Problem(
        "No plan or converser had a part in that turn. Choose one with an answer, a tap or a remark."
    )
