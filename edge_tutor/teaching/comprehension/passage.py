"""A story or a word problem, as sentences that can be searched."""

import math
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from edge_tutor.english.numbers import numbers_among
from edge_tutor.english.text import words
from edge_tutor.teaching.comprehension.cast import BEINGS, Cast
from edge_tutor.teaching.comprehension.terms import (
    LIGHT,
    is_a_past_tense,
    is_a_plural,
    is_content,
    root,
    roots_in,
)
from edge_tutor.teaching.item import Item
from edge_tutor.teaching.lesson import Lesson

_LIGHT_WEIGHT = 0.25
_FEWEST_WORDS_ON_A_PAGE = 3
_STORIES_KEPT = 8
_SENTENCES_IN_MIND = 4
_POINTS_BACK = frozenset(words("it its them they that one"))
_PLAIN_QUOTES = str.maketrans("\u201c\u201d\u2019", '""\'')
_END_OF_A_SENTENCE = re.compile(r'(?<!\bMr)(?<!\bMrs)[.!?]"?\s+(?=["A-Z\d])(?!(?:Yes|No)[,.!])')


@dataclass(frozen=True)
class StorySentence:
    text: str
    page: int  # the position of its item
    roots: frozenset[str]
    carried: frozenset[str]  # from earlier sentences, where it says "it" or "them"
    characters: tuple[str, ...]  # its subject first
    is_an_aside: bool  # the tutor's own words about the story, such as who is in it

    @property
    def is_a_question(self) -> bool:
        return self.text.endswith("?")


@dataclass(frozen=True)
class WrittenReply:
    asked: str
    reply: str
    page: int


class Passage:
    def __init__(self, pages: Mapping[int, Item], intro: str = "") -> None:
        has_scenes = any(item.scene for item in pages.values())
        texts = {at: _told(item) for at, item in pages.items()}
        self.cast = Cast(" ".join(text for page in texts.values() for text in page))
        self.sentences: list[StorySentence] = []
        for at, page in texts.items():
            for text in page:
                self._add(text, at, is_an_aside=bool(pages[at].say and has_scenes and not pages[at].scene))
        self.written = [
            WrittenReply(asked, reply, at)
            for at, item in pages.items()
            for wordings, reply in item.if_asked.items()
            for asked in wordings.split("?")
            if words(asked)
        ]
        told = [each for each in self.sentences if not each.is_an_aside]
        self.last_page = told[-1].page if told else -1
        self._counts = Counter(name for each in told for name in each.roots)
        shown = " ".join([intro, *(item.scene or item.text for item in pages.values())])
        in_the_text = {each for sentence in told for each in sentence.characters}
        # A child may call Liz "the spider", though only the pictures say that she is one.
        self.only_pictured = {
            being for being in BEINGS & roots_in(shown) if self.cast.character(being) not in in_the_text
        }

    def weight(self, name: str) -> float:
        """A rare word tells most about which sentence is meant."""
        return _LIGHT_WEIGHT if name in LIGHT else 1 / math.sqrt(math.log2(2 + self._counts[name]))

    def has(self, name: str) -> bool:
        return name in self._counts

    def before(self, page: int) -> list[StorySentence]:
        return [each for each in self.sentences if each.page < page and not each.is_an_aside]

    def _add(self, text: str, page: int, *, is_an_aside: bool) -> None:
        characters = tuple(self.cast.follow(text))
        self.sentences.append(
            StorySentence(text, page, roots_in(text), self._carried(text), characters, is_an_aside)
        )

    def _carried(self, text: str) -> frozenset[str]:
        """What "it" may stand for, and what "them" or a bare number does: the latest things named."""
        said, lately = words(text), self.sentences[-_SENTENCES_IN_MIND:]
        carried = frozenset[str]()
        for each in reversed(lately if _POINTS_BACK & set(said) else []):
            carried |= each.roots - LIGHT - set(map(root, filter(is_a_past_tense, words(each.text))))
            if len(each.roots - LIGHT - set(each.characters)) > 1:  # "She smiled" names no thing
                break
        is_bare = (not any(map(is_content, said[each.end : each.end + 1])) for each in numbers_among(said))
        if "them" in said or any(is_bare):
            things = [root(word) for each in lately for word in words(each.text) if is_a_plural(word)]
            return carried | set(things[-2:])
        return carried


def story_in(lesson: Lesson) -> Passage | None:
    """None for a lesson whose `say` and `read` items only teach or practise."""
    told = [at for at, item in enumerate(lesson.items) if _is_a_page(item)]
    pages = tuple(
        (at, item)
        for at, item in enumerate(lesson.items)
        if _is_a_page(item) or (item.talk and told and at < told[-1])
    )
    is_drawn = any(item.scene or item.if_asked for _, item in pages)
    is_asked_about = any(item.clue or item.talk or (item.ask and not item.picture) for item in lesson.items)
    is_a_story = is_drawn or (is_asked_about and lesson.about == "reading")
    return _story(pages, lesson.intro or "") if pages and is_a_story else None


def problem_in(text: str) -> Passage | None:
    """What a question tells before it asks, if that is anything."""
    told = [each for each in _sentences(text)[:-1] if not each.endswith("?")]
    return Passage({-1: Item.model_construct(say=" ".join(told))}) if told else None


@lru_cache(_STORIES_KEPT)
def _story(pages: tuple[tuple[int, Item], ...], intro: str) -> Passage:
    return Passage(dict(pages), intro)


def _is_a_page(item: Item) -> bool:
    is_prose = len(words(item.say or item.read or "")) >= _FEWEST_WORDS_ON_A_PAGE
    return is_prose or bool(item.if_asked or (item.scene and not item.ask))


def _told(item: Item) -> Sequence[str]:
    """An open question tells only what comes before its asking."""
    told = _sentences(item.text)
    return told[:-1] if item.talk else told


def _sentences(text: str) -> list[str]:
    """A speech stays whole, with its speaker, and a question with its "Yes" or "No"."""
    return list(_split(text.translate(_PLAIN_QUOTES)))


def _split(text: str) -> Iterator[str]:
    start = 0
    for end in _END_OF_A_SENTENCE.finditer(text):
        if text.count('"', 0, end.end()) % 2 == 0:
            yield text[start : end.end()].strip()
            start = end.end()
    yield text[start:]
