"""Decides the move for each thing that a child can do."""

from collections.abc import Sequence

from edge_tutor.actions import ladder, lines
from edge_tutor.actions import vocabulary as act
from edge_tutor.actions.beat import Beat
from edge_tutor.actions.move import Brief, Move
from edge_tutor.actions.script import Script
from edge_tutor.english import sentences, words
from edge_tutor.log.events import ChildTapped, Intent, NotHeard, Nudged, Paused, Resumed
from edge_tutor.teaching.grading import Attempt, tapped

_MISSES_BEFORE_TAPS = 2
_NUDGES_BEFORE_PAUSING = 2

_HELP_OPENINGS = {"help": lines.WILL_HELP, "dont_know": lines.DONT_KNOW, "too_hard": lines.TOO_HARD}
_PAUSES = {"break": lines.BREAK, "stop": lines.STOP}
_SET_REPLIES = {
    "repeat": lines.AGAIN,
    "too_easy": lines.TOO_EASY,
    "change_topic": lines.CHANGE_TOPIC,
    "are_you_real": lines.COMPUTER,
}


def begin(script: Script) -> Move:
    intro = map(Beat, sentences(script.lesson.intro or ""))
    return Move(opening=[script.say(lines.GREETING), *intro, *script.go_on()])


def answer(script: Script, attempt: Attempt) -> Move:
    return ladder.answered(script, attempt) if script.progress.is_open else Move(opening=script.ask_again())


def remark(script: Script, intent: Intent | None, child_said: str | None) -> Move:
    """Anything that is no answer. `child_said` is None unless the words are safe and were clearly heard."""
    if intent in _PAUSES:
        return _pause(script, _PAUSES[intent])
    if intent in _SET_REPLIES:
        return Move(opening=[script.say(_SET_REPLIES[intent]), *script.ask_again()])
    if not script.progress.is_open:
        return Move(opening=script.ask_again())
    if intent in _HELP_OPENINGS:
        return ladder.asked_for_help(script, _HELP_OPENINGS[intent])
    if script.progress.set_aside:
        return Move(opening=[script.say(lines.STILL_LISTENING)])
    if intent is None and child_said and len(words(child_said)) == 1:  # "okay", "hello"
        return Move(opening=script.ask_again())
    mirrors = child_said is not None
    if intent == "curious_question":
        # A local model's facts cannot be trusted, so it is given no room to state one.
        closing = [script.say(lines.ASK_A_GROWN_UP), *script.ask_again()]
        return Move([], [script.say(lines.WONDER)], None, closing, is_stock=True, mirrors=mirrors)
    # An empty fallback: the opening has already shown that the child was heard.
    react = Brief(
        "React kindly.", script.limits(), act.Say(text=""), lines.REACTION_OPENERS, child_said=child_said
    )
    closing = [script.say(lines.BACK_TO_WORK), *script.ask_again()]
    return Move([], [script.say(lines.HEARD_YOU)], react if mirrors else None, closing, True, mirrors)


def tap(script: Script, tap: ChildTapped) -> Move:
    match tap.control:
        case "choice":
            return answer(script, tapped(script.asking, tap.value))
        case "help":
            return remark(script, "help", None)
        case "pause":
            return _pause(script, lines.BREAK)
        case "resume" | "grown_up":
            return Move([Resumed()], [script.say(lines.WELCOME_BACK), *script.ask_again()])
    return Move(opening=script.ask_again())


def not_heard(script: Script) -> Move:
    """Never a wrong answer."""
    options: Sequence[str] = lines.NOT_HEARD
    if script.progress.not_heard + 1 >= _MISSES_BEFORE_TAPS:
        options = lines.TAP_INSTEAD if script.asking.board.choices else lines.SPEAK_UP
    return Move([NotHeard()], [script.say(options)], is_stock=True)


def silence(script: Script) -> Move:
    nudges = script.progress.nudges
    if nudges >= _NUDGES_BEFORE_PAUSING or script.progress.set_aside:
        return _pause(script, lines.GONE)
    if nudges and script.progress.is_open:
        return Move([Nudged()], [script.say(lines.OFFER_HELP)])
    return Move([Nudged()], [script.say(lines.NUDGE), *script.ask_again()])


def _pause(script: Script, options: Sequence[str]) -> Move:
    return Move([Paused()], [script.say(options)])
