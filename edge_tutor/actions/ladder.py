"""Replies to answers and to requests for help. Help goes up one rung at a time."""

from collections.abc import Sequence
from dataclasses import replace

from edge_tutor.actions import lines
from edge_tutor.actions import vocabulary as act
from edge_tutor.actions.beat import Beat
from edge_tutor.actions.move import Brief, Move
from edge_tutor.actions.script import Script
from edge_tutor.actions.validation import Outcome, gives_away
from edge_tutor.log.events import Graded, HelpGiven, QuestionClosed
from edge_tutor.teaching.answers import aloud
from edge_tutor.teaching.grading import Attempt, grade
from edge_tutor.teaching.items import question_for
from edge_tutor.teaching.progress import ENCOURAGE, HINT, SMALLER_STEP, WORK_THROUGH
from edge_tutor.teaching.question import Hint, Line, Question


def answered(script: Script, attempt: Attempt) -> Move:
    graded = grade(script.question, attempt, on_step=script.progress.on_step)
    if graded.misread and script.question.misread[:1] not in ((), graded.misread[:1]):
        return _word_mended(script, graded.but(right=True, of_step=True))
    if not graded.right:
        return _wrong(script, graded)
    return _step_right(script, graded) if graded.of_step else _right(script, graded)


def asked_for_help(script: Script, openings: Sequence[str], *, easier: bool = False) -> Move:
    """An `easier` question is the smaller step, which comes at once but counts as only one rung."""
    progress = script.progress
    move = _next_rung(script, script.question, None, progress.wrong_answer, easier and not progress.on_step)
    opening = Line(script.pick(openings), script.question.board if progress.on_step else None)
    return replace(move, opening=[Beat.of(opening), *move.opening])


def likely_briefs(script: Script) -> list[Brief]:
    """For a right answer, and then for a wrong one or a plea."""
    help_next = _next_rung(script, script.question, None, script.progress.wrong_answer)
    return [_praise(script), *filter(None, [help_next.brief])] if script.progress.is_open else []


def _skill(question: Question) -> str:
    return "read" if question.kind == "read" else "count" if question.board.groups else "think"


def _praise(script: Script) -> Brief:
    limits = script.limits("right")
    if script.progress.rung:
        fallback = act.Praise(text=script.pick(lines.PRAISE_EFFORT, secret=False))
        return Brief(
            "Praise them for not giving up.", limits, fallback, lines.EFFORT_OPENERS, [act.Celebrate]
        )
    fallback = act.Praise(text=script.pick(lines.PRAISE, secret=False))
    return Brief(f"Praise their {_skill(script.question)}ing.", limits, fallback, lines.PRAISE_OPENERS)


def _right(script: Script, graded: Graded) -> Move:
    question = script.question
    is_sentence = question.kind == "read" and len(question.answer.split()) > 1
    answer = (question.answer if question.kind == "read" else aloud(graded.answer)).rstrip(".!?")
    options: Sequence[str] = lines.RIGHT_YES_OR_NO if answer in ("yes", "no") else lines.RIGHT
    confirm = script.pick(lines.RIGHT_SENTENCE if is_sentence else options, answer, secret=False)
    opening = [replace(Beat.of(Line(confirm, question.solved.board)), cheer=True), Beat(question.solved.text)]
    return Move([graded, QuestionClosed(how="answered")], opening, _praise(script), script.go_on())


def _step_right(script: Script, graded: Graded) -> Move:
    question = script.question
    confirm = script.pick(lines.RIGHT, aloud(graded.answer))
    link = "" if gives_away(question.after_step, question) else question.after_step
    board = question.board.but(framed=script.asking.board.framed)
    return Move([graded], [Beat.of(Line(confirm, board)), Beat(link), Beat(question.spoken)])


def _word_mended(script: Script, graded: Graded) -> Move:
    """The word in focus was read well, and others are still to come."""
    position = script.progress.item
    board = question_for(script.lesson.items[position], position, graded.misread).board
    return Move([graded], [Beat.of(Line(script.pick(lines.READ_ON, secret=False), board))])


def _wrong(script: Script, graded: Graded) -> Move:
    question, progress = script.question, script.progress
    # Saying a number back shows a child what was misheard. A word could be anything, so it is not.
    echo = aloud(graded.answer) if question.kind in ("number", "fraction", "time", "letter") else ""
    options = lines.WRONG_NUMBER if echo and not gives_away(echo, question) else lines.WRONG
    opening = Line(script.pick(options, echo), question.board if graded.of_step else None)
    if question.kind == "read" and len(question.answer.split()) > 1:
        question = question_for(script.lesson.items[progress.item], progress.item, graded.misread)
        opening = Line(script.pick(lines.WRONG_SENTENCE), question.board)
    move = _next_rung(script, question, "wrong", graded.answer)
    return replace(move, facts=[graded, *move.facts], opening=[Beat.of(opening), *move.opening])


def _next_rung(
    script: Script, question: Question, outcome: Outcome, mistake: str | None, easier: bool = False
) -> Move:
    rung = min(script.progress.rung + 1, WORK_THROUGH)
    facts = [HelpGiven(rung=rung)]
    limits = replace(script.limits(outcome), question=question)

    def offering(brief: Brief, *offered: type[act.Action]) -> Brief:
        """The reply ends with the last of these, unless the converser ends it another way."""
        return replace(brief, offered=[kind for kind in offered if kind.suits(question)], last=offered[-1]())

    fallback = act.Say(text=script.pick(lines.ENCOURAGE))
    encourage = Brief(f"Encourage them to {_skill(question)}.", limits, fallback, lines.ENCOURAGE_OPENERS)
    has_an_easier_form = question.step or any(line.board for line in question.scaffold)
    aid = SMALLER_STEP if easier and has_an_easier_form and rung < SMALLER_STEP else rung
    if aid == ENCOURAGE:
        return Move(facts, brief=offering(encourage, act.Point, act.Ask))
    if aid == HINT:
        hint = _hint_for(script, question, mistake)
        aids = act.Point, act.Frame, act.Count, act.Sound, act.Wait, act.Ask
        if hint is None or hint.idea is None:
            return Move(facts, [Beat(hint.line)] if hint else [], offering(encourage, *aids))
        limits = replace(script.limits(outcome, hint.idea), question=question)
        tip = Brief(f"Tip: {hint.idea}.", limits, act.Hint(text=hint.line), lines.HINT_OPENERS)
        return Move(facts, brief=offering(tip, *aids))
    reassure = Brief(
        "Reassure them.", limits, act.Say(text=script.pick(lines.REASSURE)), lines.REASSURE_OPENERS
    )
    if aid == SMALLER_STEP:
        return Move(facts, brief=offering(reassure, act.Step))
    return Move(facts, brief=offering(reassure, act.Solve), closing=script.go_on(worked_through=True))


def _hint_for(script: Script, question: Question, mistake: str | None) -> Hint | None:
    """The one aimed at this mistake, or else the general one heard least lately."""
    aimed = question.mistakes.get(mistake or "")
    general = sorted(question.hints, key=lambda hint: -script.lines_since(hint.line))
    hints = [aimed, *general] if aimed else general
    return next((hint for hint in hints if not gives_away(hint.line, question)), None)
