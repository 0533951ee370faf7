"""Replies to answers and to requests for help. Help goes up one rung at a time."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from edge_tutor.dialogue import asking_how, open_talk, slips, sound_replies, unmarked
from edge_tutor.dialogue import vocabulary as act
from edge_tutor.dialogue.action import Action
from edge_tutor.dialogue.context import LessonContext
from edge_tutor.dialogue.move import Brief, Move
from edge_tutor.dialogue.reminding import word_reminder
from edge_tutor.dialogue.segment import ReplySegment
from edge_tutor.dialogue.showing import SHOWINGS
from edge_tutor.dialogue.situation import Happening, Situation
from edge_tutor.dialogue.telling import was_just_said
from edge_tutor.dialogue.templates import has_a_nudge_for, templates_for
from edge_tutor.dialogue.validation import gives_away
from edge_tutor.english import conversation_lines, lines
from edge_tutor.english.claims import Claim
from edge_tutor.english.numbers import numbers_in
from edge_tutor.english.speech_sounds import LONE_SOUND
from edge_tutor.english.text import words
from edge_tutor.log.events import (
    Acted,
    Event,
    Graded,
    HelpGiven,
    PlanSetAside,
    QuestionClosed,
    ShowedWorking,
    StepOpened,
    Strategy,
)
from edge_tutor.teaching.aids import with_aid
from edge_tutor.teaching.answers import aloud
from edge_tutor.teaching.grading import Attempt, grade
from edge_tutor.teaching.mistakes import cause_of, hint_aimed_at
from edge_tutor.teaching.needs import aid_with_help, is_watched
from edge_tutor.teaching.progress import ENCOURAGE, HINT, SMALLER_STEP, WORK_THROUGH
from edge_tutor.teaching.question import Line, Question, Tip
from edge_tutor.teaching.strategies import suited

_OPENINGS = {"stuck": lines.WILL_HELP, "unsure": lines.DONT_KNOW, "too hard": lines.TOO_HARD}
_FEWEST_WORDS_WORTH_TELLING = 4
_NO_CAUSE = ("unclear", "close", "a word in the sentence")


class Reason(NamedTuple):
    """What a child said of how they got their answer. A spoken answer always has one, if an empty one."""

    strategy: Strategy | None = None
    slip: Claim | None = None
    was_given: bool = False  # so there is no need to ask for it


def answered(context: LessonContext, attempt: Attempt, reason: Reason | None = None) -> Move:
    if unmarked.is_unmarked(context):
        return unmarked.reply(context, attempt)
    question, progress = context.question, context.progress
    if question.pictured and attempt.value == question.pictured:  # to name it is as good as to tap it
        attempt = attempt._replace(misread=())
    if unmarked_reply := sound_replies.to_a_word_with_it(context, attempt):
        return unmarked_reply
    graded = grade(question.but(step=progress.step_of(question)), attempt, on_step=progress.on_step)
    if reason:
        reason = reason._replace(strategy=suited(reason.strategy, question))
    if graded.misread and question.misread[:1] not in ((), graded.misread[:1]):
        graded = graded.but(right=True, of_step=True)
    slip = slips.placed(question, attempt)
    cause = slip.cause if slip else "unclear" if graded.right else cause_of(question, graded.answer)
    if not graded.right and not graded.of_step and cause not in _NO_CAUSE:
        graded = graded.but(mistake=cause)
    facts = [graded, *_plan_contradicted(context, "right" if graded.right else "wrong", graded.mistake)]
    context = context.knowing(*facts)
    if graded.of_step and progress.side_step:
        move = _side_step_answered(context, graded, progress.side_step)
    elif not graded.right:
        move = _wrong(context, graded, attempt, reason, slip)
    elif graded.of_step:
        move = _word_mended(context, graded) if graded.misread else _step_right(context, graded)
    else:
        move = _right(context, graded, attempt, reason)
    return replace(move, facts=[*facts, *move.facts])


def asked_for_help(
    context: LessonContext, happening: Happening, child_said: str | None = None, openings: Sequence[str] = ()
) -> Move:
    """What is too hard gets the smaller step, which comes at once but counts as only one rung."""
    if context.question.is_open_ended:
        return open_talk.open_reply(context, None)
    if unmarked.is_unmarked(context):
        return unmarked.reply(context, None)
    progress, facts = context.progress, _plan_contradicted(context, "wrong")
    first, *later = context.question.sums or [None]
    if (
        first
        and later
        and first.result in set(numbers_in(child_said or "")) - set(numbers_in(context.question.spoken))
    ):
        facts.append(ShowedWorking(steps=(first.shown(first.result),), is_true=True, reached=first.result))
    context = context.after(*facts)
    # A plain "help" adds nothing, and without it the reply can be drafted ahead.
    said = child_said if len(words(child_said or "")) >= _FEWEST_WORDS_WORTH_TELLING else None
    easier = happening == "too hard" and not progress.on_step
    move = _next_rung(
        context, context.question, context.situation(happening, said), progress.wrong_answer, easier
    )
    if move.brief and said:
        move = replace(move, brief=replace(move.brief, limits=replace(move.brief.limits, child_said=said)))
    board = context.question.board if progress.on_step else None
    opening = Line(context.pick(openings or _OPENINGS[happening]), board)
    return replace(move, facts=[*facts, *move.facts], opening=[ReplySegment.of(opening), *move.opening])


def _plan_contradicted(context: LessonContext, outcome: str, mistake: str = "") -> list[Event]:
    plan = context.learner.plan
    if not plan or outcome == plan.expects or (mistake and mistake == plan.watch):
        return []
    return [PlanSetAside(number=plan.number)]


def _praise(context: LessonContext) -> Brief:
    limits = context.limits("right")
    if context.progress.rung:
        fallback = act.Praise(
            text=context.pick(templates_for("right after help", context.question), secret=False)
        )
        return Brief(context.situation("right after help"), limits, fallback, [act.Celebrate])
    fallback = act.Praise(text=context.pick(templates_for("right", context.question), secret=False))
    return Brief(context.situation("right"), limits, fallback)


def _right(context: LessonContext, graded: Graded, attempt: Attempt, reason: Reason | None) -> Move:
    question = context.question
    is_sentence = question.kind == "read" and len(question.answer.split()) > 1
    answer = (question.answer if question.kind == "read" else aloud(graded.answer)).rstrip(".!?")
    if question.asks_for_a_sound:  # the voice would give the letter's name
        answer = graded.answer if LONE_SOUND.fullmatch(graded.answer) else f"/{question.says[0]}/"
    options: Sequence[str] = lines.RIGHT_YES_OR_NO if answer in ("yes", "no") else lines.RIGHT
    if is_sentence:
        options = lines.MENDED if question.misread else lines.RIGHT_SENTENCE
    confirm = context.pick(
        conversation_lines.SAME_IDEA if attempt.in_own_words else options, answer, secret=False
    )
    # The cheer comes second: a child who only paused for breath may be about to tell of harm.
    opening = [
        ReplySegment.of(Line(confirm, question.solved.board)),
        ReplySegment(
            "" if answer == graded.answer and question.asks_for_a_sound else question.solved.text, cheer=True
        ),
    ]
    if attempt.in_spanish or attempt.in_own_words:
        another = (
            conversation_lines.IN_ENGLISH if attempt.in_spanish else conversation_lines.IN_THE_LESSONS_WORDS
        )
        opening.insert(1, ReplySegment(context.pick(another, answer, secret=False)))
    closed = QuestionClosed(how="answered")
    mended = asking_how.mended(context, [reason.slip] if reason and reason.slip else [])
    if reason and reason.strategy:
        move = asking_how.named_back(context, reason.strategy, None, mended)
        return replace(move, facts=[closed, *move.facts], opening=opening)
    if reason and (then := mended or ([] if reason.was_given else asking_how.ask(context))):
        return Move([closed], opening, None, [*then, *(context.go_on() if mended else [])])
    # Praise on every page would break the story up.
    reads_on = is_sentence and context.lesson.is_a_story and not context.progress.rung
    return Move([closed], opening, None if reads_on else _praise(context), context.go_on())


def _step_right(context: LessonContext, graded: Graded) -> Move:
    question = context.question
    confirm = context.pick(lines.RIGHT, aloud(graded.answer))
    link = "" if gives_away(question.after_step, question) else question.after_step
    board = question.board.but(framed=context.asking.board.framed)
    return Move(
        [], [ReplySegment.of(Line(confirm, board)), ReplySegment(link), *context.after(graded).ask_briefly()]
    )


def _side_step_answered(context: LessonContext, graded: Graded, step: StepOpened) -> Move:
    """It is the child's own way, so a slip on it is put right and costs no rung."""
    options = lines.RIGHT if graded.right else conversation_lines.SEE_TOGETHER
    told = Line(
        context.pick(options, f"{'' if graded.right else 'It comes to '}{aloud(step.answer)}"),
        context.question.board,
    )
    link = "" if gives_away(step.after, context.question) else step.after
    aided = [] if graded.right else [HelpGiven(rung=context.progress.rung)]
    return Move(aided, [ReplySegment.of(told), ReplySegment(link), *context.after(graded).ask_briefly()])


def _word_mended(context: LessonContext, graded: Graded) -> Move:
    """The word in focus was read well, and others are still to come."""
    board = replace(context.progress, misread=graded.misread).question(context.lesson).board
    return Move([], [ReplySegment.of(Line(context.pick(lines.READ_ON, secret=False), board))])


def _wrong(
    context: LessonContext,
    graded: Graded,
    attempt: Attempt,
    reason: Reason | None,
    slip: slips.PlacedSlip | None,
) -> Move:
    if aimed := sound_replies.to_a_mix_up(context, graded.answer):
        return aimed
    question, progress = context.question, context.progress
    # Saying a number back shows a child what was misheard. A word could be anything, so it is not.
    echo = aloud(graded.answer) if question.kind in ("number", "fraction", "time", "letter") else ""
    echo = "" if gives_away(echo, question) else echo
    # An answer that nobody foresaw comes second, so that the first line can be ready.
    is_foreseen = graded.answer in context.asking.mistakes
    options = lines.WRONG_NUMBER if echo and is_foreseen else lines.WRONG
    opening = Line(context.pick(options, echo), question.board if graded.of_step else None)
    is_said_back = echo and not (is_foreseen or attempt.was_tapped)
    heard = [ReplySegment(context.pick(lines.I_HEARD, echo))] if is_said_back else []
    if attempt.differs_by:  # they have all but got it, so that is all the help that they need
        nearly = ReplySegment(conversation_lines.NEARLY[attempt.differs_by])
        aided = HelpGiven(rung=min(progress.rung + 1, SMALLER_STEP))
        if progress.rung < SMALLER_STEP:
            return Move([aided], [ReplySegment.of(opening), nearly, *context.ask_briefly()])
    if reason and reason.strategy not in (None, "guess", "known_fact", "in_my_head", "picture"):
        heard.append(context.say(conversation_lines.GOOD_WAY_BUT))
    if question.kind == "read" and len(question.answer.split()) > 1:
        question = replace(progress, misread=graded.misread).question(context.lesson)
        opening = Line(context.pick(lines.WRONG_SENTENCE), question.board)
    given = None if graded.of_step else graded.answer
    cause = "unclear" if given is None else cause_of(question, given)
    move = slips.reply(context, question, slip) if slip else None
    move = move or _next_rung(context, question, replace(context.situation("wrong"), mistake=cause), given)
    return replace(move, opening=[ReplySegment.of(opening), *heard, *move.opening])


def _next_rung(
    context: LessonContext,
    question: Question,
    situation: Situation,
    wrong_answer: str | None,
    easier: bool = False,
) -> Move:
    rung = min(context.progress.rung + 1, WORK_THROUGH)
    facts = [HelpGiven(rung=rung)]
    has_an_easier_form = question.step or any(line.board for line in question.scaffold)
    aid = SMALLER_STEP if easier and has_an_easier_form and rung < SMALLER_STEP else rung
    if situation.child and question.hints:  # a child who can say what the trouble is needs more than a nudge
        aid = max(aid, HINT)
    plan, opening = context.learner.plan, word_reminder(context)
    if is_watched(context.learner, question, situation.mistake) and aid <= HINT:
        # Encouragement has not mended this mistake before. Its own hint comes first, and a general one next.
        aid, wrong_answer = HINT, wrong_answer if rung == ENCOURAGE else None
    show = aid_with_help(context.learner, question)
    if aid <= HINT and (board := with_aid(question, show)) != question.board:
        shown = Acted(line=f"show {show}")
        shown = shown.but(model=plan.model, plan=plan.number) if plan and plan.show else shown
        opening.append(ReplySegment.of(Line("", board), shown))
    hint = _hint_for(context, question, wrong_answer) if aid == HINT else None
    is_general = aid == ENCOURAGE and not has_a_nudge_for(situation.mistake, question)
    if is_general and question.nudge and not gives_away(question.nudge.line, question):
        hint = question.nudge

    def brief(fallback: act.Speech, *offered: type[Action]) -> Brief:
        """The reply ends with the last of these, unless the converser ends it another way."""
        tip = hint.idea or "" if hint else ""
        limits = context.limits("wrong" if situation.happening == "wrong" else None, tip)
        told = replace(situation, rung=HINT if tip else ENCOURAGE if aid == HINT else aid, tip=tip)
        suitable = [kind for kind in offered if kind.suits(question)]
        return Brief(told, replace(limits, question=question), fallback, suitable, offered[-1]())

    # With one showing on offer, the reply is whole as soon as its hint is.
    showings = [kind for kind in SHOWINGS if aid == HINT and kind.suits(question)]
    showings = [kind for kind in showings if kind.name() in list(question.shows)[:1]] or showings
    if hint and hint.idea is None:  # a teacher's own, which a model's words might contradict
        ending = showings[-1]() if showings else act.Ask()
        return Move(facts, [*opening, ReplySegment(hint.line), *ending.segments(question)])
    if hint:
        usual = act.Point, act.Frame, act.Count, act.Sound, act.Wait, act.Ask
        aids = showings or (usual if aid == HINT else (act.Point, act.Ask))
        return Move(facts, opening, brief(act.Hint(text=hint.line), *aids))
    if aid <= HINT:
        encourage = act.Say(text=context.pick(templates_for("nudge", question, situation.mistake)))
        return Move(facts, opening, brief(encourage, act.Point, act.Ask))
    reassure = act.Say(text=context.pick(templates_for("step" if aid == SMALLER_STEP else "solve", question)))
    if aid == SMALLER_STEP:
        return Move(facts, brief=brief(reassure, act.Step))
    closing = context.go_on(worked_through=True)
    return Move(facts, brief=brief(reassure, act.Solve), closing=closing)


def _hint_for(context: LessonContext, question: Question, wrong_answer: str | None) -> Tip | None:
    """The one aimed at this mistake, or else the general one heard least lately."""
    aimed = hint_aimed_at(question, wrong_answer or "")
    aimed = None if aimed and context.progress.rung and was_just_said(context, aimed.line) else aimed
    general = sorted(question.hints, key=lambda hint: -context.lines_since(hint.line))
    is_outranked = aimed and aimed.idea and any(hint.idea is None for hint in general)  # by a teacher's
    hints = [aimed, *general] if aimed and not is_outranked else general
    return next((hint for hint in hints if not gives_away(f"{hint.line} {hint.idea or ''}", question)), None)
