"""The word that a child more likely said, when the recogniser writes "a ray" for "array"."""

from collections.abc import Collection, Iterator
from difflib import SequenceMatcher, get_close_matches

from edge_tutor.english.pronunciation import pronunciations

_SHORTLISTED = 6  # by spelling, as looking up a sound takes a millisecond or two
_LEAST_ALIKE_IN_SPELLING = 0.4


def sound_alikes(heard: str, among: Collection[str], *, is_a_word: bool) -> Iterator[tuple[float, str]]:
    """Each with its likeness, from 0 to 1. A made-up word is also compared by its letters."""
    letters = heard.replace(" ", "")
    by_letters = {each.replace(" ", ""): each for each in sorted(among)}
    sounds = _phones(heard)
    for close in get_close_matches(letters, by_letters, _SHORTLISTED, _LEAST_ALIKE_IN_SPELLING):
        others = _phones(by_letters[close])
        by_sound = SequenceMatcher(None, sounds, others).ratio() if sounds and others else 0
        by_spelling = SequenceMatcher(None, letters, close).ratio()
        is_sound_enough = is_a_word and by_spelling < 1
        yield by_sound if is_sound_enough else max(by_sound, by_spelling), by_letters[close]


def _phones(phrase: str) -> list[str]:
    """Unstressed vowels count as one, and so do like sounds that meet between words."""
    ways = [pronunciations(word) for word in phrase.split()]
    if not all(ways):
        return []
    phones = [phone for way in ways for phone in way[0]]
    split = (part for phone in phones for part in (("AH0", "R") if phone == "ER0" else (phone,)))
    plain = ["AH" if phone.endswith("0") else phone.rstrip("12") for phone in split]
    return [phone for at, phone in enumerate(plain) if plain[at - 1 : at] != [phone]]
