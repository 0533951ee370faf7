"""What a child's turn means, whether it was meant for the tutor, and how long to wait for more."""

from dataclasses import dataclass
from typing import NamedTuple

from edge_tutor.audio.turn_detector import Utterance
from edge_tutor.english.text import words
from edge_tutor.safety.classifier import Verdict
from edge_tutor.teaching.diagnosis import MaybeAnswer
from edge_tutor.teaching.progress import Progress
from edge_tutor.teaching.question import Question
from edge_tutor.understanding.earlier_tries import after_earlier_tries
from edge_tutor.understanding.endpointing import endpointing_delay_s
from edge_tutor.understanding.hearing import Hearing
from edge_tutor.understanding.meaning import (
    Meaning,
    Remark,
    TooClose,
    Undecided,
    Working,
    meaning_of,
    yes_or_no,
)

_FEWEST_WORDS_TO_STOP_FOR = 4


class HeldReply(NamedTuple):
    """The reply that the child spoke over."""

    answers: Hearing | None
    had_barely_asked: bool  # it was cut short early in a new question


class Circumstances(NamedTuple):
    question: Question
    progress: Progress
    utterance: Utterance | None = None  # a typed line has none
    interrupts: HeldReply | None = None
    by_button: bool = False
    is_cutting_in_costly: bool = True


@dataclass(frozen=True)
class Understanding:
    circumstances: Circumstances
    hearing: Hearing | None = None
    verdict: Verdict | None = None
    meaning: Meaning = None
    is_ignored: bool = False
    endpointing_delay_s: float | None = None  # the pause that ends this turn


def understand(
    hearing: Hearing | None, verdict: Verdict | None, circumstances: Circumstances
) -> Understanding:
    """The words alone give the delay. They have no meaning until they have a verdict."""
    if not hearing:
        return Understanding(circumstances)
    question, utterance, delay_s = circumstances.question, circumstances.utterance, None
    hearing = after_earlier_tries(hearing, question, circumstances.progress)
    meaning = meaning_of(hearing, verdict, question) if verdict and not hearing.is_noise else None
    if utterance:
        # Nobody can carry on over a safety reply.
        carefully = circumstances.is_cutting_in_costly or bool(verdict and verdict.level != "safe")
        delay_s = endpointing_delay_s(hearing, question, utterance.longest_pause_s, carefully=carefully)
    is_ignored = _is_ignored(hearing, meaning, circumstances)
    is_ignored |= hearing.is_another_child and not (verdict and verdict.level != "safe")
    return Understanding(circumstances, hearing, verdict, meaning, is_ignored, delay_s)


def _is_ignored(hearing: Hearing, meaning: Meaning, circumstances: Circumstances) -> bool:
    utterance, held, progress = circumstances.utterance, circumstances.interrupts, circumstances.progress
    if not utterance or utterance.was_reopened:  # typed, or a turn whose first reply is void
        return False
    if circumstances.by_button:
        return bool(held) and meaning is None
    if not (held or utterance.may_be_echo or utterance.may_be_the_room):
        return hearing.is_noise
    # Over the tutor or from across the room, only what is plainly meant for it counts.
    if isinstance(meaning, Working):  # children say the question along with the tutor
        meaning = Remark(None, None) if meaning.reasoning.claims else meaning.otherwise
    if meaning is None or isinstance(meaning, Undecided | MaybeAnswer):
        return True
    if progress.maybe_answer and yes_or_no(hearing.text) and not utterance.may_be_echo:
        return False
    if isinstance(meaning, Remark):
        return not meaning.is_request and len(words(hearing.text)) < _FEWEST_WORDS_TO_STOP_FOR
    if not held:
        return False
    if not progress.is_open or held.had_barely_asked:
        return True
    if isinstance(meaning, TooClose) or progress.between:
        return False
    is_said_again = held.answers and held.answers.attempt and held.answers.attempt.value == meaning.value
    return bool(is_said_again or meaning.misread)  # children read along with the tutor
