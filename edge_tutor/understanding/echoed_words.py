"""Finds the tutor's own words in a transcript."""

import difflib
from collections.abc import Sequence
from itertools import groupby

from edge_tutor.english.text import words
from edge_tutor.tts.speakable import speakable

_SAME_WORDS = 0.7
_MOST_OF_A_LINE = 0.5
_FEWEST_WORDS_LEFT = 2  # one alone is the tutor's, misheard


def is_echo(heard: str, played: str) -> bool:
    """Whether the words heard are a stretch of those that the tutor played."""
    said, own = (words(speakable(text)) for text in (heard, played))
    longest = difflib.SequenceMatcher(None, said, own, autojunk=False).find_longest_match()
    return bool(said) and longest.size >= _SAME_WORDS * len(said)


def without_echo(heard: str, played: Sequence[str]) -> str:
    """What is left once the tutor's lines are taken out. A few words in common are the child's own."""
    said = words(speakable(heard))
    is_the_tutors = [False] * len(said)
    for line in played:
        own = words(speakable(line))
        left = ["" if its else word for word, its in zip(said, is_the_tutors, strict=True)]
        blocks = difflib.SequenceMatcher(None, left, own, autojunk=False).get_matching_blocks()
        runs = [block for block in blocks if block.size >= min(2, len(own))]
        shared = sum(run.size for run in runs)
        if shared > _MOST_OF_A_LINE * len(own) or shared >= _SAME_WORDS * len(said):
            for run in runs:
                is_the_tutors[run.a : run.a + run.size] = [True] * run.size
    if not any(is_the_tutors):
        return heard
    stretches = groupby(zip(said, is_the_tutors, strict=True), key=lambda pair: pair[1])
    rest = ([word for word, _ in stretch] for its, stretch in stretches if not its)
    return " ".join(word for stretch in rest if len(stretch) >= _FEWEST_WORDS_LEFT for word in stretch)
