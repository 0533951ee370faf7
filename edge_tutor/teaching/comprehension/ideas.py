"""Which of an open question's ideas are in what a child says."""

from collections.abc import Sequence

from edge_tutor.english.text import words
from edge_tutor.teaching.comprehension.cast import PRONOUNS, Cast
from edge_tutor.teaching.comprehension.terms import (
    LIGHT,
    Concept,
    are_opposites,
    concepts,
    denies,
    root,
    roots_in,
    with_narrower,
)

_LEAST_SHARE = 0.5
_ENOUGH_WORDS = 2
_SLIGHT = 0.3  # the worth of a light word, a character, or a word that the question or another idea has too


def ideas_in(said: str, ideas: Sequence[str], question: str = "") -> list[int]:
    """Their positions. An idea that is denied, or whose opposite is said, is never among them."""
    cast, heard = Cast(" ".join([question, *ideas])), list(concepts(said))
    # With a "he" or a "she" about, there is no telling whom they mean.
    named = cast.among(roots_in(said)) if PRONOUNS.keys().isdisjoint(words(said)) else frozenset()
    found = []
    for at, idea in enumerate(ideas):
        slight = roots_in(question).union(LIGHT, *(roots_in(each) for each in ideas if each != idea))
        its_own = cast.among(roots_in(idea))
        is_about_another = named and its_own and named.isdisjoint(its_own)
        if _holds(heard, idea, slight, cast) and not is_about_another:
            found.append(at)
    return found


def contradicts(said: str, idea: str) -> bool:
    heard = list(concepts(said))
    return any(_stance(heard, concept, denies(idea)) is False for concept in concepts(idea))


def _holds(heard: Sequence[Concept], idea: str, slight: frozenset[str], cast: Cast) -> bool:
    wanted = list(dict.fromkeys(concepts(idea)))
    stances = {concept: _stance(heard, concept, denies(idea)) for concept in wanted}
    if False in stances.values():
        return False
    # An opposite can stand for a denial: "it was little" for "it was not big".
    has_denied = any(each.is_denied for each in heard) or any(
        stances[each] for each in wanted if each.is_denied
    )
    if any(each.is_denied for each in wanted) and not has_denied:
        return False
    # In "she did not want Rex to take it", what counts is what she did not want.
    slight |= {each.root for each in wanted if each.is_denied and each.root == root("want")}
    worth = {each: _SLIGHT if each.root in slight or cast.character(each.root) else 1 for each in wanted}
    had = [worth[each] for each in wanted if stances[each]]
    deeds = [each for each in wanted if not cast.character(each.root)]
    if max(had, default=0) < max(worth.values(), default=1) or (deeds and not any(map(stances.get, deeds))):
        return False
    return had.count(1) >= _ENOUGH_WORDS or sum(had) >= _LEAST_SHARE * sum(worth.values()) - _SLIGHT / 2


def _stance(heard: Sequence[Concept], concept: Concept, is_in_a_denial: bool) -> bool | None:
    """Whether the child agrees with it. None if they have not said."""
    stances = set()
    for each in heard:
        is_the_same = each.root in with_narrower(concept.root)
        if is_the_same and (each.follows_denial or concept.follows_denial):
            stances |= {True} if is_in_a_denial else set()
        elif is_the_same and (concept.root not in LIGHT or each.is_denied == concept.is_denied):
            stances.add(each.is_denied == concept.is_denied)
        elif are_opposites(each.root, concept.root):
            stances.add(each.is_denied != concept.is_denied)
    return max(stances, default=None)
