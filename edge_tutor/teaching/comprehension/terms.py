"""The words of a text that carry its meaning, with forms and synonyms of one word made the same."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from edge_tutor.english.text import words
from edge_tutor.teaching.comprehension import word_lists

_WORDS_KEPT = 4096
_CLAUSE_BREAK = re.compile(r"[.,;:!?\"]|\b(?:and|but|because|cos|cause|so|then|when)\b", re.I)
# These look as if they denied or told something, and do not.
_HEDGE = re.compile(
    r"\b(i (do not|don'?t) know|(i'm |i am )?not sure|dunno|(is|was) like|^no\b(?! one)"
    r"|going to\b(?! (the|a|his|her|bed|school)\b))",
    re.I,
)
_SHORT_SYLLABLE = re.compile(r"(qu|[^aeiou])*[aeiou][^aeiouwxy]")


def _groups(table: str) -> list[list[str]]:
    return [group.split() for group in table.split(",")]


_BASES = {form: base for base, *forms in _groups(word_lists.IRREGULAR_FORMS) for form in forms}
_FUNCTION_WORDS = frozenset(word_lists.FUNCTION_WORDS.split())
_DENIALS = frozenset(word_lists.DENIALS.split())


@lru_cache(_WORDS_KEPT)
def _stem(word: str) -> str:
    """After the first and last steps of Porter's stemmer, so "hoping" is "hope" and "hopping" is "hop"."""
    word = word.partition("'")[0]
    word = re.sub(r"(?<=\w\w)i(es|ed|est)$", "y", _BASES.get(word, word))
    word = re.sub(r"(?<=\w[^su])s$", "", word)
    if (found := re.fullmatch(r"(.*[aeiouy].*?)(?:(?<!e)ed|ing|(?<=...)est)", word)) and len(found[1]) > 1:
        if _SHORT_SYLLABLE.fullmatch(found[1]):
            return f"{found[1]}e"
        word = re.sub(r"(?<=..)([^aeiouflsz])\1$", r"\1", found[1])
    return word if _SHORT_SYLLABLE.fullmatch(word[:-1]) or len(word) < 4 else word.removesuffix("e")


_HEADS = {_stem(word): _stem(group[0]) for group in _groups(word_lists.SYNONYMS) for word in group}


def root(word: str) -> str:
    """The same for "hid", "hiding" and "buried". It need not be a word."""
    return _HEADS.get(stem := _stem(word.lower()), stem)


def roots(text: str) -> frozenset[str]:
    return frozenset(map(root, text.split()))


LIGHT = roots(word_lists.LIGHT_WORDS)
FEELINGS = roots(word_lists.FEELINGS)
_DENYING = {_stem(word): root(denied) for word, denied in _groups(word_lists.DENYING_WORDS)}
_OPPOSITES = {frozenset(map(root, pair)) for pair in _groups(word_lists.OPPOSITES)}
_NARROWER = {root(wide): frozenset(map(root, rest)) for wide, *rest in _groups(word_lists.NARROWER_WORDS)}


class Concept(NamedTuple):
    root: str
    is_denied: bool = False  # as "want" is in "he did not want a bath"
    follows_denial: bool = False  # as "bath" does


def is_a_denial(word: str) -> bool:
    return word in _DENIALS or word.endswith("n't")


def is_content(word: str) -> bool:
    return not (is_a_denial(word) or {word.partition("'")[0], _BASES.get(word)} & _FUNCTION_WORDS)


def is_a_past_tense(word: str) -> bool:
    return word.endswith("ed") or word in _BASES


def is_a_plural(word: str) -> bool:
    """Or a verb such as "runs", which only its place in a sentence could tell apart."""
    return (
        word.endswith("s")
        and "'" not in word
        and is_content(word)
        and _stem(word) == _stem(word[:-1]) != word
    )


def denies(text: str) -> bool:
    return any(is_a_denial(word) or _stem(word) in _DENYING for word in words(_HEDGE.sub("", text)))


def are_opposites(one: str, other: str) -> bool:
    return frozenset((one, other)) in _OPPOSITES


def with_narrower(wide: str) -> frozenset[str]:
    return _NARROWER.get(wide, frozenset()) | {wide}


def concepts(text: str) -> Iterator[Concept]:
    """A denial falls on the first word after it that is not light, and reaches to the end of its clause."""
    for clause in _CLAUSE_BREAK.split(_HEDGE.sub(",", text)):
        is_pending = has_denied = False
        for word in words(clause):
            if is_a_denial(word):
                is_pending = True
            elif denied := _DENYING.get(_stem(word)):
                yield Concept(denied, is_denied=not is_pending)
                is_pending, has_denied = False, not is_pending
            elif is_content(word):
                yield Concept(name := root(word), is_pending, has_denied)
                if is_pending and name not in LIGHT:
                    is_pending, has_denied = False, True


def roots_in(text: str) -> frozenset[str]:
    return frozenset(concept.root for concept in concepts(text))
