"""Lines a transcript up with the words that were shown."""

from collections.abc import Sequence

from edge_tutor.english.pronunciation import ways_to_say
from edge_tutor.english.quantities import Term, spelt, spoken_terms

_Places = dict[int, int]


def as_read(text: str) -> list[Term]:
    """Word by word, with numerals spelt out."""
    return [term._replace(text=word) for term in spoken_terms(text) for word in spelt(term.text).split()]


def found_in(shown: Sequence[str], said: Sequence[Term]) -> _Places:
    """Where in the transcript each shown word is. Repeats and self-corrections only add words."""
    wanted = [(at, term.text) for at, word in enumerate(shown) for term in as_read(word)]
    same = {way: word for _, word in wanted for way in ways_to_say(word)} | {word: word for _, word in wanted}
    heard = [same.get(term.text, term.text) for term in said]
    places = _earliest_longest_match([word for _, word in wanted], heard)
    while len(places) > 1:  # a repeated "the" must not be matched to a "the" further on
        (row, place), (last_row, last_place) = list(places.items())[-2:]
        if last_row - row - (last_place - place) < 2 or heard[last_place] not in heard[:last_place]:
            break
        del places[last_row]
    missed = {at for row, (at, _) in enumerate(wanted) if row not in places}
    return {wanted[row][0]: place for row, place in places.items() if wanted[row][0] not in missed}


def _earliest_longest_match(wanted: Sequence[str], heard: Sequence[str]) -> _Places:
    """The longest common subsequence. difflib takes the longest run first, which a restart leads astray."""
    above: list[_Places] = [{}] * (len(heard) + 1)
    for row, word in enumerate(wanted):
        line: list[_Places] = [{}]
        for place, other in enumerate(heard):
            matched = above[place] | {row: place} if word == other else {}
            line.append(max(line[-1], above[place + 1], matched, key=lambda each: (len(each), -sum(each))))
        above = line
    return above[-1]
