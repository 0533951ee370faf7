"""Decides the move for each thing that a child can do."""

import re
from collections.abc import Sequence

from edge_tutor.dialogue import (
    acts,
    asking_how,
    chatting,
    ladder,
    open_talk,
    steps,
    unheard,
    unmarked,
    waiting,
)
from edge_tutor.dialogue.context import LessonContext
from edge_tutor.dialogue.ladder import Reason
from edge_tutor.dialogue.leading import Break, SoundOut, Switch, performed
from edge_tutor.dialogue.move import Move
from edge_tutor.dialogue.segment import ReplySegment
from edge_tutor.dialogue.situation import Happening
from edge_tutor.english import conversation_lines, lines
from edge_tutor.english.asking import asks_of_the_listener, is_a_question
from edge_tutor.english.phrasing import AROUND_AN_ANSWER
from edge_tutor.english.text import words
from edge_tutor.log.events import (
    Act,
    AskedForHarder,
    ChildTapped,
    HelpGiven,
    Intent,
    Nudged,
    Paused,
    Resumed,
    Tone,
)
from edge_tutor.teaching.diagnosis import Diagnosis
from edge_tutor.teaching.grading import Attempt, tapped
from edge_tutor.teaching.harder import harder
from edge_tutor.teaching.sounding_out import sounded_out
from edge_tutor.teaching.variants import AS_LISTED

_NUDGES_BEFORE_PAUSING = 2

_PLEAS: dict[str | None, Happening] = {"help": "stuck", "dont_know": "unsure"}
_PAUSES = {"break": lines.BREAK, "stop": lines.STOP}
_FEELINGS: dict[str | None, tuple[Sequence[str], ...]] = {
    "weary": (lines.WEARY, lines.STRETCH, lines.OFFER_A_BREAK),
    "bored": (lines.BORED, lines.OFFER_A_CHANGE),
}
_SET_REPLIES = {
    "repeat": lines.AGAIN,
    "are_you_real": lines.COMPUTER,
}


def begin(context: LessonContext) -> Move:
    intro = [] if context.pacing.review() else context.intro()
    return Move(opening=[context.say(lines.GREETING), *intro, *context.go_on()])


def answer(context: LessonContext, attempt: Attempt, reason: Reason | None = None) -> Move:
    if context.question.is_open_ended and context.progress.is_open:
        return open_talk.pass_over(context)
    return ladder.answered(context, attempt, reason) if context.progress.is_open else _then_ask(context)


def working(context: LessonContext, diagnosis: Diagnosis, said: str | None) -> Move:
    """A placement gives no help, so there it gets no more than an ear."""
    if unmarked.is_unmarked(context):
        return Move([], [*map(context.say, (conversation_lines.KEEP_GOING, conversation_lines.TELL_ME_WHEN))])
    return steps.reply(context, diagnosis, said)


def remark(
    context: LessonContext,
    intent: Intent | None,
    child_said: str | None,
    tone: Tone | None = None,
    act: Act | None = None,
) -> Move:
    """Anything that is no answer. `child_said` is None unless the words are safe and were clearly heard."""
    progress = context.progress
    if tone == "unwell" and act != "need" and not progress.set_aside:  # it listens on: they may say why
        return Move(opening=[*map(context.say, (lines.UNWELL, lines.TELL_A_GROWN_UP, lines.CARRY_ON))])
    if (
        act
        and intent != "stop"
        and (intent, act) != ("help", "was_it_right")  # "which bit is wrong?"
        and not progress.set_aside
        and (move := acts.reply(context, act, child_said or ""))
    ):
        return move
    if intent in _PAUSES:
        return _pause(context, _PAUSES[intent])
    if progress.set_aside and intent == "are_you_real":
        return Move(opening=[context.say(lines.COMPUTER)])
    if progress.set_aside and intent == "help" and (context.asking.is_open_ended or not progress.is_open):
        return waiting.carry_on(context)
    if asks_of_the_listener(child_said or "") and re.search(
        r"(?i)\b(mad|cross|angry|upset)\b", child_said or ""
    ):
        return _then_ask(context, conversation_lines.NEVER_CROSS, lines.MISTAKES_ARE_FINE)
    if intent == "are_you_real" and re.search(r"(?i)\bfavou?rite\b", child_said or ""):
        return _then_ask(context, lines.NO_FAVOURITES)
    if intent == "repeat" and progress.how_asked:
        return Move([], [context.say(lines.AGAIN), ReplySegment(progress.how_asked)])
    if intent == "repeat" and progress.maybe_answer:
        asked = steps.asking_if_it_is(context, progress.maybe_answer)
        return Move([], [context.say(lines.AGAIN), asked])
    if intent in _SET_REPLIES:
        return _then_ask(context, _SET_REPLIES[intent])
    if intent == "change_topic":
        switch = Switch(line=context.pick(lines.CHANGE_TOPIC))
        return Move([Paused(to_choose=True)], performed(switch, context.question))
    if not progress.is_open and (not progress.how_asked or intent in (*_PLEAS, "too_hard", "too_easy")):
        return asking_how.cannot_say(context) if progress.how_asked else _then_ask(context)
    if tone == "anxious" and intent not in ("help", "too_easy"):
        return _then_ask(context, lines.ANXIOUS, lines.MISTAKES_ARE_FINE)
    if intent == "too_easy":
        return _harder(context)
    if intent == "too_hard":
        return _easier(context, child_said)
    if intent not in ("help", "repeat") and (move := acts.word_asked_about(context, child_said or "")):
        return move
    if intent in _PLEAS:
        return ladder.asked_for_help(context, _PLEAS[intent], child_said)
    is_asking = child_said and is_a_question(child_said) and not chatting.kind_of(act)
    if is_asking and not tone and (intent != "story_about_self" or asks_of_the_listener(child_said or "")):
        return acts.curious(context, child_said or "")
    if tone in _FEELINGS:
        return _then_ask(context, *_FEELINGS[tone])
    if tone == "sad":
        closing = [context.say(lines.SORRY), context.say(lines.WHEN_READY), *context.ask_again()]
        return Move([], [], None, closing, mirrors=bool(child_said))
    if intent is None and child_said and len(said := words(child_said)) == 1:
        is_reading = context.question.kind == "read" and progress.is_open and not context.lesson.placement
        if is_reading and not context.question.says and said[0] in words(context.question.answer):
            return Move([], [context.say(conversation_lines.ONE_OF_ITS_WORDS)])
        is_a_try = progress.is_open and said[0] not in AROUND_AN_ANSWER and act != "joke"  # such as "heaven"
        return unheard.not_heard(context) if is_a_try else _then_ask(context, lines.BACK_TO_WORK)
    if child_said and progress.is_open and acts.is_of_the_task(context, child_said, intent, act):
        return acts.of_the_task(context)
    return chatting.chat(context, chatting.kind_of(act), child_said)


def tap(context: LessonContext, tap: ChildTapped) -> Move:
    match tap.control:
        case "choice":
            attempt = tapped(context.asking, tap.value)
            # Picking between two things that were heard only settles what was said.
            return answer(context, attempt._replace(was_tapped=not context.progress.between))
        case "built":
            return answer(context, tapped(context.asking, tap.value))
        case "word":
            return _sound_out(context, tap.value)
        case "help":
            return remark(context, "help", None)
        case "pause":
            return _pause(context, lines.BREAK)
        case "resume" | "grown_up":
            return Move([Resumed()], [context.say(lines.WELCOME_BACK), *context.ask_again()])
    return remark(context, "repeat", None)


def said_what_to_show(context: LessonContext) -> Move:
    """A child who has begun to build is only counting aloud."""
    if context.progress.has_touched:
        return Move()
    return _then_ask(context, lines.SHOW_BY_TOUCH)


def silence(context: LessonContext) -> Move:
    nudges = context.progress.nudges
    if context.progress.how_asked and not context.progress.set_aside:
        return Move([Nudged()], [context.say(conversation_lines.HARD_TO_SAY)], closing=context.go_on())
    if nudges >= _NUDGES_BEFORE_PAUSING or context.progress.set_aside:
        return _pause(context, lines.GONE)
    if nudges and context.progress.is_open and not context.question.is_open_ended:
        return Move([Nudged()], [context.say(lines.OFFER_HELP)])
    return Move([Nudged()], [context.say(lines.NUDGE), *context.ask_again()])


def _sound_out(context: LessonContext, word: str) -> Move:
    """A lone word to read gets its sounds, and the child blends them. Either way the try was not unaided."""
    question, progress = context.question, context.progress
    is_the_task = progress.is_open and question.kind == "read"
    if is_the_task and context.lesson.placement:
        return _then_ask(context)
    is_alone = is_the_task and len(question.answer.split()) == 1
    parts = question.scaffold[:-1] if is_alone else tuple(sounded_out(word))
    told = performed(SoundOut(lines=parts), question)
    facts = [HelpGiven(rung=progress.rung)] if is_the_task else []
    return Move(facts, told, closing=[] if progress.is_open else context.ask_again())


def _harder(context: LessonContext) -> Move:
    """They show it on this one first."""
    if context.lesson.placement or context.progress.item < 0:
        return _then_ask(context, lines.SHOW_ME)
    if context.pacing.next_to_stretch() is None:
        return _then_ask(context, lines.NONE_HARDER)
    if context.progress.rung:
        return _then_ask(context, lines.SHOW_ME)
    return Move([AskedForHarder()], [context.say(lines.HARDER_NEXT), *context.ask_again()])


def _easier(context: LessonContext, child_said: str | None) -> Move:
    progress = context.progress
    item = context.lesson.items[progress.item]
    if progress.stretch > 0 and (item.make or harder(item, progress.stretch)):
        as_listed = progress.variant._replace(stretch=0, recipe=item.recipe) if item.make else AS_LISTED
        return Move(opening=[context.say(lines.EASIER_ONE), *context.open(progress.item, as_listed)])
    return ladder.asked_for_help(context, "too hard", child_said)


def _then_ask(context: LessonContext, *replies: Sequence[str]) -> Move:
    """A line from each of these, and then the question again."""
    return Move(opening=[*map(context.say, replies), *context.ask_again()])


def _pause(context: LessonContext, options: Sequence[str]) -> Move:
    return Move([Paused()], performed(Break(line=context.pick(options)), context.question))
