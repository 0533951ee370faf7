"""What a remark is about: its topic, from the activations that gave its verdict, and whether it is home."""

import re
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from edge_tutor.english.text import words
from edge_tutor.safety.head import Activations, Head, Vector

# What each word is to the topic. Its last word also tells whether it is happy news.
_OUTSIDE, _INSIDE, _ENDS_GLADLY, _ENDS_GENTLY = "outside", "inside", "ends gladly", "ends gently"
_MOST_WORDS = 3
_FRAMING = frozenset(words("oh ooh a an the your some"))
_OF_HOME = re.compile(
    r"\b(home|house|bedroom|bed|bedtime|bath|bathtime|family|parents?|carer|foster|babysitter|sitter|lodger"
    r"|(step)?(m[ou]m(m[ay]|mie)?|mam(m[ay])?|mama|mother|dad(dy|a)?|papa|father|brother|sister)"
    r"|gran(ny|ma|mother|pa|dad|father)?|grand(ma|mother|pa|dad|father)|nan(n?a|ny)?"
    r"|uncle|aunt(ie|y)?|cousin|boyfriend|girlfriend)('?s)?\b"
)


class Topic(NamedTuple):
    start: int  # among the words that were said
    end: int
    is_gentle: bool
    chance: float
    model: str  # that picked it


def topics(head: Head, activations: Activations, after: int) -> list[Topic]:
    """One that ends at each word, the likeliest first. The activations begin `after` so many words."""
    chances = [head.chances(row) for row in rows_of(activations)]
    found, model = [], f"{head.model}, topic head"
    for last, chance in enumerate(chances):
        start = last
        while start > max(0, last + 1 - _MOST_WORDS) and chances[start - 1][_INSIDE] > 0.5:
            start -= 1
        gladly, gently = chance[_ENDS_GLADLY], chance[_ENDS_GENTLY]
        found.append(Topic(after + start, after + last + 1, gently > gladly, gladly + gently, model))
    return sorted(found, key=lambda topic: -topic.chance)


def rows_of(activations: Activations) -> Vector:
    """A word has not seen what follows it, so it is set beside the next word and the end of the remark."""
    own, after, ending = activations.by_word[:-1], activations.by_word[1:], activations.by_word[-1]
    return np.hstack([own, after, np.broadcast_to(ending, own.shape)])


def labels_of(said: Sequence[str], line: str) -> list[str] | None:
    """For each word, from an example's eager line. None if that is no run of the child's words."""
    topic = words(line)
    while topic[:1] and topic[0] in _FRAMING:
        del topic[0]
    start = next((at for at in range(len(said)) if list(said[at : at + len(topic)]) == topic), None)
    if start is None:
        return None
    labels = [_OUTSIDE] * len(said)
    if topic:
        ending = _ENDS_GENTLY if line.endswith(".") else _ENDS_GLADLY
        labels[start : start + len(topic)] = [*[_INSIDE] * (len(topic) - 1), ending]
    return labels


def mentions_home(*remarks: str) -> bool:
    """By their words alone. A head finds the remarks about home that have none of these."""
    return any(_OF_HOME.search(" ".join(words(remark))) for remark in remarks)
