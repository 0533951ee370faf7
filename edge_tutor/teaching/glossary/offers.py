"""A meaning that a child offers for a word, as in "captures is same like catch?", and whether it fits."""

import re
from typing import Literal, NamedTuple

from edge_tutor.english.numbers import numbers_in
from edge_tutor.english.text import sentences, words
from edge_tutor.teaching.comprehension.terms import LIGHT, are_opposites, roots_in
from edge_tutor.teaching.glossary.entries import GlossaryEntry, is_common, unnamed
from edge_tutor.teaching.glossary.surroundings import Surroundings

OfferFit = Literal["same", "another sense", "opposite", "sounds alike", "unsure"]

_SAME_START = 3  # letters
_LEAD = r"(?:(?:um|uh|er|so|and|but|oh|ah|okay|wait|sorry|miss|teacher) )*"
_WORD = r"(?:an? |the word )?(?P<word>\w+(?: \w+)??)"
_ALIKE = r"(?:(?:the )?same(?: thing)?(?: like| as| with)?|(?:kind of |a bit |just )?like|another word for)"
_OFFERS = tuple(
    re.compile(rf"{_LEAD}{pattern} (?P<offered>.+)")
    for pattern in (
        rf"{_WORD} (?:is (?:it |that )?|are |it's |that's ){_ALIKE}",
        rf"(?:is|are) {_WORD} {_ALIKE}",
        rf"does {_WORD} mean",
        rf"{_WORD} (?:it |is |does (?:it|that) )?means?",
    )
)
_BARE_OFFER = re.compile(rf"{_LEAD}(?:is )?{_WORD} (?:is|an?) (?:an? )?(?P<offered>\w+)")
_NO_MEANING = re.compile(r"\b(what|my|mine|in|i|not)\b")
# After these, a meaning goes on to things that the word does not stand for.
_END_OF_THE_HEAD = re.compile(
    r"\b(for|that|with|in|on|from|to|which|who|when|like|not|no|never|without|but)\b"
)


class OfferedMeaning(NamedTuple):
    word: str
    offered: str


def meaning_offered(said: str, around: Surroundings) -> OfferedMeaning | None:
    """Only for a word that they have met, and never for a line that they are reading out."""
    text = " ".join(words(said))
    found = next(filter(None, (pattern.fullmatch(text) for pattern in _OFFERS)), None)
    if not found and (bare := _BARE_OFFER.fullmatch(text)):
        found = bare if "?" in said or text.startswith("is ") or _sound_alike(*bare.groups()) else None
    if not found or _NO_MEANING.search(found["offered"]):
        return None
    word, is_read_out = found["word"], any(text in " ".join(words(page)) for page in around.pages)
    is_worth_asking = not (is_common(word) or numbers_in(word)) or around.is_a_term(word)
    is_known = around.senses(word) and around.met(word)
    return (
        OfferedMeaning(word, found["offered"]) if is_known and is_worth_asking and not is_read_out else None
    )


def fit_of(offer: OfferedMeaning, senses: list[GlossaryEntry], around: Surroundings) -> OfferFit:
    """`senses` has the one in use first. A miss proves nothing, as a meaning can be put in many ways."""
    offered = roots_in(offer.offered)
    offered = offered - LIGHT or offered
    if any(are_opposites(one, other) for one in offered for other in _head(senses[0])):
        return "opposite"
    defined_by_it = any(roots_in(offer.word) == _head(each) for each in around.senses(offer.offered)[:1])
    if offered and (offered <= _head(senses[0]) or defined_by_it):
        return "same"
    if any(offered & _head(each) for each in senses[1:]) and not offered & roots_in(senses[0].meaning):
        return "another sense"
    is_a_form_of_it = offer.word.startswith(offer.offered) or offer.offered.startswith(offer.word)
    is_a_mix_up = _sound_alike(offer.word, offer.offered) and not is_a_form_of_it
    return "sounds alike" if is_a_mix_up and not offered & roots_in(senses[0].meaning) else "unsure"


def _head(sense: GlossaryEntry) -> frozenset[str]:
    meaning = re.sub(r"^(That|Those) \w+ (to )?", "", unnamed(sentences(sense.meaning)[0], sense.word))
    return roots_in(", ".join([_END_OF_THE_HEAD.split(meaning)[0], *sense.also]))


def _sound_alike(one: str, other: str) -> bool:
    return one != other and one[:_SAME_START] == other[:_SAME_START]
