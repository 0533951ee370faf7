"""Answers that have several parts, which may come in any order."""

import re
from collections.abc import Sequence

from edge_tutor.english.phrasing import HEDGES
from edge_tutor.english.pronunciation import homophones
from edge_tutor.english.quantities import Mention
from edge_tutor.english.symbols import answer_words
from edge_tutor.teaching.grading import is_right
from edge_tutor.teaching.question import Question
from edge_tutor.understanding.answer_mention import AnswerMention
from edge_tutor.understanding.phrase_matching import (
    SMALL_WORDS,
    names_among,
    other_numbers,
    phrases_among,
)

_ABOUT_ORDER = re.compile(r"\b(order|next|first|then|pattern|sequence|smallest|biggest|largest|count\w*)\b")
_MOST_WORDS_IN_A_PART = 2


def parts_of_a_list(option: str) -> list[tuple[str, ...]]:
    """Empty unless it is like "blue and yellow". Its commas are lost, so "red blue and green" has three."""
    names = " ".join(
        name.value for name in names_among(answer_words(option)) if name.value not in ("a", "an", "the")
    )
    parts = [tuple(part.split()) for part in names.split(" and ")]
    if len(parts) > 1 and len(parts[-1]) == 1:
        parts = [(word,) for part in parts for word in part]
    is_a_sentence = parts[0][:1] in (("he",), ("she",), ("it",), ("they",), ("to",))
    is_short = all(0 < len(part) <= _MOST_WORDS_IN_A_PART for part in parts)
    return parts if len(parts) > 1 and is_short and not is_a_sentence else []


def in_another_order(
    names: Sequence[Mention], offered: Sequence[str], question: Question
) -> list[AnswerMention]:
    """And some of the right answer's parts without the rest, which is wrong."""
    found: list[AnswerMention] = []
    lists = {option: parts for option in offered if (parts := parts_of_a_list(option))}
    is_in_order = _ABOUT_ORDER.search(question.spoken.lower())
    place = {name.start: at for at, name in enumerate(names)}
    for option, parts in lists.items():
        ways = {way: " ".join(part) for part in parts for way in _spellings_of_a_part("".join(part))}
        runs: list[list[AnswerMention]] = []
        for part in phrases_among(names, ways):
            between = names[place[runs[-1][-1].start] : place[part.start]] if runs else ()
            gap = {name.value for name in between if name.start >= runs[-1][-1].end}
            is_next = runs and gap <= {*SMALL_WORDS, "also", "then", "plus", "with", "um", "er", "uh"}
            runs[-1:] = [[*runs[-1], part]] if is_next else [*runs[-1:], [part]]
        has_a_twin = [sorted(each) for each in lists.values()].count(sorted(parts)) > 1
        for run in runs:
            given = list(dict.fromkeys(part.value for part in run))
            if len(given) < len(set(parts)) and is_right(question, option):
                found.append(AnswerMention(" and ".join(given), run[0].start, run[-1].end, "missing"))
            elif len(given) == len(set(parts)) and not has_a_twin:
                value = " and ".join(given) if is_in_order else option
                found.append(AnswerMention(value, run[0].start, run[-1].end))
    return sorted(found, key=lambda mention: bool(mention.differs_by))


def _spellings_of_a_part(name: str) -> set[str]:
    return {name, *other_numbers(name), *(homophones(name) - HEDGES - set(SMALL_WORDS))}
