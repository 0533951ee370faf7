"""The written meanings. Each is one line of a file beside this one; docs/word-meanings.md has the format."""

import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Literal

from edge_tutor.english.text import capitalised, words
from edge_tutor.teaching.glossary.forms import WordClass, stems_of
from edge_tutor.teaching.pictures import picture_name

MeaningSource = Literal["lesson", "maths", "reading", "words"]

_FILES: tuple[MeaningSource, ...] = ("words", "maths", "reading")
_OPENING = re.compile(r"(?P<lead>(?:An?|To|The|Your) )?(?P<word>.+?) (?P<verb>is|are|means) ")
_UNNAMED = {"is": "That is ", "are": "Those are ", "means": "That means "}


@dataclass(frozen=True)
class GlossaryEntry:
    """One sense of a word."""

    word: str
    meaning: str
    source: MeaningSource
    word_class: WordClass = "other"
    also: tuple[str, ...] = ()  # other names for it
    near: frozenset[str] = frozenset()  # words that point to this sense
    again: str = ""  # another way to say it
    example: str = ""  # with blanks for numbers
    board: str = ""  # what goes with the example
    picture: str = ""

    @property
    def is_a_name(self) -> bool:
        return self.meaning.endswith("'s name.")

    @property
    def is_a_term(self) -> bool:
        return self.source in ("maths", "reading")


def senses_of(phrase: str, own: Mapping[str, GlossaryEntry] | None = None) -> list[GlossaryEntry]:
    """Of the phrase, and of the words that it is a form of. A lesson's `own` shut out the rest."""
    stems = list(stems_of(phrase))
    if own:
        forms = (phrase, *(stem.word for stem in stems), f"{phrase}s")
        if found := next((own[form] for form in forms if form in own), None):
            return [found]
    index = _index()
    built_on = (
        each for stem in stems for each in index.get(stem.word, ()) if each.word_class in stem.classes
    )
    return list(dict.fromkeys((*index.get(phrase, ()), *built_on)))


def lesson_entries(meanings: Mapping[str, str]) -> dict[str, GlossaryEntry]:
    """A teacher may write a sentence that names the word, or only what it means."""
    entries = {}
    for written, meaning in meanings.items():
        word, text = " ".join(words(written)), meaning.strip()
        if not (word and words(text)):
            continue
        forms = {form for each in words(text) for form in (each, *(stem.word for stem in stems_of(each)))}
        is_a_sentence = set(word.split()) <= forms or re.match(
            r"(?i)(it|they|this|that)('s| is| are| m)", text
        )
        if not is_a_sentence:
            is_a_name = text.split()[0][1:] != text.split()[0][1:].lower() or text.startswith("I ")
            text = f"{written} means {text if is_a_name else text[0].lower() + text[1:]}"
        text = capitalised(text if text.endswith((".", "!", "?")) else f"{text}.")
        entries[word] = GlossaryEntry(word, text, "lesson")
    return entries


def unnamed(meaning: str, word: str) -> str:
    """ "An otter is an animal" as "That is an animal", for a word that the tutor must not say."""
    opening = _OPENING.match(meaning)
    if not opening or not " ".join(words(opening["word"])).startswith(word):
        return meaning
    return _UNNAMED["means" if opening["lead"] == "To " else opening["verb"]] + meaning[opening.end() :]


def is_common(word: str) -> bool:
    """Whether it is among the first words that anyone learns. Many of them have a meaning written too."""
    return word in _common() or any(stem.word in _common() for stem in stems_of(word) if stem.is_inflected)


@cache
def all_entries() -> tuple[GlossaryEntry, ...]:
    return tuple(_entry(line, source) for source in _FILES for line in _lines(source))


@cache
def terms_of(subject: str) -> frozenset[str]:
    return frozenset(name for name, senses in _index().items() if any(e.source == subject for e in senses))


@cache
def _index() -> dict[str, list[GlossaryEntry]]:
    index = defaultdict(list)
    for entry in all_entries():
        for name in (entry.word, *entry.also):
            index[name].append(entry)
    return dict(index)


@cache
def _common() -> frozenset[str]:
    return frozenset(" ".join(_lines("common")).split())


def _lines(name: str) -> list[str]:
    text = (files(__package__) / f"{name}.txt").read_text(encoding="utf-8")
    return [line for line in text.splitlines() if line and not line.startswith("#")]


def _entry(line: str, source: MeaningSource) -> GlossaryEntry:
    meaning, *rest = line.split(" | ")
    opening = _OPENING.match(meaning)
    assert opening, line
    fields = dict(field.split(": ", 1) for field in rest)
    word = " ".join(words(opening["word"]))
    word_class: WordClass = (
        "verb" if opening["lead"] == "To " else "other" if opening["verb"] == "means" else "noun"
    )
    also = fields.pop("also").split(", ") if "also" in fields else []
    near = frozenset(fields.pop("near", "").split())
    # A picture of the same name may be of another sense, such as the animal for a cricket bat.
    picture = fields.pop("picture", picture_name(word) if word_class == "noun" and source == "words" else "")
    picture = "" if picture in (None, "none") else str(picture)
    return GlossaryEntry(word, meaning, source, word_class, tuple(also), near, picture=picture, **fields)
