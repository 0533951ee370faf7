"""Finds the sentences of a story that answer a question. None is better than one that is beside the point."""

import re
from collections.abc import Sequence

from edge_tutor.english.text import words
from edge_tutor.teaching.comprehension.passage import Passage, StorySentence
from edge_tutor.teaching.comprehension.queries import StoryQuery
from edge_tutor.teaching.comprehension.sought import ABOUT_THE_ASKING, SHOWS_A_FEELING, supplies
from edge_tutor.teaching.comprehension.terms import (
    FEELINGS,
    concepts,
    denies,
    root,
    roots,
    roots_in,
    with_narrower,
)

_LEAST_FIT = 0.72
_CARRIED, _ON_THE_PAGE = 0.9, 0.5  # what a word is worth when it is not in the sentence itself
_WISHES = roots("want need")
_GIVES_ITS_REASON = re.compile(
    r"\b(because|since|so (that|as|he|she|it|they|the|we|i)|in order|for (help|food|fun)"
    r"|with no|had no|has no|too \w+ to|so \w+ that)\b"
    r"|(?<!want)(?<!wanted)(?<!tried)(?<!began) to "
    r"(get|see|find|make|give|say|keep|help|buy|eat|look|play|catch|show|wash|open)\b"
)
_IS_A_STATE = re.compile(r"\b(is|was|are|were|has|had)\b")
_IS_A_RESULT = re.compile(r"(so|that's why|that is why)\b")
_IS_A_REASON = re.compile(r"(because|that's because|that was because|now \w+ (can|could|cannot))\b")


def evidence(query: StoryQuery, sentences: Sequence[StorySentence], passage: Passage) -> list[StorySentence]:
    """From among `sentences`, which are in the story's order."""
    if query.sought == "name" or (query.sought == "person" and not query.roots):
        return _introduction(query, sentences, passage)
    sentences = [each for each in sentences if not (each.is_an_aside or each.is_a_question)]
    if not query.topic and query.sought in ("yes or no", "manner", "time", "owner"):
        return []
    fits = {at: _fit(query, at, sentences, passage) for at in range(len(sentences))}

    def rank(at: int) -> tuple[float, bool, bool, int]:
        """Narration outranks speech, and a name outranks a pronoun, which may be misread."""
        is_speech = '"' in sentences[at].text and root("say") not in query.roots
        is_unnamed = query.sought == "thing" and not query.characters <= passage.cast.among(
            sentences[at].roots
        )
        return (
            -round(fits[at], 2),
            is_speech,
            is_unnamed and not query.roots,
            at if query.wants_the_first else -at,
        )

    likely = sorted((at for at in fits if fits[at] >= _LEAST_FIT), key=rank)
    if query.sought == "reason":  # "Why did she do that?" is about the latest thing done
        events = [
            at for at in likely if any(with_narrower(name) & sentences[at].roots for name in query.topic)
        ]
        reasons = (_reason(query, at, sentences) for at in (events if query.topic else likely[:1]))
        return next(filter(None, reasons), [])
    return next(([sentences[at]] for at in likely if supplies(query, sentences[at], passage)), [])


def _fit(query: StoryQuery, at: int, sentences: Sequence[StorySentence], passage: Passage) -> float:
    """From 0 to 1, how much of the question is in this sentence."""
    sentence = sentences[at]
    if not query.characters <= {*sentence.characters, *passage.cast.among(sentence.carried)}:
        return 0
    actors = sentence.characters[: 1 if query.sought == "reason" else None]
    if query.pronoun and not any(passage.cast.may_be(each, query.pronoun) for each in actors):
        return 0
    if query.is_denied and not denies(sentence.text):
        return 0
    denied = {each.root for each in concepts(sentence.text) if each.is_denied or each.follows_denial}
    if query.sought == "reason" and not query.is_denied and query.topic and query.topic <= denied:
        return 0
    around = [each.roots for each in sentences[max(at - 1, 0) : at + 2] if each.page == sentence.page]

    def worth(name: str) -> float:
        if not with_narrower(name).isdisjoint(sentence.roots):
            return 1
        return _CARRIED if name in sentence.carried else _ON_THE_PAGE * any(name in each for each in around)

    wanted = query.roots - ABOUT_THE_ASKING
    if query.sought == "reason" and query.topic - _WISHES:  # why they wanted to is why they did
        wanted -= _WISHES
    needs_its_subject = query.characters and not query.topic and query.sought not in ("colour", "kind")
    if needs_its_subject and query.characters.isdisjoint(sentence.characters[:1]):
        return 0
    if not wanted:
        return float(bool(query.sought == "reason" or query.characters or query.pronoun or query.roots))
    if max(map(worth, query.topic or wanted)) < _CARRIED:
        return 0
    return sum(passage.weight(name) * worth(name) for name in wanted) / sum(map(passage.weight, wanted))


def _reason(query: StoryQuery, at: int, sentences: Sequence[StorySentence]) -> list[StorySentence]:
    """The cause of what a sentence tells: within it, or just before or after it."""
    event, said = sentences[at], " ".join(words(sentences[at].text))
    before, after = sentences[max(at - 1, 0) : at], sentences[at + 1 : at + 2]
    if _IS_A_RESULT.match(said):
        return [*before, event] if before else []
    if marker := _GIVES_ITS_REASON.search(said):
        effect = said[marker.start() :] if marker[0].startswith("so ") else said[: marker.start()]
        if marker[0].endswith((" no", "that", " as")) or not query.topic or query.topic & roots_in(effect):
            return [event]
    if not query.topic & _WISHES <= event.roots or '"' in event.text:  # too loose a fit to guess from
        return []
    first_clause, joined, _ = said.partition(" and ")
    is_a_reaction = bool(query.topic & SHOWS_A_FEELING)
    if is_a_reaction and joined and query.topic.isdisjoint(roots_in(first_clause)):
        return [event]
    for each in after:
        has_a_wish = each.page == event.page and each.roots & _WISHES and _shares_a_subject(each, event)
        following = " ".join(words(each.text))
        is_the_motive = has_a_wish and not (_IS_A_STATE.search(said) or _GIVES_ITS_REASON.search(following))
        if is_the_motive or _IS_A_REASON.match(following):
            return [event, each]
    for each in before:
        is_a_motive = each.roots & (FEELINGS | _WISHES) and _shares_a_subject(each, event)
        if is_a_motive or (is_a_reaction and len(each.roots) > 2):
            return [each, event]
    return []


def _shares_a_subject(one: StorySentence, other: StorySentence) -> bool:
    return one.characters[:1] == other.characters[:1] != ()


def _introduction(
    query: StoryQuery, sentences: Sequence[StorySentence], passage: Passage
) -> list[StorySentence]:
    """Where a character is first named."""
    wanted = query.characters or {
        name for name in passage.cast.names if query.pronoun and passage.cast.may_be(name, query.pronoun)
    }
    if query.topic or (len(wanted) > 1 and not query.characters):
        return []
    named = {each for each in wanted if each in passage.cast.names or query.sought == "person"}
    return [each for each in sentences if named & set(map(root, words(each.text)))][:1]
