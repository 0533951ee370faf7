"""Which taps count."""

import re

from edge_tutor.english.text import words
from edge_tutor.log.events import ChildTapped
from edge_tutor.screen.view import Board, View
from edge_tutor.session.turn import Turn

_BUILT = re.compile(r"\d{1,4}([/: ]\d{1,4}){0,4}|[A-Za-z]{1,30}")
_IN_PHASE = {
    "lesson": {"choice", "built", "word", "thing", "repeat", "help", "pause"},
    "paused": {"resume"},
    "choosing": {"resume"},
    "grown_up": {"grown_up"},
}


def counts(tap: ChildTapped, view: View, answering: Turn | None) -> bool:
    """`answering` is the turn whose reply is under way, which most taps would cut short."""
    board = view.board
    if tap.control not in _IN_PHASE.get(view.phase, ()) or not _is_on_offer(tap, board):
        return False
    if not answering or tap.control in ("thing", "grown_up"):
        return True
    # An earlier tap may have come with speech whose verdict is not yet in.
    is_too_soon = isinstance(answering.cue, ChildTapped) and not answering.log.committed
    is_double = answering.cue == tap and (answering.board.choices, answering.board.piece) == (
        board.choices,
        board.piece,
    )
    is_on_a_safety_reply = answering.flag or (answering.is_in_doubt and answering.log.committed)
    return not (is_too_soon or is_double or is_on_a_safety_reply)


def _is_on_offer(tap: ChildTapped, board: Board) -> bool:
    match tap.control:
        case "choice":
            return tap.value in (choice.value for choice in board.choices)
        case "built":
            return bool(board.piece and board.piece.is_task and _BUILT.fullmatch(tap.value))
        case "word":
            return (
                board.sounds_out
                and bool(words(tap.value))
                and tap.value in (word.text for word in board.words)
            )
    return True
