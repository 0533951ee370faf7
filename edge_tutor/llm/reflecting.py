"""Makes a line for the tutor out of a child's own words, and nothing more."""

import re
from dataclasses import replace
from itertools import dropwhile, takewhile

from edge_tutor.dialogue.limits import Limits
from edge_tutor.dialogue.validation import refusal
from edge_tutor.english.numbers import numbers_in
from edge_tutor.english.phrasing import HEDGES
from edge_tutor.english.text import capitalised, words
from edge_tutor.safety.topic import Topic

_MOST_WORDS = 5
_MOST_DESCRIBING = 1
_ECHOED_WORDS = range(3, 8)
# With these alone a line has no content, so they need not come from the child.
_GLUE = frozenset(words("a an the your you some and of in on at to with ooh oh"))
# With any of these a line would assert or ask something, or speak as the child.
_BEYOND_REFLECTING = frozenset(
    words("""i i'm me my mine we our is are was were am be it it's that that's this he she they can can't not
    no don't do does did what why how who where when will""")
)
_DETERMINERS = {"my": "your", "our": "your", "the": "the", "a": "a", "an": "an"}
_DETERMINERS |= dict.fromkeys(("his", "her", "their"), "the")
_LEANS_ON_A_VERB = frozenset(words("up down over around out off away back"))
_ENDS_A_PHRASE = (_GLUE | _BEYOND_REFLECTING | {"for", "from", "has", "had", "got"}) - set(_DETERMINERS)
_NO_TOPIC = frozenset(words("them him her us"))
_NO_THING = _LEANS_ON_A_VERB | HEDGES | frozenset(words("there here round too really very one ones aha"))
_BEFORE_THE_POINT = frozenset(words("yes yeah no and but so well oh um then"))
_SUBJECTS = frozenset(words("i we he he's she she's it it's they they're this that that's there there's"))
_TURNED_ROUND = {
    "i": "you", "me": "you", "we": "you", "us": "you", "my": "your", "our": "your", "mine": "yours",
    "i've": "you've", "i'll": "you'll", "i'd": "you'd", "we've": "you've", "we'll": "you'll", "ours": "yours",
    "myself": "yourself",
}  # fmt: skip
# Turned round, "I am slow" or "they hate me" would be the tutor's own opinion.
_JUDGES_THE_CHILD = re.compile(
    r"\b(i'm|we're|you (am|are|was|were|look|feel|suck|stink|smell|fail\w*|mess\w*)"
    r"|always|not|never|hates?|\w+n't)\b"
)


def framed(topic: Topic, said: str) -> str:
    """As the tutor would say it: "my red bike" is "Your red bike!"."""
    heard = words(said)
    start = min(topic.start, topic.end - 2) if heard[topic.end - 1] in _LEANS_ON_A_VERB else topic.start
    picked = list(dropwhile(_DETERMINERS.__contains__, heard[max(start, 0) : topic.end]))
    before = heard[: topic.end - len(picked)]
    # Words that describe the topic may stand between it and its determiner.
    near = takewhile(
        lambda word: word not in _ENDS_A_PHRASE and not word.endswith("'s"),
        reversed(before[-_MOST_DESCRIBING - 1 :]),
    )
    determiner = next((_DETERMINERS[word] for word in near if word in _DETERMINERS), "")
    if determiner in ("a", "an") and before[-1] != determiner:
        determiner = "an" if picked and picked[0][0] in "aeiou" else "a"
    phrase = " ".join([determiner, *picked]).strip()
    return f"Oh, {phrase}." if topic.is_gentle else f"{phrase}!"


def reflection(line: str, said: str, limits: Limits) -> str | None:
    """The line to speak, if all of it came from the child."""
    used, heard = words(line), {form for word in words(said) for form in (word, word.removesuffix("'s"))}
    content = set(used) - _GLUE - _NO_TOPIC
    if not content or not content <= heard or content & _BEYOND_REFLECTING or len(used) > _MOST_WORDS:
        return None
    if used[0] in _NO_TOPIC or (len(used) == 1 and used[0] in _NO_THING):
        return None
    ending = "." if line.endswith(".") else "!"
    return _checked(capitalised(line.strip().rstrip(".!?")) + ending, said, limits)


def echoed(said: str, limits: Limits) -> str | None:
    """A short statement with no topic is asked back: "I dropped it" is "You dropped it?"."""
    told = list(dropwhile(_BEFORE_THE_POINT.__contains__, words(said)))
    is_about_the_tutor = any(word.startswith("you") for word in told)
    if len(told) not in _ECHOED_WORDS or told[0] not in _SUBJECTS or is_about_the_tutor:
        return None
    turned = " ".join(_TURNED_ROUND.get(word, word) for word in told)
    return None if _JUDGES_THE_CHILD.search(turned) else _checked(f"{capitalised(turned)}?", said, limits)


def _checked(line: str, said: str, limits: Limits) -> str | None:
    """A number said back would pass for praise."""
    return None if numbers_in(line) or refusal(line, replace(limits, child_said=said)) else line
