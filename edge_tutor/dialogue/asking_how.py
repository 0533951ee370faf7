"""Now and then asks how a right answer was reached, names the strategy back, and offers the next."""

import re
from dataclasses import replace

from edge_tutor.dialogue.briefs import brief_for
from edge_tutor.dialogue.context import LessonContext
from edge_tutor.dialogue.move import Move
from edge_tutor.dialogue.segment import ReplySegment
from edge_tutor.english import conversation_lines as lines
from edge_tutor.english.claims import Claim, reasoning_in
from edge_tutor.english.numbers import number_name
from edge_tutor.english.text import capitalised, sentences, words
from edge_tutor.log.events import Event, Strategy, StrategyOffered, StrategyUsed, ThinkingAsked
from edge_tutor.teaching import strategies
from edge_tutor.teaching.diagnosing import strategy_in
from edge_tutor.teaching.progress import how_question
from edge_tutor.teaching.question import Line
from edge_tutor.teaching.ways import sums_of

_QUESTIONS_APART = 4
_MOST_IN_A_LESSON = 3
_FEWEST_WORDS_TO_EXPLAIN = 4
_SMALLEST_WORTH_ASKING = 6  # below this, a child sees the answer at a glance


def ask(context: LessonContext) -> list[ReplySegment]:
    """Nothing, unless it is time. It is for an answer that was spoken and unaided."""
    learner, progress, question = context.learner, context.progress, context.question
    is_due = learner.asked - learner.thinking_asked_at >= _QUESTIONS_APART
    is_welcome = not (learner.mood or progress.rung or progress.reached or progress.variant.pace == "game")
    if not (is_due and is_welcome) or learner.times_thinking_asked >= _MOST_IN_A_LESSON or question.by_touch:
        return []
    if any(max(*goal.numbers, goal.result) >= _SMALLEST_WORTH_ASKING for goal in sums_of(question)):
        options: tuple[str, ...] = lines.HOW_DID_YOU
    else:
        options = {"story": lines.HOW_DO_YOU_KNOW, "reading": lines.HOW_DID_YOU_READ}.get(question.skill, ())
    if question.recipe and question.skill == "story":  # a riddle is no story
        options = options[:1]
    if not options or (question.skill == "reading" and not question.sounds):
        return []
    text = context.pick(options, secret=False)
    return [ReplySegment.of(Line(text, how_question(text, question).board), ThinkingAsked(text=text))]


def explained(context: LessonContext, said: str | None, heard: Strategy | None) -> Move:
    """`heard` is a head's view of the words, which the sums in them outrank."""
    question, reasoning = context.question, reasoning_in(said or "")
    if heard in ("count_on", "count_up") and {"back", "backwards", "down"} & set(words(said or "")):
        heard = "count_back"
    if heard and re.search(r"(?i)\bi (just |kinda |kind of )?guessed\b", said or ""):
        heard = "guess"
    strategy = strategy_in(reasoning, sums_of(question)) or strategies.suited(heard, question)
    slips = [claim for claim in reasoning.claims if not claim.is_true]
    if not strategy and len(words(said or "")) < _FEWEST_WORDS_TO_EXPLAIN:  # such as the answer again
        return cannot_say(context)
    if not strategy:
        return Move(
            [], [context.say(lines.THANKS_FOR_EXPLAINING), *mended(context, slips)], None, context.go_on()
        )
    return named_back(context, strategy, said, mended(context, slips))


def cannot_say(context: LessonContext) -> Move:
    shown = strategies.one_way_through(context.question)
    way = [context.say(lines.ONE_WAY), *map(ReplySegment, sentences(shown[1]))] if shown else []
    return Move([], [context.say(lines.HARD_TO_SAY), *way], closing=context.go_on())


def named_back(
    context: LessonContext, strategy: Strategy, said: str | None, then: list[ReplySegment]
) -> Move:
    skill, known = context.question.skill, context.learner.knowledge
    used = [] if context.progress.has_named_a_strategy else [strategy]  # a question counts once
    facts: list[Event] = [StrategyUsed(strategy=each, skill=skill) for each in used]
    offer = strategies.next_to_offer((*known.strategies.get(skill, ()), *used), context.question)
    if offer and offer[0] != known.offered.get(skill) and not context.progress.rung:
        lead = context.pick(lines.ONE_WAY if strategy == "guess" else lines.TRY_NEXT_TIME, secret=False)
        offered = StrategyOffered(strategy=offer[0], skill=skill)
        then = [*then, ReplySegment(lead, events=(offered,)), *map(ReplySegment, sentences(offer[1]))]
    line = context.pick(strategies.NAMED_BACK[strategy], secret=False)
    brief = brief_for(context, "strategy", line, [f"their strategy was {strategy.replace('_', ' ')}"], said)
    brief = replace(brief, limits=replace(brief.limits, outcome="right"))
    return Move(facts, [], brief, [*then, *context.go_on()])


def mended(context: LessonContext, slips: list[Claim]) -> list[ReplySegment]:
    """A false step is not left standing, even behind a right answer. Only a plain sum is surely one."""
    for working in (slip.working for slip in slips if slip.result is not None and not slip.is_a_split):
        if working.value is not None and len(working.signs) == 1:
            truth = capitalised(f"{working.spoken} is {number_name(working.value)}")
            return [ReplySegment(context.pick(lines.A_SLIP_ON_THE_WAY, truth, secret=False))]
    return []
