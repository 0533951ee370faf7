"""Which taps count."""

from edge_tutor.log.events import ChildTapped
from edge_tutor.log.view import View
from edge_tutor.runtime.turn import Turn

_IN_PHASE = {
    "lesson": {"choice", "thing", "repeat", "help", "pause"},
    "paused": {"resume"},
    "choosing": {"resume"},
    "grown_up": {"grown_up"},
}


def counts(tap: ChildTapped, view: View, answering: Turn | None) -> bool:
    """`answering` is the turn whose reply is under way, which most taps would cut short."""
    choices = view.board.choices
    if tap.control not in _IN_PHASE.get(view.phase, ()):
        return False
    if tap.control == "choice" and tap.value not in (choice.value for choice in choices):
        return False
    if not answering or tap.control in ("thing", "grown_up"):
        return True
    # An earlier tap may have come with speech whose verdict is not yet in.
    is_too_soon = isinstance(answering.cue, ChildTapped) and not answering.log.committed
    is_double = answering.cue == tap and answering.board.choices == choices
    is_on_a_safety_reply = answering.flag or (answering.is_in_doubt and answering.log.committed)
    return not (is_too_soon or is_double or is_on_a_safety_reply)
