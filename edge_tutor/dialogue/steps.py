"""Replies to a child's working, once code has checked it. No step is marked wrong, or costs a rung."""

from collections.abc import Sequence

from edge_tutor.dialogue import ladder
from edge_tutor.dialogue.briefs import brief_for
from edge_tutor.dialogue.context import LessonContext
from edge_tutor.dialogue.move import Move
from edge_tutor.dialogue.segment import ReplySegment
from edge_tutor.dialogue.telling import safe_wording, then_ask, was_just_said
from edge_tutor.dialogue.validation import gives_away
from edge_tutor.english import aside_lines, sound_lines
from edge_tutor.english import conversation_lines as lines
from edge_tutor.english.claims import Claim
from edge_tutor.english.numbers import number_name
from edge_tutor.english.text import words
from edge_tutor.log.events import AskedIfAnswer, Event, HelpGiven, ShowedWorking, StepOpened, StrategyUsed
from edge_tutor.screen.view import Board
from edge_tutor.teaching.answers import aloud
from edge_tutor.teaching.diagnosis import (
    CountSoFar,
    Diagnosis,
    Estimate,
    FalseStep,
    Intention,
    MaybeAnswer,
    ReadBack,
    ShortOfOnes,
    StillWorking,
    TrueStep,
    WrongOperation,
)
from edge_tutor.teaching.progress import side_step
from edge_tutor.teaching.question import Line, as_words
from edge_tutor.teaching.sums import bare_sum
from edge_tutor.teaching.ways import Lead, sums_of

_MOST_ESTIMATES = 2  # on one question, so that nobody can close in on the answer with them


def reply(context: LessonContext, diagnosis: Diagnosis, said: str | None) -> Move:
    """To anything but an answer. `said` is None unless the words are safe."""
    match diagnosis:
        case TrueStep():
            return _true_step(context, diagnosis, said)
        case FalseStep(claim):
            return _false_step(context, claim, said)
        case WrongOperation():
            return _wrong_operation(context, diagnosis)
        case CountSoFar():
            return _count(context, diagnosis)
        case ShortOfOnes(goal):
            have, need = number_name(goal.left % 10), number_name(goal.right % 10)
            short = _keeping(context, f"We have only {have}, and we need to take away {need}.", "")
            told = [context.say(lines.CHECK_THE_ONES), ReplySegment(short), context.say(lines.TRADE_A_TEN)]
            return Move([_aided(context)], told, closing=context.after(_aided(context)).ask_briefly())
        case StillWorking():
            return still_working(context, said or "")
        case Intention():
            return _intention(context, diagnosis)
        case ReadBack(is_faithful=True):
            return Move([], [context.say(lines.READ_BACK), context.say(lines.OVER_TO_YOU)])
        case Estimate():
            return _estimate(context, diagnosis)
        case MaybeAnswer(value):
            return Move([AskedIfAnswer(value=value)], [asking_if_it_is(context, value)])
    return Move([], [context.say(lines.HERE_IS_OURS), *context.ask_again()])


def asking_if_it_is(context: LessonContext, value: str) -> ReplySegment:
    return ReplySegment(context.pick(lines.IS_IT_THE_ANSWER, aloud(value)))


def still_working(context: LessonContext, said: str) -> Move:
    """Thinking aloud that holds nothing to check."""
    asking, is_arguing = context.asking, words(said)[:1] == ["but"]
    if is_arguing and context.progress.last_try in ("wrong", "false step"):  # for a way that went wrong
        return ladder.asked_for_help(context, "stuck", openings=lines.YOU_SOUND_SURE)
    if asking.by_touch:
        is_a_task = asking.board.piece and asking.board.piece.is_task
        return Move([], [context.say(lines.TRY_IT_ON_THE_SCREEN if is_a_task else lines.TAP_THE_ONE)])
    if asking.asks_for_a_sound:
        return Move([], [context.say(sound_lines.KEEP_THINKING)])
    if asking.kind == "read":
        is_one_word = len(asking.answer.split()) == 1 or asking.misread
        return Move([], [context.say(lines.BLEND_THEM if is_one_word else lines.READ_ON)])
    if asking.kind != "word":
        return Move([], [context.say(lines.KEEP_GOING)], closing=[context.say(lines.TELL_ME_WHEN)])
    tip = safe_wording(context, [[asking.nudge.line]] if asking.nudge else [])
    tips = [ReplySegment(tip)] if tip and not was_just_said(context, tip) else []
    return Move([], [context.say(lines.KEEP_GOING), *tips], closing=context.ask_briefly())


def connection(context: LessonContext, _: str) -> Move:
    """A child who sees a link with an earlier question."""
    this, last = sums_of(context.question), context.last_question and sums_of(context.last_question)
    is_so = this and last and {*this[-1].numbers, this[-1].result} == {*last[-1].numbers, last[-1].result}
    return then_ask(context, aside_lines.USES_THE_SAME if is_so else aside_lines.LOOKING_FOR_A_PATTERN)


def am_i_close(context: LessonContext) -> Move:
    given, answer = context.progress.wrong_answer or "", context.question.answer
    if not (given.isdecimal() and answer.isdecimal()):
        return Move([], [context.say(lines.NOTHING_TO_CHECK)])
    if context.progress.estimates >= _MOST_ESTIMATES:
        return Move([], [context.say(lines.NO_MORE_CLUES), *context.ask_briefly()])
    off = int(answer) - int(given)
    line = context.pick(lines.CLOSE if abs(off) <= 2 else lines.NOT_CLOSE, "more" if off > 0 else "less")
    checked = ShowedWorking(steps=(f"near {given}",), is_true=abs(off) <= 2, is_an_estimate=True)
    return Move([checked], [ReplySegment(line), *context.ask_briefly()])


def _true_step(context: LessonContext, step: TrueStep, said: str | None) -> Move:
    question, claim, lead = context.question, step.claim, step.lead
    facts: list[Event] = [ShowedWorking(steps=(str(claim),), is_true=True, reached=claim.left.value)]
    if lead and lead.strategy and not context.progress.reached:
        facts.append(StrategyUsed(strategy=lead.strategy, skill=question.skill))
    context = context.after(*facts)
    confirmed = _keeping(
        context, context.pick(lines.TRUE_STEP, claim.spoken), context.pick(lines.A_TRUE_STEP)
    )
    then = context.ask_briefly()
    if lead:
        notice, then = _keeping(context, lead.notice, "Keep going."), _asking(context, lead)
    elif step.completes_a_part:
        notice, then = context.pick(lines.FIRST_PART_DONE), [context.say(lines.NEXT_PART), *then]
    else:
        notice = context.pick(lines.FACT_WE_NEED if step.holds_the_answer else lines.GO_ON_FROM_THERE)
    checked = [each for each in (f"{claim} is true", notice.rstrip(".!?").lower()) if _keeps(context, each)]
    shown = _showing(context, str(claim)) if _keeps(context, str(claim)) else question.board
    brief = brief_for(context, "true step", notice, checked, said)
    return Move(facts, [ReplySegment.of(Line(confirmed, shown))], brief, then)


def _false_step(context: LessonContext, claim: Claim, said: str | None) -> Move:
    working, value = claim.working, claim.working.value
    facts: list[Event] = [ShowedWorking(steps=(str(claim),), is_true=False), _aided(context)]
    ask, then = f"What is {working.spoken}?", context.after(*facts).ask_briefly()
    if value is not None and _keeps(context, ask):
        after = context.pick(lines.TRY_FROM_THERE)
        then = _side_step(
            context, StepOpened(text=ask, answer=str(value), written=f"{working} = ?", after=after)
        )
    checked = [each for each in [f"{claim} is false"] if _keeps(context, each)]
    return Move(
        facts,
        [context.say(lines.HEARD_THE_WORKING)],
        brief_for(context, "false step", context.pick(lines.CHECK_A_STEP), checked, said),
        then,
    )


def _wrong_operation(context: LessonContext, step: WrongOperation) -> Move:
    question = context.question
    asked = bare_sum(question.spoken)  # what lies behind "seven plus what?" is not a sign that they saw
    hint = next((tip.line for tip in question.hints if _keeps(context, tip.line)), None)
    sign = lines.THE_SIGN_SAYS[asked.sign] if asked else hint or context.pick(lines.HERE_IS_OURS)
    why = [line for line in question.relation if _keeps(context, line.text)] or [Line(sign, question.board)]
    facts: list[Event] = [ShowedWorking(steps=(str(step.working),), is_true=False), _aided(context)]
    opening = [context.say(lines.ANOTHER_OPERATION), *map(ReplySegment.of, why)]
    return Move(facts, opening, closing=context.after(*facts).ask_briefly())


def _count(context: LessonContext, so_far: CountSoFar) -> Move:
    count = so_far.count
    steps, last = (", ".join(map(str, count.numbers)),), number_name(count.numbers[-1])
    if (before := count.slips_after) is None:
        said: tuple[Sequence[str], ...] = (
            (lines.COUNTED_ALL_THE_WAY, lines.HOW_MANY_STEPS)
            if so_far.is_whole
            else (lines.COUNT_SO_FAR, lines.KEEP_COUNTING)
        )
        goals = sums_of(context.question)
        if goals and goals[-1].sign in "-/" and count.step > 0 and not so_far.is_whole:
            said = lines.COUNT_SO_FAR, lines.COUNT_THE_JUMPS  # where they land is not the answer
        told = [ReplySegment(_keeping(context, context.pick(each, last), "Good counting.")) for each in said]
        return Move([ShowedWorking(steps=steps, is_true=True)], told)
    way = {1: "", -1: "Counting back, "}.get(count.step, f"In steps of {number_name(abs(count.step))}, ")
    ask = f"{way}what comes after {number_name(before)}?".capitalize()
    then = context.after(_aided(context)).ask_briefly()
    if before + count.step >= 0 and _keeps(context, ask):
        after = context.pick(lines.TRY_FROM_THERE)
        asked = StepOpened(text=ask, answer=str(before + count.step), written=f"{before}, ?", after=after)
        then = _side_step(context, asked)
    facts: list[Event] = [ShowedWorking(steps=steps, is_true=False), _aided(context)]
    return Move(facts, [context.say(lines.COUNT_AGAIN)], closing=then)


def _estimate(context: LessonContext, estimate: Estimate) -> Move:
    bound, estimates = estimate.bound, context.progress.estimates
    if estimate.is_of_the_answer and estimates >= _MOST_ESTIMATES:
        return Move([], [context.say(lines.NO_MORE_CLUES), *context.ask_briefly()])
    agrees = estimate.holds != bound.is_negated
    start = f"{'Yes' if agrees else 'No'}, it is{'' if estimate.holds else ' not'}"
    if not estimate.is_of_the_answer:  # to say one number back and not another would show which is the answer
        return Move([], [ReplySegment(f"{start}.")], closing=context.ask_briefly())
    shown = ShowedWorking(
        steps=(f"{'not ' * bound.is_negated}{bound.spoken}",), is_true=agrees, is_an_estimate=True
    )
    facts: list[Event] = [shown, _aided(context)] if estimates else [shown]
    said = [ReplySegment(_keeping(context, f"{start} {bound.spoken}.", f"{start}."))]
    said += [] if estimates else [context.say(lines.GOOD_TO_ESTIMATE)]
    return Move(facts, said, closing=context.after(*facts).ask_briefly())


def _intention(context: LessonContext, intention: Intention) -> Move:
    fact, options = intention.sum, lines.GOOD_PLAN if intention.is_on_a_way else lines.TRY_IT
    after = "" if str(fact.result) == context.question.answer else context.pick(lines.GO_ON_FROM_THERE)
    opening = context.say(lines.THE_RIGHT_SUM if intention.is_the_questions else options)
    return Move([], [opening], closing=_asking(context, Lead("", f"What is {fact.spoken}?", fact, after)))


def _asking(context: LessonContext, lead: Lead) -> list[ReplySegment]:
    if not _keeps(context, lead.ask) or (lead.after and str(lead.sum.result) == context.question.answer):
        return context.ask_briefly()
    is_a_part = lead.sum.result in (goal.result for goal in sums_of(context.question))
    after = context.pick(lines.NEXT_PART) if is_a_part else lead.after
    asked = StepOpened(text=lead.ask, answer=str(lead.sum.result), written=lead.sum.shown(), after=after)
    return _side_step(context, asked)


def _side_step(context: LessonContext, asked: StepOpened) -> list[ReplySegment]:
    """One with the question's own answer is only the question, put more simply."""
    if asked.answer == context.question.answer:
        return [ReplySegment.of(Line(asked.text, context.question.board))]
    return [ReplySegment.of(Line(asked.text, side_step(asked).board), asked)]


def _showing(context: LessonContext, written: str) -> Board:
    return context.question.board.but(words=as_words(written, "right"))


def _aided(context: LessonContext) -> HelpGiven:
    """No rung is used, but the answer that follows is not theirs alone."""
    return HelpGiven(rung=context.progress.rung)


def _keeps(context: LessonContext, text: str) -> bool:
    return not gives_away(text, context.question)


def _keeping(context: LessonContext, line: str, otherwise: str) -> str:
    """A number on the way can happen to be the answer."""
    return line if _keeps(context, line) else otherwise
