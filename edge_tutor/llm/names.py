"""Takes people's names out of what a remote model is sent."""

import re
import unicodedata
from collections.abc import Iterable

from edge_tutor.english.numbers import numbers_in

STAND_IN = "someone"

_WORD = re.compile(r"[^\W\d_]+(?:['\u2019](?!s\b)[^\W\d_]+)*")  # without any 's
_AFTER_A_CUE = re.compile(
    r"\b(?:name is|name['\u2019]?s|called|call me|named|mrs?\.?|ms\.?|miss|dr\.?)\s+(\w[\w'\u2019-]*)", re.I
)
_IN_MID_SENTENCE = re.compile(r"(?:(?<=[\w,] )|(?<=\w-))[^\W\d_]")
# A cue is often followed by one of these, and a name as it is said may hold one, as in "shiv on".
_LITTLE_WORDS = re.compile(
    r"[a-z]|i'\w+|ok|okay|an|the|and|or|but|so|to|of|in|on|at|for|out|up|is|it|me|my|you|your|he|him|his"
    r"|she|her|we|us|our|they|them|their|this|that|again"
)


class TurnsHeard:
    """A child's latest turns, kept only to find names in. One can outlast the turn that showed it."""

    def __init__(self, most: int) -> None:
        self._most, self._turns = most, list[str]()

    def including(self, turns: Iterable[str]) -> str:
        """As a `conversation`."""
        newer = [turn for turn in dict.fromkeys(turns) if turn]
        older = [turn for turn in self._turns if turn not in newer]
        self._turns = [*older, *newer][-max(self._most, len(newer)) :]
        return "\n".join(self._turns)


def without_names(text: str, conversation: str, known: str, lesson: str = "") -> str:
    """The text, with `STAND_IN` for each of the `known` names and any that the `conversation` shows.

    The `conversation` is all that the child has said, a turn to a line, since a name that one turn
    shows can come back in another, or in the tutor's echo of it. A word of the `lesson` is no
    secret, so the people in a story keep their names unless they are `known`.
    """
    conversation = _composed(conversation)
    shown = [*_AFTER_A_CUE.findall(conversation), *_capitalised(conversation)]
    on_the_roster = _keys(known)
    names = on_the_roster | (_keys(" ".join(shown)) - _keys(lesson))

    def replaced(word: re.Match[str]) -> str:
        key = _key(word[0])
        if key not in names:
            return word[0]
        is_ordinary = _LITTLE_WORDS.fullmatch(key) or numbers_in(key)
        is_written_as_a_name = key in on_the_roster and len(key) > 1 and word[0][0].isupper()
        return word[0] if is_ordinary and not is_written_as_a_name else STAND_IN

    return re.sub(f"{STAND_IN}(?:[ -]{STAND_IN})+", STAND_IN, _WORD.sub(replaced, _composed(text)))


def _capitalised(text: str) -> list[str]:
    """In mid-sentence, where the recogniser gives only a name its capital."""
    capitalised = (word for word in _WORD.finditer(text) if word[0][0].isupper())
    return [word[0] for word in capitalised if _IN_MID_SENTENCE.match(text, word.start())]


def _keys(text: str) -> set[str]:
    return {_key(word) for word in _WORD.findall(_composed(text))}


def _key(word: str) -> str:
    """Without case or accents, which the recogniser may leave out."""
    letters = unicodedata.normalize("NFKD", word.casefold().replace("\u2019", "'"))
    return "".join(each for each in letters if not unicodedata.combining(each))


def _composed(text: str) -> str:
    return unicodedata.normalize("NFC", text)
