"""Which taps the screen offers."""

import re

from edge_tutor.english.text import words
from edge_tutor.log.events import ChildTapped
from edge_tutor.screen.view import View

_BUILT = re.compile(r"\d{1,4}([/: ]\d{1,4}){0,4}|[A-Za-z]{1,30}")
_IN_PHASE = {
    "lesson": {"choice", "built", "word", "thing", "repeat", "help", "pause"},
    "paused": {"resume"},
    "choosing": {"resume"},
    "grown_up": {"grown_up"},
}


def is_on_offer(tap: ChildTapped, view: View) -> bool:
    board = view.board
    if tap.control not in _IN_PHASE.get(view.phase, ()):
        return False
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
