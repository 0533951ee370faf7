"""Finds every value in a child's words that is of the kind that the question asks for."""

import re
from collections.abc import Iterable, Sequence
from fractions import Fraction
from itertools import dropwhile

from edge_tutor.english.amounts import amounts_among, as_said
from edge_tutor.english.numbers import numbers_among
from edge_tutor.english.phrasing import HEDGES, LEADS_UP
from edge_tutor.english.quantities import MOST_PARTS, Mention, fractions_among, time_name, times_among
from edge_tutor.english.symbols import answer_words
from edge_tutor.english.units import UNIT_NAMES
from edge_tutor.teaching.answers import parts_of
from edge_tutor.teaching.question import Question
from edge_tutor.understanding.answer_mention import AnswerMention
from edge_tutor.understanding.letter_mentions import letter_mentions, tile_mentions
from edge_tutor.understanding.number_mentions import number_mentions
from edge_tutor.understanding.place_mentions import place_mentions
from edge_tutor.understanding.word_mentions import accepted_mentions, word_mentions

_A_WHOLE = re.compile(r"((one|1|a|the) )?whole( (one|thing))?|all( of (it|them))?")
_HALVES_OF_THE_DAY = {
    "am": re.compile(r"\b(?<!i )(am|morning|breakfast)\b"),
    "pm": re.compile(r"\b(pm|afternoon|evening|night|tonight|bedtime|dinner|supper)\b"),
}
_BEFORE_ONE = LEADS_UP | {"past", "after", "to", "half", "on", "at", "of", "says", "shows", "over"}
_NO_HOUR = UNIT_NAMES - {"p"} | {"past", "after"}


def mentions_in(said: Sequence[str], question: Question) -> list[AnswerMention]:
    """In order, and none inside another."""
    match question.kind:
        case "number":
            found = [each for each in number_mentions(said, question) if not _names_a_button(each, said)]
        case "fraction":
            found = _fractions(_without_pronouns(said), question)
        case "time":
            found = _times(_without_pronouns(said), question)
        case "letter":
            found = _as_answers(letter_mentions(said, question.answer))
        case _:
            found = word_mentions(said, question)
    if question.accepts and question.kind != "word":
        found = accepted_mentions(said, question) + found
    found += _as_answers(tile_mentions(said, question) + place_mentions(said, question))
    kept: list[AnswerMention] = []
    for mention in sorted(found, key=lambda mention: (mention.start, -mention.end)):
        if not kept or mention.start >= kept[-1].end:
            kept.append(mention)
    return [mention for mention in kept if mention.value]


def _as_answers(mentions: Iterable[Mention]) -> list[AnswerMention]:
    return [AnswerMention(*mention) for mention in mentions]


def _names_a_button(mention: AnswerMention, said: Sequence[str]) -> bool:
    """The last word of "the three one"."""
    is_last = mention.start == len(said) - 1
    return is_last and list(said[-3::2]) == ["the", "one"] and bool(numbers_among(said[-2:-1]))


def _without_pronouns(said: Sequence[str]) -> list[str]:
    """The "one" of "the seven forty one" and of "that one, ten thirty" is no number."""
    kept = list(said)
    for at in (at for at, term in enumerate(said) if term == "one" and at):
        name = list(dropwhile(lambda term: term != "the", said[max(at - 5, 0) : at]))[1:]
        is_a_value = len(name) > 1 and (name[-1] not in _BEFORE_ONE or name[-2] in ("one", "1"))
        ends_a_name = is_a_value and set(said[at + 1 :]) <= HEDGES
        is_pointed_at = said[at - 1] in ("that", "this") and len(said) > at + 2
        if ends_a_name or (is_pointed_at and numbers_among(said[at + 1 : at + 2])):
            kept[at] = ","
    return kept


def _fractions(said: Sequence[str], question: Question) -> list[AnswerMention]:
    right, plain = Fraction(question.answer), fractions_among(said) + _two_bare_numbers(said)
    found = _as_answers(plain)
    for start in range(len(said)):
        for end in range(start + 1, min(start + 3, len(said)) + 1):
            ends_it = set(said[end : end + 1]) <= HEDGES | {",", "is", "are"}
            if ends_it and _A_WHOLE.fullmatch(" ".join(said[start:end])):
                found.append(AnswerMention(question.answer if right == 1 else "one whole", start, end))
    for amount in amounts_among(said):
        start, end, value = amount.start, amount.end, amount.measures[0].number
        value /= 100 if said[end - 1] == "percent" else 1
        inner = [each for each in plain if start <= each.start and each.end <= end]
        if not amount.attachment and said[end - 1] != "percent":
            if value <= MOST_PARTS and not amount.unit:
                bare = question.answer if value == right else str(value)
                of_the_parts = f"{value}/{parts_of(question.answer)[1]}"  # how many of them to tap
                found.append(AnswerMention(of_the_parts if question.by_touch else bare, start, end))
        elif value == right and not (inner and inner[0].start <= start + (said[start] in ("a", "an"))):
            found.append(AnswerMention(f"{value.numerator}/{value.denominator}", start, end))
        elif (
            not inner or inner[0].start > start + (said[start] in ("a", "an")) or amount.attachment == "size"
        ):
            is_near = any(each.value == question.answer for each in inner)
            found.append(
                AnswerMention(as_said(said[start:end]), start, end, amount.attachment if is_near else "")
            )
    return found


def _two_bare_numbers(said: Sequence[str]) -> list[Mention]:
    """A recogniser often writes three fourths as "3-4" or "3.4"."""
    parts = [(at, part) for at, term in enumerate(said) for part in term.split(".") if part not in ("", ",")]
    values = [number.value for number in numbers_among([part for _, part in parts])]
    is_a_fraction = len(parts) == len(values) == 2 and 0 < values[0] < values[1] <= MOST_PARTS
    return [Mention(f"{values[0]}/{values[1]}", parts[0][0], parts[1][0] + 1)] if is_a_fraction else []


def _times(said: Sequence[str], question: Question) -> list[AnswerMention]:
    hours = [
        n for n in numbers_among(said) if 1 <= n.value <= 12 and not set(said[n.end : n.end + 1]) & _NO_HOUR
    ]
    hours = [n for n in hours if said[n.start - 1 : n.start] != ["the"]]  # "the little hand is on the three"
    found = _as_answers(times_among(said) + [Mention(f"{n.value}:00", n.start, n.end) for n in hours])
    if any(amount.attachment in ("sign", "size") for amount in amounts_among(said)):
        return []
    asked = _halves_of_the_day(answer_words(" ".join([question.spoken, *question.accepts])))
    for at, (value, start, end, *_) in enumerate(found):
        named = _halves_of_the_day(said[end : end + 3])
        if len(asked) == len(named) == 1 and asked != named and value == question.answer:
            found[at] = AnswerMention(f"{time_name(*parts_of(value))} {named[0].upper()}", start, end, "unit")
    return found


def _halves_of_the_day(said: Sequence[str]) -> list[str]:
    return [half for half, words in _HALVES_OF_THE_DAY.items() if words.search(" ".join(said))]
