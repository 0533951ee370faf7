"""Decides the move for each thing that a child can do."""

import re
from collections.abc import Sequence

from edge_tutor.actions import ladder, lines
from edge_tutor.actions import vocabulary as act
from edge_tutor.actions.beat import Beat
from edge_tutor.actions.leading import Break, SoundOut, Switch, performed
from edge_tutor.actions.move import Brief, Move
from edge_tutor.actions.script import Script
from edge_tutor.actions.situation import Happening
from edge_tutor.english import words
from edge_tutor.log.events import (
    AskedForHarder,
    ChildTapped,
    HelpGiven,
    Intent,
    Nudged,
    Paused,
    Resumed,
    Tone,
)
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
_BACK_TO_WORK = ("help", "repeat", "change_topic")  # all that ends the wait after a worrying remark
_SET_REPLIES = {
    "repeat": lines.AGAIN,
    "are_you_real": lines.COMPUTER,
}


def begin(script: Script) -> Move:
    intro = [] if script.pacing.review() else script.intro()
    return Move(opening=[script.say(lines.GREETING), *intro, *script.go_on()])


def answer(script: Script, attempt: Attempt) -> Move:
    return ladder.answered(script, attempt) if script.progress.is_open else Move(opening=script.ask_again())


def remark(script: Script, intent: Intent | None, child_said: str | None, tone: Tone | None = None) -> Move:
    """Anything that is no answer. `child_said` is None unless the words are safe and were clearly heard."""
    if tone == "unwell" and not script.progress.set_aside:  # it goes on listening: they may say why
        return Move(opening=[*map(script.say, (lines.UNWELL, lines.TELL_A_GROWN_UP, lines.CARRY_ON))])
    if intent in _PAUSES:
        return _pause(script, _PAUSES[intent])
    if script.progress.set_aside and intent not in _BACK_TO_WORK:
        return Move(
            opening=[script.say(lines.COMPUTER if intent == "are_you_real" else lines.STILL_LISTENING)]
        )
    if intent == "are_you_real" and re.search(r"(?i)\bfavou?rite\b", child_said or ""):
        return Move(opening=[script.say(lines.NO_FAVOURITES), *script.ask_again()])
    if intent in _SET_REPLIES:
        return Move(opening=[script.say(_SET_REPLIES[intent]), *script.ask_again()])
    if intent == "change_topic":
        switch = Switch(line=script.pick(lines.CHANGE_TOPIC))
        return Move([Paused(to_choose=True)], performed(switch, script.question))
    if not script.progress.is_open:
        return Move(opening=script.ask_again())
    if tone == "anxious" and intent not in ("help", "too_easy"):
        return Move(opening=[*map(script.say, (lines.ANXIOUS, lines.MISTAKES_ARE_FINE)), *script.ask_again()])
    if intent == "too_easy":
        return _harder(script)
    if intent == "too_hard":
        return _easier(script, child_said)
    if intent in _PLEAS:
        return ladder.asked_for_help(script, _PLEAS[intent], child_said)
    if tone in _FEELINGS and intent != "curious_question":
        return Move(opening=[*map(script.say, _FEELINGS[tone]), *script.ask_again()])
    if tone == "sad" and intent != "curious_question":
        closing = [script.say(lines.SORRY), script.say(lines.WHEN_READY), *script.ask_again()]
        return Move([], [], None, closing, mirrors=bool(child_said))
    if intent is None and child_said and len(words(child_said)) == 1:  # "okay", "hello"
        return Move(opening=[script.say(lines.BACK_TO_WORK), *script.ask_again()])
    return _chat(script, child_said, is_a_question=intent == "curious_question")


def _chat(script: Script, child_said: str | None, *, is_a_question: bool) -> Move:
    opening = [script.say(lines.WONDER if is_a_question else lines.HEARD_YOU)]
    kind, options = (
        (act.Wonder, lines.ASK_A_GROWN_UP) if is_a_question else (act.Say, lines.THANKS_FOR_TELLING)
    )
    fallback = kind(text=script.pick(options))
    back = act.Back(text=script.pick(lines.BACK_TO_WORK))
    if child_said is None:
        said = [Beat(action.text) for action in (fallback, back)]
        return Move([], opening, None, [*said, *script.ask_again()], is_stock=True)
    situation = script.situation("question" if is_a_question else "talk", child_said)
    brief = Brief(situation, script.limits(child_said=child_said), fallback, [act.Back], back)
    return Move([], opening, brief, script.ask_again(), is_stock=True, mirrors=True)


def tap(script: Script, tap: ChildTapped) -> Move:
    match tap.control:
        case "choice":
            attempt = tapped(script.asking, tap.value)
            # Picking between two things that were heard only settles what was said.
            return answer(script, attempt._replace(was_tapped=not script.progress.between))
        case "built":
            return answer(script, tapped(script.asking, tap.value))
        case "word":
            return _sound_out(script, tap.value)
        case "help":
            return remark(script, "help", None)
        case "pause":
            return _pause(script, lines.BREAK)
        case "resume" | "grown_up":
            return Move([Resumed()], [script.say(lines.WELCOME_BACK), *script.ask_again()])
    return remark(script, "repeat", None)


def said_what_to_show(script: Script) -> Move:
    """A child who has begun to build is only counting aloud."""
    if script.progress.has_touched:
        return Move()
    return Move(opening=[script.say(lines.SHOW_BY_TOUCH), *script.ask_again()])


def silence(script: Script) -> Move:
    nudges = script.progress.nudges
    if nudges >= _NUDGES_BEFORE_PAUSING or script.progress.set_aside:
        return _pause(script, lines.GONE)
    if nudges and script.progress.is_open:
        return Move([Nudged()], [script.say(lines.OFFER_HELP)])
    return Move([Nudged()], [script.say(lines.NUDGE), *script.ask_again()])


def _sound_out(script: Script, word: str) -> Move:
    """A lone word to read gets its sounds, and the child blends them. Either way the try was not unaided."""
    question, progress = script.question, script.progress
    is_the_task = progress.is_open and question.kind == "read"
    if is_the_task and script.lesson.placement:
        return Move(opening=script.ask_again())
    is_alone = is_the_task and len(question.answer.split()) == 1
    parts = question.scaffold[:-1] if is_alone else tuple(sounded_out(word))
    told = performed(SoundOut(lines=parts), question)
    facts = [HelpGiven(rung=progress.rung)] if is_the_task else []
    return Move(facts, told, closing=[] if progress.is_open else script.ask_again())


def _harder(script: Script) -> Move:
    """They show it on this one first."""
    if script.lesson.placement or script.progress.item < 0:
        return Move(opening=[script.say(lines.SHOW_ME), *script.ask_again()])
    if script.pacing.next_to_stretch() is None:
        return Move(opening=[script.say(lines.NONE_HARDER), *script.ask_again()])
    if script.progress.rung:
        return Move(opening=[script.say(lines.SHOW_ME), *script.ask_again()])
    return Move([AskedForHarder()], [script.say(lines.HARDER_NEXT), *script.ask_again()])


def _easier(script: Script, child_said: str | None) -> Move:
    progress = script.progress
    item = script.lesson.items[progress.item]
    if progress.stretch > 0 and (item.make or harder(item, progress.stretch)):
        as_listed = progress.variant._replace(stretch=0, recipe=item.recipe) if item.make else AS_LISTED
        return Move(opening=[script.say(lines.EASIER_ONE), *script.open(progress.item, as_listed)])
    return ladder.asked_for_help(script, "too hard", child_said)


def _pause(script: Script, options: Sequence[str]) -> Move:
    return Move([Paused()], performed(Break(line=script.pick(options)), script.question))
