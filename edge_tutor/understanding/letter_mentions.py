"""Finds where a child names a letter, or the tile that shows some letters."""

import re
from collections.abc import Iterator, Sequence
from string import ascii_lowercase

from edge_tutor.english.letter_names import LETTER_NAMES
from edge_tutor.english.phrasing import AROUND_AN_ANSWER, HEDGES, LEADS_UP
from edge_tutor.english.quantities import Mention
from edge_tutor.english.symbols import answer_words
from edge_tutor.screen.pieces import Builder
from edge_tutor.teaching.answers import as_answer
from edge_tutor.teaching.question import Question

_LETTERS = {name: letter for letter, names in LETTER_NAMES.items() for name in names}
_BESIDE_ANOTHER = _LETTERS | {"age": "h", "each": "h", "ach": "h", "in": "n", "yes": "s"}
_LETTER_SOUND = re.compile(r"([flmnrsvz])\1{2,}|([bcdfgjklmnprstvwyz])uh|(i)h")
_JOINS_LETTERS = {",", "and", "a", "an", "the", "then", "letter", "with"}
_TAKES_OUT = re.compile(r"\b(take( off| out| away)?|change|swap|remove|rid of|instead of)( the| that)?$")
_MOST_TERMS_BETWEEN = 3
_ALSO_WORDS = {"or", "er", "are", "ear", "air", "ore", "ow", "oy", "ew"}


def letter_mentions(said: Sequence[str], answer: str) -> list[Mention]:
    """A name that is also a word, such as "see" or "a", is a letter only where nothing follows on."""
    found = []
    for at, term in enumerate(said):
        following = said[at + 1] if at + 1 < len(said) else ","
        ends_turn = set(said[at + 1 : at + 6]) <= HEDGES | {",", term} and (term != "i" or following == ",")
        is_explained = following in ("for", "as", "or", "no", "not", "because")
        is_pointed_at = said[at - 1 : at] in (["the"], ["letter"])
        has_an_example = following == "like" and term != "i" and term not in _LETTERS
        stands_alone = ends_turn or is_explained or is_pointed_at or has_an_example
        stands_alone |= following == "," and term != "i"
        if term == "double" and following in ("u", "you"):
            found.append(Mention("w", at, at + 2))
        elif len(term) == 1 and term in ascii_lowercase and (stands_alone or term not in "ai"):
            example = re.match(rf"(for|as in|like( in)?)( an?)? {term}\w+", " ".join(said[at + 1 : at + 5]))
            found.append(Mention(term, at, at + 1 + (len(example[0].split()) if example else 0)))
        elif term in _LETTERS and stands_alone and set(said[:at]) - {term} <= LEADS_UP | {"letter"}:
            found.append(Mention(_LETTERS[term], at, at + 1))
        elif sound := _LETTER_SOUND.fullmatch(term):
            letter = sound[1] or sound[2] or sound[3]
            is_the_same_sound = {letter, answer} == {"c", "k"}
            found.append(Mention(answer if is_the_same_sound else letter, at, at + 1))
    return found


def tile_mentions(said: Sequence[str], question: Question) -> list[Mention]:
    """A tile is named by what it shows, and stands for the answer that tapping it would give."""
    tiles, found = _tiles(question), list[Mention]()
    for shown, value in tiles.items():
        if len(shown) > 1:
            spans = [*_spelt(shown, said), *_sounded(shown, said, question)]
            found += [Mention(value, start, end) for start, end in spans]
    if tiles and question.kind != "letter":
        right = next((shown for shown, value in tiles.items() if value == question.answer), "")
        letters = letter_mentions(said, right)
        found += [
            each._replace(value=tiles[each.value])
            for each in letters
            if each.value in tiles and not any(_is_beside(each, other, said) for other in letters)
        ]
    lead_ups = (" ".join(said[max(each.start - 4, 0) : each.start]) for each in found)
    return [each for each, lead_up in zip(found, lead_ups, strict=True) if not _TAKES_OUT.search(lead_up)]


def _tiles(question: Question) -> dict[str, str]:
    choices, piece = question.board.choices, question.board.piece
    if any(choice.label and choice.label.isalpha() for choice in choices):
        return {(choice.label or choice.value).lower(): as_answer(choice.value) for choice in choices}
    if isinstance(piece, Builder) and piece.boxes.count("") == 1:
        return {tile: "".join(box or tile for box in piece.boxes) for tile in piece.tray}
    return {}


def _is_beside(letter: Mention, other: Mention, said: Sequence[str]) -> bool:
    """Then the two are part of a word that is being sounded out, or of some other tile."""
    first, second = sorted((letter, other), key=lambda each: each.start)
    return letter.value != other.value and list(said[first.end : second.start]) in ([], ["and"])


def _spelt(shown: str, said: Sequence[str]) -> Iterator[tuple[int, int]]:
    """As in "c h", "see and aitch", "an s and an h" and "double l"."""
    letters = [_BESIDE_ANOTHER.get(term, term) for term in said]
    for start, first in enumerate(letters):
        following = letters[start + 1 : start + 2]
        is_doubled = shown == 2 * shown[0] and first in ("double", "two")
        if is_doubled and following in ([shown[0]], [f"{shown[0]}s"]):
            yield start, start + 2
        elif first == shown[0] and (end := _end_of(shown[1:], letters, start + 1)):
            yield start - (said[start - 1 : start] == ["letter"]), end


def _end_of(rest: str, letters: Sequence[str], at: int) -> int | None:
    for letter in rest:
        ahead = list(letters[at : at + _MOST_TERMS_BETWEEN + 1])
        if letter not in ahead or not set(ahead[: ahead.index(letter)]) <= _JOINS_LETTERS:
            return None
        at += ahead.index(letter) + 1
    return at


def _sounded(shown: str, said: Sequence[str], question: Question) -> Iterator[tuple[int, int]]:
    """As in "sh", "shh" and "chuh". "Ch, ch, cheese" only joins in with the question."""
    sound = re.compile("".join(f"{letter}+" for letter in shown) + "(uh)?")
    asked = set(answer_words(question.spoken)) - AROUND_AN_ANSWER - {"as", "tile"}
    for at in (at for at, term in enumerate(said) if sound.fullmatch(term)):
        rest = [term for term in said[at + 1 :] if term != "," and not sound.fullmatch(term)]
        is_alone = set(said[:at]) <= LEADS_UP and rest in ([], ["one"])
        if (is_alone or said[at] not in _ALSO_WORDS) and asked.isdisjoint(rest[:1]):
            yield at, at + 1
