"""Finds where a child names one of a question's answers in the lesson's own words, however they are spelt."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache

from edge_tutor.english.numbers import number_name, numbers_among, numbers_in, ordinal_name, ordinals_among
from edge_tutor.english.phrasing import AROUND_AN_ANSWER, HEDGES
from edge_tutor.english.pronunciation import homophones, ways_to_say
from edge_tutor.english.quantities import Mention
from edge_tutor.english.spelling_variants import is_spelt_by_sound, one_spelling
from edge_tutor.english.symbols import answer_words
from edge_tutor.english.text import plural
from edge_tutor.teaching.answers import kind_of
from edge_tutor.teaching.grading import is_right, other_answers
from edge_tutor.teaching.pictures import picture_name
from edge_tutor.teaching.question import Question
from edge_tutor.understanding.answer_mention import AnswerMention
from edge_tutor.understanding.candidates import options
from edge_tutor.understanding.measures import option_amounts

_YES_OR_NO = {
    "yes": ("yeah", "yep", "yup", "uh huh", "mm hmm", "mhm", "true", "it is", "it does", "they do",
            "they are", "si", "of course"),
    "no": ("nope", "nah", "uh uh", "nuh uh", "false", "know", "now", "it is not", "it isnt", "its not",
           "it doesnt", "it does not", "they dont", "they do not", "they arent", "they are not",
           "dont think so", "not true", "its not true", "not really", "of course not"),
}  # fmt: skip
_ALSO_CALLED = {
    "greater": ("bigger", "larger", "more", "higher"),
    "less": ("smaller", "fewer", "lower", "littler"),
    "fewer": ("less",),
    "equal": ("same", "equals"),
    "true": ("yes", "yeah"),
    "false": ("no", "nope", "not true"),
}
_ASKS_IF_RIGHT = ("is that right", "am i right", "is it right")
_PLACES = {"first": 0, "second": 1, "third": 2, "fourth": 3, "last": -1}
_SMALL_WORDS = ("a", "an", "the", "and", ",")
_ABOUT_WORDS = re.compile(
    r"\b(words?|plurals?|singular|spell\w*|spelt|rhym\w+|letters?|syllables?|blend|tense|endings?|prefix"
    r"|suffix"
    r"|call|called|(more than|just|only) one|take the s|add (an )?s)\b|^one \w+ (but |and )?(two|three"
    r"|many)\b"
)
_ABOUT_ORDER = re.compile(r"\b(order|next|first|then|pattern|sequence|smallest|biggest|largest|count\w*)\b")
_MOST_WORDS_IN_A_PART = 2
_MOST_TERMS_IN_A_PHRASE = 60


def is_about_words(question: Question) -> bool:
    """Then the very word matters: its plural or its synonym is another answer."""
    return bool(_ABOUT_WORDS.search(" ".join(answer_words(question.spoken))))


def word_mentions(said: Sequence[str], question: Question) -> list[AnswerMention]:
    """The lesson's own wording comes first, so that it wins where two cover the same terms."""
    offered, names = options(question), _names(said)
    found = list(phrases_among(names, _ways(offered, question)))
    found = [m for m in found if " ".join(said[max(m.start - 2, 0) : m.end]) not in _ASKS_IF_RIGHT] or found
    if question.answer in _YES_OR_NO:
        return _plain_yes_or_no(found, said)
    found += _in_another_order(names, offered, question)
    if any(numbers_in(option) or ordinals_among(option.split()) or "half" in option for option in offered):
        found = [m for m in found if not _runs_on(m, said)]
        found += option_amounts(said, offered, question) + _bare_numbers(said, offered, question)
    return found + _near_spellings(names, offered, question)


def accepted_mentions(said: Sequence[str], question: Question) -> list[AnswerMention]:
    """What a lesson accepts in words, where its answer is of some other kind."""
    ways = {_key(each): each for each in other_answers(question) if kind_of(each) == "word"}
    return list(phrases_among(_names(said), ways))


def parts_of_a_list(option: str) -> list[tuple[str, ...]]:
    """Empty unless it is like "blue and yellow". Its commas are lost, so "red blue and green" has three."""
    names = " ".join(
        name.value for name in _names(answer_words(option)) if name.value not in ("a", "an", "the")
    )
    parts = [tuple(part.split()) for part in names.split(" and ")]
    if len(parts) > 1 and len(parts[-1]) == 1:
        parts = [(word,) for part in parts for word in part]
    is_a_sentence = parts[0][:1] in (("he",), ("she",), ("it",), ("they",), ("to",))
    is_short = all(0 < len(part) <= _MOST_WORDS_IN_A_PART for part in parts)
    return parts if len(parts) > 1 and is_short and not is_a_sentence else []


def phrases_among(names: Sequence[Mention], ways: dict[str, str]) -> Iterator[AnswerMention]:
    """Spaces do not count, so "ice cream" is "icecream". Nor do small words inside a phrase."""
    longest = max(map(len, ways), default=0)
    for at, first in enumerate(names):
        key = whole = ""
        for last in names[at : at + _MOST_TERMS_IN_A_PHRASE]:
            is_small = last.value in _SMALL_WORDS
            whole, key = whole + last.value, key + ("" if is_small else last.value)
            if len(key) > longest:
                break
            option = "" if is_small or first.value in _SMALL_WORDS else ways.get(key, "")
            is_parted = " " not in option and len(first.value) > 1  # "cat, fish" is no catfish
            if option := ways.get(whole) or ("" if is_parted else option):
                yield AnswerMention(option, first.start, last.end)


def _names(said: Sequence[str]) -> list[Mention]:
    """Each word in one spelling, and each number as one word, so that "twenty first" has no "first"."""
    numbers = {n.start: (number_name(n.value), n.end) for n in numbers_among(said)}
    numbers |= {n.start: (ordinal_name(n.value), n.end) for n in ordinals_among(said)}
    names, at = [], 0
    while at < len(said):
        name, end = numbers.get(at) or (one_spelling(said[at]), at + 1)
        names.append(Mention(name.replace(" ", ""), at, end))
        at = end
    return names


@lru_cache(1024)
def _key(phrase: str, dropped: tuple[str, ...] = _SMALL_WORDS) -> str:
    names = [name.value for name in _names(answer_words(phrase))]
    return "".join(name for name in names if name not in dropped) or "".join(names)


def _ways(offered: Sequence[str], question: Question) -> dict[str, str]:
    """Each option by every key that names it. What is only like an option never displaces another's name."""
    asked, ways = set(answer_words(question.spoken)), dict[str, str]()
    for option in offered:
        name = re.sub(r"^(an?|the) ", "", " ".join(answer_words(option)))
        near = set() if " " in name else ways_to_say(name) | homophones(name)
        forms = {*near, *_ALSO_CALLED.get(name, ()), *(_other_numbers(name) if _any_number(question) else ())}
        ways |= {_key(form): option for form in forms - asked - (HEDGES - {"yes", "yeah", "no", "nope"})}
        ways |= {_key(form): option for form in _YES_OR_NO.get(option, ())}
    shown = offered[: len(question.board.choices)]
    if shown and not any(ordinals_among(answer_words(option)) for option in shown):
        ways |= {f"{place}one": shown[at] for place, at in _PLACES.items() if at < len(shown)}
    sharing = Counter(map(_key, offered))  # "a apple" and "an apple" need their articles
    return ways | {_key(each) if sharing[_key(each)] == 1 else _key(each, ()): each for each in offered}


def _any_number(question: Question) -> bool:
    """Whether a plural will do for a singular."""
    return bool(question.board.choices) or not is_about_words(question)


def _other_numbers(name: str) -> set[str]:
    stems = (name[:-1], name[:-2], f"{name[:-3]}y", f"{name[:-3]}f", re.sub("men$", "man", name))
    singulars = {stem for stem in stems if len(stem) > 2 and plural(stem) == name and not name.endswith("ss")}
    return {plural(name), picture_name(name) or name, *singulars} - {name}


def _near_spellings(
    names: Sequence[Mention], offered: Sequence[str], question: Question
) -> list[AnswerMention]:
    single = {option: key for option in offered if (key := _key(option)) in answer_words(option)}
    wrong = set() if _any_number(question) else _other_numbers(question.answer.split()[-1])
    by_sound = {} if is_about_words(question) or question.recipe else single
    found = [AnswerMention(word, start, end, "plural") for word, start, end in names if word in wrong]
    found = [mention for mention in found if mention.value not in answer_words(question.spoken)]
    for word, start, end in names:
        found += [
            AnswerMention(each, start, end) for each, key in by_sound.items() if is_spelt_by_sound(word, key)
        ]
    return found


def _in_another_order(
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
            is_next = runs and gap <= {*_SMALL_WORDS, "also", "then", "plus", "with", "um", "er", "uh"}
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
    return {name, *_other_numbers(name), *(homophones(name) - HEDGES - set(_SMALL_WORDS))}


def _runs_on(mention: AnswerMention, said: Sequence[str]) -> bool:
    """ "Two, four, six, eight" is not the answer "2, 4, 6"."""
    around = [term for term in said[max(mention.start - 2, 0) : mention.start] if term != ","][-1:]
    around += [term for term in said[mention.end : mention.end + 2] if term not in (",", "and")][:1]
    return len(numbers_in(mention.value)) > 1 and bool(numbers_among(around))


def _bare_numbers(said: Sequence[str], offered: Sequence[str], question: Question) -> list[AnswerMention]:
    """ "Five" will do for "5 apples", but "five pears" will not. "Number three" will do for "third"."""
    found = []
    for number in numbers_among(said):
        named = [
            each for each in offered if numbers_in(each) == [number.value] and not question.board.choices
        ]
        if said[number.start - 1 : number.start] in (["number"], ["place"]):
            named += [each for each in offered if each == ordinal_name(number.value)]
        if len(named) == 1 and set(said[number.end : number.end + 1]) <= AROUND_AN_ANSWER | {",", "oclock"}:
            found.append(AnswerMention(named[0], number.start, number.end))
    return found


def _plain_yes_or_no(found: list[AnswerMention], said: Sequence[str]) -> list[AnswerMention]:
    """Only alone is "know" or "now" a misheard "no", and "no" outranks the "it is" that explains it."""
    found = [m for m in found if said[m.start] not in ("know", "now") or set(said) <= {"know", "now", ","}]
    found = [m for m in found if said[m.end : m.end + 1] not in (["idea"], ["clue"], ["one"], ["more"])]
    one_word = [m for m in found if m.end - m.start == 1 and said[m.start - 1 : m.start] != ["not"]]
    return one_word or [m for m in found if set(said[m.end :]) <= HEDGES | {","}]
