"""What a question about a story is after."""

import re
from dataclasses import dataclass
from typing import Literal

from edge_tutor.english.text import words
from edge_tutor.teaching.comprehension.cast import PRONOUNS
from edge_tutor.teaching.comprehension.passage import Passage
from edge_tutor.teaching.comprehension.terms import LIGHT, denies, is_content, root, roots_in, with_narrower

Sought = Literal[
    "reason", "name", "colour", "kind", "age", "number", "feeling", "place", "time", "owner", "person",
    "manner", "thing", "yes or no",
]  # fmt: skip

# The first that fits wins. What it matches is no part of the question's topic.
_CUES: dict[Sought, str] = {
    "reason": r"\b(why|how come|what is wrong|what(?! is it)(?!.*\b(look|wish|ask|wait))(?=.* for$))\b",
    "name": r"\bnames?\b|\bcalled$|^who is the(?= \w+$)",
    "colour": r"\bcolou?rs?\b",
    "kind": r"\bwhat (kind|sort|type) of\b",
    "age": r"\bhow old\b",
    "number": r"\bhow (many|much|big|high|far|long|tall|deep|fast)\b",
    "feeling": r"\b(how|what)\b(?=.*\bfeel)",
    "yes or no": r"^(is|was|are|were|did|does|do|can|could|has|have|had|will|would)(n't)?\b",
}
_ASKING_WORDS: dict[str, Sought] = {
    "where": "place", "whose": "owner", "who": "person", "what": "thing", "which": "thing", "how": "manner",
    "when": "time",
}  # fmt: skip
_LEAD_IN = re.compile(
    r"^((um|uh|er|erm|hey|but|so|and|wait|ok|okay|please|excuse me|i forgot|i wonder|i want to know"
    r"|i don't (get|know|understand|remember)( it)?|(can|could) you tell me|tell me|do you (know|think)) )+"
)
_ASKS_FOR_AN_OBJECT = re.compile(r"what (\w+ )?((did|does|do) (?!.* (the|a|his|her) \w+$)|.*ing$)")
_START_OF_A_QUESTION = re.compile(r"\b(why|how|(what|where|who)('s| is| are| was| do| does| did))\b")
_START_OF_AN_ASIDE = re.compile(
    r" (if|when|because|cause|cos|but|and|though|instead|my|i|that's|(is|was) it|(does|did|is|was) (he|she)"
    r"|(he|she|it|they)('s|'re| is| was| were| are| could| should))\b"
)
_FEWEST_WORDS_ASKING, _MOST_WORDINGS = 3, 5
_TIERS = 0.25, 0.45, 0.3
_LOOKS_AHEAD = re.compile(r"\b(will|gonna|going to|happens? next|\w+'ll)\b")


@dataclass(frozen=True)
class StoryQuery:
    sought: Sought
    roots: frozenset[str]  # but for characters
    characters: frozenset[str]
    pronoun: str  # "he" or "she", for a subject that it does not name
    preposition: str  # as in "who did he sing to" and "what is in the sack"
    verb: str  # whose object is sought, as in "what did she dig"
    is_denied: bool
    looks_ahead: bool
    wants_the_first: bool  # of several, and otherwise the latest

    @property
    def topic(self) -> frozenset[str]:
        return self.roots - LIGHT


def wordings_of(said: str) -> list[str]:
    """The whole, and then the question without the remarks that a child puts before and after it."""
    text = " ".join(words(said))
    asked = text[start.start() :] if (start := _START_OF_A_QUESTION.search(text)) else text
    ends = [found.start() for found in _START_OF_AN_ASIDE.finditer(asked)]
    cut = [asked[:end] for end in reversed(ends) if len(asked[:end].split()) >= _FEWEST_WORDS_ASKING]
    return list(dict.fromkeys([text, asked, *cut]))[:_MOST_WORDINGS]


def query_from(said: str, passage: Passage) -> StoryQuery:
    text = _LEAD_IN.sub(
        "", re.sub(r"\b(why|who|what|where|when|how)'(s|re|d)\b", r"\1 is", " ".join(words(said)))
    )
    by_word: Sought = next(
        (_ASKING_WORDS[word] for word in text.split() if word in _ASKING_WORDS), "yes or no"
    )
    sought: Sought = next((kind for kind, cue in _CUES.items() if re.search(cue, text)), by_word)
    rest = re.sub(_CUES[sought], " ", text) if sought in _CUES and sought != "yes or no" else text
    found = roots_in(rest) - passage.only_pictured
    characters = passage.cast.among(found)
    pronouns = [PRONOUNS[word] for word in re.findall(r"\b(he|she|(?:his|her)(?= name))\b", text)]
    return StoryQuery(
        sought,
        roots=frozenset(name for name in found if not passage.cast.character(name)),
        characters=characters,
        pronoun=pronouns[0] if pronouns and not characters else "",
        preposition=next(iter(re.findall(r"\b((?:to|from|for)$|(?<=^what is )(?:in|on|under)\b)", text)), ""),
        verb=root(last) if _ASKS_FOR_AN_OBJECT.match(text) and is_content(last := text.split()[-1]) else "",
        is_denied=denies(text),
        looks_ahead=sought != "reason" and bool(_LOOKS_AHEAD.search(text)),
        wants_the_first=bool(re.search(r"\b(first|start|beginning)\b", text)),
    )


def likeness(
    query: StoryQuery, other: StoryQuery, passage: Passage, nearby: frozenset[str] = frozenset()
) -> float:
    """From 0 to 1, how surely `query` asks what `other` does. It may add words that are `nearby`."""
    kinds = {query.sought, other.sought}
    if len(kinds) > 1 and kinds not in ({"reason", "manner"}, {"person", "thing"}):
        return 0
    if query.is_denied != other.is_denied or not _is_about_the_same(query, other, passage, nearby):
        return 0
    shared = frozenset(name for name in query.roots if with_narrower(name) & other.roots)
    met = other.roots & frozenset().union(*map(with_narrower, shared))
    if not (met - LIGHT if other.topic else not query.topic and (shared or query.roots == other.roots)):
        return 0

    def share(part: frozenset[str], whole: frozenset[str]) -> float:
        return sum(map(passage.weight, part)) / sum(map(passage.weight, whole)) if whole else 1

    # A word counts in full if both have it, less if it is nearby, and a little if it is in the story.
    elsewhere = frozenset(filter(passage.has, query.roots)) if nearby else frozenset()
    tiers = shared, shared | nearby, shared | nearby | elsewhere
    asked = sum(
        worth * share(query.roots & tier, query.roots) for worth, tier in zip(_TIERS, tiers, strict=True)
    )
    return asked * (2 + share(met, other.roots)) / 3


def _is_about_the_same(
    query: StoryQuery, other: StoryQuery, passage: Passage, nearby: frozenset[str]
) -> bool:
    if not other.characters:
        may_be_meant = other.pronoun and all(
            passage.cast.may_be(each, other.pronoun) for each in query.characters
        )
        return query.characters <= passage.cast.among(nearby) or bool(may_be_meant)
    if query.pronoun:
        return any(passage.cast.may_be(each, query.pronoun) for each in other.characters)
    return bool(query.characters & other.characters or (other.topic and not query.characters))
