"""Which sounds get no reply. Each has had its safety verdict by now, and none was flagged."""

from edge_tutor.english.text import words
from edge_tutor.session.turn import Turn
from edge_tutor.understanding.hearing import Hearing
from edge_tutor.understanding.meaning import Meaning, Remark, TooClose

_FEWEST_WORDS_TO_STOP_FOR = 4


def is_ignored(turn: Turn, hearing: Hearing, meaning: Meaning) -> bool:
    heard = turn.utterance
    if not heard or heard.was_reopened:  # typed, or a turn whose first reply is void
        return False
    if turn.by_button:
        return bool(turn.interrupts) and meaning is None
    if not (turn.interrupts or heard.may_be_echo or heard.may_be_the_room):
        return hearing.is_noise
    # Over the tutor or from across the room, only what is plainly meant for it counts.
    if meaning is None:
        return True
    if isinstance(meaning, Remark):
        return not meaning.is_request and len(words(hearing.text)) < _FEWEST_WORDS_TO_STOP_FOR
    if not turn.interrupts:
        return False
    progress, earlier = turn.context.progress, turn.interrupts.hearing
    if not progress.is_open or turn.interrupts.has_barely_asked:
        return True
    if isinstance(meaning, TooClose) or progress.between:
        return False
    is_said_again = earlier and earlier.attempt and earlier.attempt.value == meaning.value
    return bool(is_said_again or meaning.misread)  # children read along with the tutor
