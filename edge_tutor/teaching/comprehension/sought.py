"""Whether a sentence holds the kind of thing that a question seeks: a place for "where", and so on."""

import re
from itertools import pairwise

from edge_tutor.english.numbers import numbers_in
from edge_tutor.english.text import words
from edge_tutor.teaching.comprehension import word_lists
from edge_tutor.teaching.comprehension.passage import Passage, StorySentence
from edge_tutor.teaching.comprehension.queries import StoryQuery
from edge_tutor.teaching.comprehension.terms import (
    FEELINGS,
    LIGHT,
    concepts,
    denies,
    is_content,
    root,
    roots,
    roots_in,
    with_narrower,
)

_COLOURS, _TIMES = roots(word_lists.COLOURS), roots(word_lists.TIMES)
SHOWS_A_FEELING = FEELINGS | roots("cry laugh smile")
ABOUT_THE_ASKING = roots("feel happen first last end start next")
_PREPOSITION = re.compile(
    r"\b(?:in|into|inside|on|onto|under|behind|at|by|near|through|past|from|over|across|beside"
    r"|to(?= (?:the|a|an|his|her|their|my|\w+'s|bed|school|town)\b))\b((?: \w+){1,3})"
)
_MEASURE = re.compile(r"\b(half|quarter|as \w+ as|an? (whole )?(hour|day|week|month|year))\b")
_ENDS_WITH_A_PLACE = re.compile(r"\b(in|inside|outside|upstairs|his back|her back)$|\b(went|ran|came) home\b")


def supplies(query: StoryQuery, sentence: StorySentence, passage: Passage) -> bool:
    """Whether it holds the kind of thing that is sought, and is more than the question said back."""
    said = " ".join(words(sentence.text))
    order = [each.root for each in concepts(sentence.text)]
    new = {
        name for name in sentence.roots - query.roots if passage.cast.character(name) not in query.characters
    }
    known = sentence.roots | sentence.carried
    has_every_word = all(with_narrower(name) & known for name in query.roots - ABOUT_THE_ASKING)
    if denies(sentence.text) and not query.is_denied and query.sought in ("place", "person"):
        return False
    match query.sought:
        case "place":
            said = said if query.topic else said.partition(" and the ")[0]  # the rest is of somebody else
            places = (roots_in(place) & new - LIGHT for place in _PREPOSITION.findall(said))
            return any(places) or bool(_ENDS_WITH_A_PLACE.search(said))
        case "owner":
            owned = re.findall(r"(?:\w's|\b(?:my|his|her|ha[sd] an?)) (\w+(?: \w+)?)", said)
            return bool(query.topic & roots_in(" ".join(owned)))
        case "person" if query.preposition:
            others = roots_in(" ".join(re.findall(rf"\b{query.preposition}((?: \w+){{1,2}})", said)))
            return has_every_word and bool(passage.cast.among(others) - query.characters)
        case "person":
            is_done_to_them = query.characters and passage.cast.among(order[-1:]) == query.characters
            return has_every_word and bool(is_done_to_them or set(sentence.characters) - query.characters)
        case "number":
            ones = (after for before, after in pairwise(said.split()) if before == "one")
            is_counted = (
                set(numbers_in(said)) - {1} or "1" in said.split() or query.topic & set(map(root, ones))
            )
            return bool(is_counted or _MEASURE.search(said))
        case "age":
            return bool(
                re.search(r"\b(years? old|turned \w+|(is|was) \w+ today)\b", said) and numbers_in(said)
            )
        case "colour" | "kind":
            describing = _describing(query.topic | query.characters, said) & new - LIGHT
            return bool(describing & _COLOURS if query.sought == "colour" else describing)
        case "time":
            return bool(new & _TIMES or re.search(r"\b(when|after|before|o'clock)\b", said))
        case "feeling":
            return bool(new & SHOWS_A_FEELING)
        case "manner":
            return has_every_word and bool(re.search(r"\b(with|by|using|on a)\b", said))
        case "thing" if query.preposition in ("in", "on", "under"):
            holders = re.findall(rf"\b{query.preposition}\w*((?: \w+){{1,3}})|(\w+) of\b", said)
            return query.topic <= roots_in(" ".join(map("".join, holders)))
        case "thing" if query.verb == root("say"):
            return has_every_word and ('"' in sentence.text or " that " in said)
        case "thing" if query.verb:
            verbs, rest = with_narrower(query.verb), said.split()
            after = (" ".join(rest[at + 1 :]) for at, word in enumerate(rest) if root(word) in verbs)
            objects = (roots_in(text) & new for text in after if not _PREPOSITION.match(text))
            return has_every_word and any(objects)
        case "thing":
            return has_every_word and len(new - LIGHT) > (not query.roots)
    # What somebody said is no proof that it happened.
    return has_every_word and ('"' not in sentence.text or root("say") in query.roots)


def _describing(things: frozenset[str], said: str) -> set[str]:
    """The words just before any of these, and a colour that ends the sentence: "her hat was red"."""
    before = {
        root(word) for word, after in pairwise(said.split()) if is_content(word) and root(after) in things
    }
    return before | ({root(said.split()[-1])} & _COLOURS)
