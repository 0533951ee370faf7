"""Replies to answers and to requests for help. Help goes up one rung at a time."""

from collections.abc import Sequence
from dataclasses import replace

from edge_tutor.actions import lines
from edge_tutor.actions import vocabulary as act
from edge_tutor.actions.beat import Beat
from edge_tutor.actions.move import Brief, Move
from edge_tutor.actions.script import Script
from edge_tutor.actions.validation import Outcome, gives_away
from edge_tutor.english import number_name
from edge_tutor.log.events import Graded, HelpGiven, QuestionClosed
from edge_tutor.teaching.grading import Attempt, grade
from edge_tutor.teaching.items import question_for
from edge_tutor.teaching.progress import ENCOURAGE, HINT, SMALLER_STEP, WORK_THROUGH
from edge_tutor.teaching.question import Hint, Line, Question


def answered(script: Script, attempt: Attempt) -> Move:
    graded = grade(script.question, attempt, on_step=script.progress.on_step)
    if not graded.right:
        return _wrong(script, graded)
    return _step_right(script, graded) if graded.of_step else _right(script, graded)


def asked_for_help(script: Script, openings: Sequence[str], child_said: str | None) -> Move:
    move = _next_rung(script, script.question, None, child_said, script.progress.wrong_answer)
    return replace(move, opening=[script.say(openings), *move.opening])


def next_help(script: Script) -> Brief | None:
    """The brief that a wrong answer or a plea would most likely bring."""
    return _next_rung(script, script.question, None, None, script.progress.wrong_answer).brief


def _aloud(answer: str) -> str:
    return number_name(int(answer)) if answer.isdecimal() else answer


def _right(script: Script, graded: Graded) -> Move:
    question = script.question
    is_sentence = question.kind == "read" and len(question.answer.split()) > 1
    answer = _aloud(question.answer).rstrip(".!?")
    confirm = script.pick(lines.RIGHT_SENTENCE if is_sentence else lines.RIGHT, answer, secret=False)
    struggled = script.progress.rung > 0
    skill = {"read": "reading", "word": "thinking"}.get(
        question.kind, "counting" if question.board.groups else "thinking"
    )
    brief = Brief(
        goal="Praise them for not giving up." if struggled else f"Praise their {skill}.",
        child_is="right",
        child_said=None,
        limits=script.limits("right"),
        fallback=act.Praise(
            text=script.pick(lines.PRAISE_EFFORT if struggled else lines.PRAISE, secret=False)
        ),
        offered=[act.Celebrate] if struggled else [],
    )
    opening = [replace(Beat.of(Line(confirm, question.solved.board)), cheer=True), Beat(question.solved.text)]
    return Move([graded, QuestionClosed(how="answered")], opening, brief, script.go_on())


def _step_right(script: Script, graded: Graded) -> Move:
    question = script.question
    confirm = Beat(script.pick(lines.RIGHT, _aloud(graded.answer)))
    link = "" if gives_away(question.after_step, question) else question.after_step
    board = question.board.but(framed=script.asking.board.framed)
    return Move([graded], [confirm, Beat.of(Line(link, board)), Beat(question.spoken)])


def _wrong(script: Script, graded: Graded) -> Move:
    question, progress = script.question, script.progress
    # Saying a number back shows a child what was misheard. A word could be anything, so it is not.
    echo = _aloud(graded.answer) if question.kind == "number" else None
    opening = Line((echo and script.pick(lines.WRONG_NUMBER, echo)) or script.pick(lines.WRONG))
    if question.kind == "read" and len(question.answer.split()) > 1:
        question = question_for(script.lesson.items[progress.item], progress.item, graded.misread)
        opening = Line(script.pick(lines.WRONG_SENTENCE), question.board)
    move = _next_rung(script, question, "wrong", echo, graded.answer)
    return replace(move, facts=[graded, *move.facts], opening=[Beat.of(opening), *move.opening])


def _next_rung(
    script: Script, question: Question, outcome: Outcome, child_said: str | None, mistake: str | None
) -> Move:
    rung = min(script.progress.rung + 1, WORK_THROUGH)
    facts = [HelpGiven(rung=rung)]

    def brief(goal: str, fallback: act.Speech, *offered: type[act.Action], numbers_from: str = "") -> Brief:
        """The reply ends with the last of `offered` unless the converser ends it another way."""
        limits = replace(script.limits(outcome, numbers_from), question=question)
        suited = [kind for kind in offered if kind.suits(question)]
        return Brief(goal, outcome or "stuck", child_said, limits, fallback, suited, offered[-1]())

    encourage, reassure = (
        act.Say(text=script.pick(options)) for options in (lines.ENCOURAGE, lines.REASSURE)
    )
    if rung == ENCOURAGE:
        return Move(facts, brief=brief("Encourage a try.", encourage, act.Point, act.Ask))
    if rung == HINT:
        hint = _hint_for(script, question, mistake)
        aids = act.Point, act.Frame, act.Count, act.Sound, act.Wait, act.Ask
        if hint is None or hint.idea is None:
            opening = [Beat(hint.line)] if hint else []
            return Move(facts, opening, brief("Encourage a try.", encourage, *aids))
        return Move(
            facts, brief=brief(f"Tip: {hint.idea}.", act.Hint(text=hint.line), *aids, numbers_from=hint.idea)
        )
    if rung == SMALLER_STEP:
        return Move(facts, brief=brief("Reassure them.", reassure, act.Step))
    closing = script.go_on(worked_through=True)
    return Move(facts, brief=brief("Reassure them.", reassure, act.Solve), closing=closing)


def _hint_for(script: Script, question: Question, mistake: str | None) -> Hint | None:
    """The one aimed at this mistake, or else the general one heard least lately."""
    aimed = question.mistakes.get(mistake or "")
    general = sorted(question.hints, key=lambda hint: -script.lines_since(hint.line))
    hints = [aimed, *general] if aimed else general
    return next((hint for hint in hints if not gives_away(hint.line, question)), None)
