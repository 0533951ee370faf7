"""Cuts a word problem into the things that it tells, and the thing that it asks."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from edge_tutor.english.numbers import numbers_among
from edge_tutor.english.text import capitalised, words
from edge_tutor.teaching.word_problems.verbs import Change, change_in, has_verb, is_verb

_TOKEN = re.compile(
    r"\d+(?:,\d{3})*(?:[.:/]\d+)?(?:(?:st|nd|rd|th)\b|%)?|[^\W\d_]+(?:['\u2019][^\W\d_]+)*|[,;:.!?$£€¢]"
)
_TITLES = frozenset(words("mr mrs ms dr st"))
_JOINTS = frozenset({",", ";", "and", "but", "then", "while", "so"})
_LINKS = _JOINTS | {"if", "since", ":"}
_UNFINISHED = frozenset(words("after before when because as although though with for by once"))
_ASKING = frozenset(words("how what what's"))
_ORDERS = frozenset(words("find calculate work"))
_PRONOUNS = frozenset(words("i you he she it we they"))
_NOT_NAMES = frozenset(
    words("there each every one some this that these those how what now also later next today yesterday")
)


class StoryWord(NamedTuple):
    text: str  # in lower case; it may be a numeral or a mark
    start: int
    end: int


@dataclass(frozen=True)
class Clause:
    text: str  # of the whole problem
    tokens: tuple[StoryWord, ...]
    borrowed: str = ""  # the subject that it shares with the clause before

    @cached_property
    def said(self) -> tuple[str, ...]:
        return tuple(token.text for token in self.tokens)

    @cached_property
    def change(self) -> Change | None:
        return change_in(self.said)

    @property
    def told(self) -> str:
        """As a sentence of its own, with no mark at the end."""
        first = next((token for token in self.tokens if token.text not in _LINKS), self.tokens[0])
        return capitalised(f"{self.borrowed} {self.text[first.start : self.tokens[-1].end]}".strip())

    @cached_property
    def subject(self) -> str:
        """A name or a pronoun that stands alone before the first verb. Empty if there is none."""
        verb = next((at for at in range(len(self.said)) if is_verb(self.said, at)), 0)
        before = [token for token in self.tokens[:verb] if token.text not in (",", "then", "also", "now")]
        if not before or before[-1].text in _JOINTS:
            return self.borrowed
        *others, last = before
        written = self.text[last.start : last.end]
        is_a_name = written.istitle() and last.text not in _NOT_NAMES and not numbers_among([last.text])
        if not (is_a_name or last.text in _PRONOUNS):
            return ""
        titles = [token for token in others[-2:] if token.text in _TITLES]
        is_alone = (
            not others[1:] or titles or others[-1].text not in ("and", "of", "to", "from", "with", "on")
        )
        return self.text[(titles[0] if titles else last).start : last.end] if is_alone else ""

    @property
    def owner(self) -> str:
        return "" if self.subject.lower() in _PRONOUNS else self.subject

    def has(self, *any_of: str) -> bool:
        return not set(any_of).isdisjoint(self.said)


def clauses_of(text: str) -> tuple[list[Clause], Clause | None]:
    """What it tells, and the last thing that it asks."""
    told: list[Clause] = []
    asked = None
    for sentence in _sentences(text):
        start = next((at for at, token in enumerate(sentence) if token.text in _ASKING), None)
        if start is None and sentence[0].text in _ORDERS:
            start = 0
        if start is None or not (start == 0 or _is_a_question(text, sentence)):
            told += _split(text, sentence)
            continue
        # Words before "how" belong to the question unless they give a number, and so do words after "if".
        start = start if _has_number(sentence[:start]) and has_verb(_said(sentence[:start])) else 0
        ifs = (at for at in range(start + 1, len(sentence)) if sentence[at].text in ("if", "since"))
        end = next((at for at in ifs if _has_number(sentence[at:])), len(sentence))
        told += [*_split(text, sentence[:start]), *_split(text, sentence[end:])]
        asked = Clause(text, _trimmed(sentence[start:end]))
    return told, asked


def what_is_asked(text: str) -> str:
    """A word problem's question without its story. A text with no such part is given whole."""
    told, asked = clauses_of(text)
    if not (told and asked):
        return text
    return asked.told + ("?" if asked.has(*_ASKING) else ".")


def _said(tokens: Sequence[StoryWord]) -> list[str]:
    return [token.text for token in tokens]


def _has_number(tokens: Sequence[StoryWord]) -> bool:
    said = _said(tokens)
    return bool(numbers_among(said)) or any(word[0].isdigit() or word == "dozen" for word in said)


def _is_a_question(text: str, sentence: Sequence[StoryWord]) -> bool:
    """Or the last sentence, whose question mark may have been left out."""
    return bool(re.match(r"\W*(\?|$)", text[sentence[-1].end :]))


def _trimmed(tokens: Sequence[StoryWord]) -> tuple[StoryWord, ...]:
    last = max((at for at, token in enumerate(tokens) if token.text not in _LINKS - {"then"}), default=-1)
    return tuple(tokens[: last + 1])


def _sentences(text: str) -> Iterator[tuple[StoryWord, ...]]:
    sentence: list[StoryWord] = []
    for found in _TOKEN.finditer(text):
        word = found[0].lower().replace("\u2019", "'")
        if word not in (".", "!", "?"):
            sentence.append(StoryWord(re.sub(r"(?<=\d),|\.00$", "", word), *found.span()))
        elif not (sentence and sentence[-1].text in _TITLES):
            yield from filter(None, [_trimmed(sentence)])
            sentence = []
    yield from filter(None, [_trimmed(sentence)])


def _split(text: str, sentence: Sequence[StoryWord]) -> list[Clause]:
    """Only where each side has a verb and an amount of its own, so that both can be said alone."""

    def stands_alone(tokens: Sequence[StoryWord]) -> bool:
        said = [word for word in _said(tokens) if word not in _LINKS]
        has_amount = _has_number(tokens) or "some" in said
        is_finite = has_verb([word for word in said if not word.endswith("ing")])
        return has_amount and is_finite and said[0] not in _UNFINISHED | {"which", "who", "that"}

    joints = [at for at, token in enumerate(sentence) if token.text in _JOINTS and at]
    cuts = [0]
    for joint, following in pairwise([*joints, len(sentence)]):
        if stands_alone(sentence[cuts[-1] : joint]) and stands_alone(sentence[joint:following]):
            cuts.append(joint - (sentence[joint].text == "then" and sentence[joint - 1].text in _JOINTS))
    clauses: list[Clause] = []
    for start, end in pairwise([*cuts, len(sentence)]):
        if tokens := _trimmed(sentence[start:end]):
            said = [word for word in _said(tokens) if word not in _LINKS]
            shares_its_subject = clauses and said and is_verb(said, 0)
            clauses.append(Clause(text, tokens, clauses[-1].subject if shares_its_subject else ""))
    return clauses
