"""The words that a child has lately met, which settle what they are asking about and in which sense."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from edge_tutor.english.numbers import numbers_in
from edge_tutor.english.speech_sounds import LONE_SOUND
from edge_tutor.english.text import capitalised, sentences, words
from edge_tutor.teaching.glossary.entries import GlossaryEntry, is_common, senses_of
from edge_tutor.teaching.glossary.forms import WordClass, stems_of

LONGEST_PHRASE = 4

SIGN_NAMES = {
    "+": "plus",
    "\N{MINUS SIGN}": "minus",
    "\N{MULTIPLICATION SIGN}": "times",
    "\N{DIVISION SIGN}": "divide",
    "<": "less than",
    ">": "greater than",
    "=": "equals",
}
_BEFORE: dict[WordClass, frozenset[str]] = {
    "noun": frozenset(words("a an the his her its my your their our some each big little of")),
    "verb": frozenset(words("to can cannot will must not i you we they he she and let's please")),
    "other": frozenset(words("is was are were so too very feels felt")),
}


class WordMet(NamedTuple):
    form: str
    sentence: str
    is_on_a_page: bool


@dataclass(frozen=True)
class Surroundings:
    subject: str
    question: Sequence[str] = ()  # its wording, and what its board shows
    tutor_said: Sequence[str] = ()  # the newest first
    pages: Sequence[str] = ()  # text to read or listen to, as against the tutor's own talk; the newest first
    choices: Sequence[str] = ()
    own: Mapping[str, GlossaryEntry] = field(default_factory=dict)  # the lesson's meanings

    def senses(self, phrase: str) -> list[GlossaryEntry]:
        return senses_of(phrase, self.own)

    def is_a_term(self, phrase: str) -> bool:
        """Of the lesson's own subject."""
        return any(sense.source == self.subject for sense in self.senses(phrase))

    def is_unknown(self, word: str) -> bool:
        return not (is_common(word) or numbers_in(word) or self.senses(word))

    def met(self, phrase: str) -> WordMet | None:
        """Where any form of it was last met."""
        forms = (phrase, *(stem.word for stem in stems_of(phrase) if stem.is_inflected))
        return next((self.phrases[form] for form in forms if form in self.phrases), None)

    def likeliest(self, phrase: str, said: str = "") -> list[GlossaryEntry]:
        """Its senses, with the one that fits best first."""
        met = self.met(phrase)
        sentence = words(with_signs_named(met.sentence if met else " ".join(self.question)))
        # Of a word that the lesson used, a child's "like the boat?" is the very mix-up to put right.
        own = () if met else (word for word in words(said) if not is_common(word))
        cues = {*sentence, *own} - set(phrase.split())
        cues |= {stem.word for word in cues for stem in stems_of(word)}
        form = met.form if met else phrase
        before = sentence[at - 1] if form in sentence and (at := sentence.index(form)) else ""

        is_capitalised = bool(met and capitalised(phrase) in met.sentence)

        def fit(entry: GlossaryEntry) -> float:
            if entry.is_a_name:
                return 5 if is_capitalised else -5
            pointers = len(entry.near & cues)
            is_in_its_subject = entry.source == self.subject and not (met and met.is_on_a_page)
            is_a_mere_likeness = phrase in entry.also and entry.near and not pointers  # "dots" for a sign
            return (
                (pointers + 3 if pointers else 0)
                + (0 if not entry.is_a_term else 2 if is_in_its_subject else -1.25)
                + (before in _BEFORE[entry.word_class] or (entry.word_class == "noun" and before.isdecimal()))
                + (0.5 if entry.word == phrase else -2.5 if is_a_mere_likeness else 0)
                - (0 if entry in self.senses(form) else 5)  # "barked" is not the bark of a tree
            )

        return sorted(self.senses(phrase), key=fit, reverse=True)

    @cached_property
    def phrases(self) -> dict[str, WordMet]:
        """Each word and short run of words, and each word that those are forms of."""
        on_pages = {sentence for page in self.pages for sentence in sentences(page)}
        found: dict[str, WordMet] = {}
        for text in (*self.question, *self.pages, *self.tutor_said, *self.choices):
            for sentence in sentences(text):
                for phrase in runs_in(words(with_signs_named(LONE_SOUND.sub("", sentence)))):
                    found.setdefault(phrase, WordMet(phrase, sentence, sentence in on_pages))
        for met in [met for met in found.values() if met.form.count(" ") < 2]:
            for stem in stems_of(met.form):
                if stem.is_inflected:
                    found.setdefault(stem.word, met)
        return found


def runs_in(said: Sequence[str]) -> Iterator[str]:
    """The longest first."""
    for length in range(min(LONGEST_PHRASE, len(said)), 0, -1):
        for start in range(len(said) - length + 1):
            yield " ".join(said[start : start + length])


def with_signs_named(text: str) -> str:
    return re.sub(f"[{''.join(SIGN_NAMES)}]", lambda sign: f" {SIGN_NAMES[sign[0]]} ", text)
