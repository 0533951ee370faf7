"""The word that a child more likely said, when the recogniser writes "a ray" for "array"."""

from collections.abc import Collection, Iterator
from difflib import SequenceMatcher, get_close_matches
from typing import NamedTuple

from edge_tutor.english.numbers import numbers_in
from edge_tutor.english.pronunciation import pronunciations
from edge_tutor.teaching.glossary.entries import is_common, terms_of
from edge_tutor.teaching.glossary.surroundings import Surroundings

_SHORTLISTED = 6  # by spelling, as looking up a sound takes a millisecond or two
_LEAST_ALIKE_IN_SPELLING = 0.4
_CONSONANTS_THAT_TELL = 5
# How alike a word must be, from 0 to 1, to be taken in place of what was heard.
_FOR_A_TERM_JUST_MET, _FOR_ANY_WORD, _THE_SAME = 0.74, 0.8, 1


class SoundAlike(NamedTuple):
    word: str
    sounds_the_same: bool


def likelier_word(forms: Collection[str], around: Surroundings) -> SoundAlike | None:
    """Among the words lately met and the subject's terms. `forms` are what was heard, the barest first."""
    heard = next(iter(forms))
    met = {each.form for each in around.phrases.values() if each.form.count(" ") < 2}
    met = set(filter(around.senses, met))
    is_a_word = not any(map(around.is_unknown, heard.split()))
    stands_as_heard = bool(around.senses(heard)) or (is_a_word and " " not in heard)

    def least(word: str) -> float:
        if word in met and around.is_a_term(word) and not is_common(heard):
            return _FOR_A_TERM_JUST_MET
        return _THE_SAME if stands_as_heard else _FOR_ANY_WORD

    found = [
        (likeness, word in met, word == heard, word)
        for form in (() if numbers_in(heard) else forms)
        for likeness, word in _alike(form, met | terms_of(around.subject), is_a_word=is_a_word)
        if likeness >= least(word) and (word in met or form != heard or not around.senses(heard))
    ]
    if not found:
        return None
    likeness, _, is_as_heard, word = max(found)
    return None if is_as_heard else SoundAlike(word, likeness == _THE_SAME)


def _alike(heard: str, among: Collection[str], *, is_a_word: bool) -> Iterator[tuple[float, str]]:
    """A made-up word is also compared by its letters."""
    letters = heard.replace(" ", "")
    by_letters = {each.replace(" ", ""): each for each in sorted(among)}
    sounds = _phones(heard)
    for close in get_close_matches(letters, by_letters, _SHORTLISTED, _LEAST_ALIKE_IN_SPELLING):
        others = _phones(by_letters[close])
        by_sound = _likeness(sounds, others) if sounds and others else 0
        by_spelling = SequenceMatcher(None, letters, close).ratio()
        is_sound_enough = is_a_word and by_spelling < 1
        yield by_sound if is_sound_enough else max(by_sound, by_spelling), by_letters[close]


def _likeness(one: list[str], other: list[str]) -> float:
    """A long word is known by its consonants, whatever becomes of its vowels."""
    ours, theirs = ([phone for phone in each if phone[0] not in "AEIOU"] for each in (one, other))
    shares_consonants = ours == theirs and len(ours) >= _CONSONANTS_THAT_TELL
    return max(SequenceMatcher(None, one, other).ratio(), _FOR_ANY_WORD if shares_consonants else 0)


def _phones(phrase: str) -> list[str]:
    """Unstressed vowels count as one, and so do like sounds that meet between words."""
    ways = [pronunciations(word) for word in phrase.split()]
    if not all(ways):
        return []
    phones = [phone for way in ways for phone in way[0]]
    split = (part for phone in phones for part in (("AH0", "R") if phone == "ER0" else (phone,)))
    plain = ["AH" if phone.endswith("0") else phone.rstrip("12") for phone in split]
    return [phone for at, phone in enumerate(plain) if plain[at - 1 : at] != [phone]]
