"""Finds the answer, if there is one, in what a child said."""

import difflib
import re
from collections.abc import Sequence
from itertools import pairwise

from edge_tutor.english import number_name, numbers_among, numbers_in, words
from edge_tutor.teaching.grading import Attempt
from edge_tutor.teaching.lesson import as_answer
from edge_tutor.teaching.question import Question
from edge_tutor.teaching.sums import with_signs_as_words

FILLERS = frozenset(words("um umm uh uhh er erm hmm hm mm ah oh eh well so okay ok oops"))
# Words that can stand around an answer without making it a remark about something else.
_AROUND_AN_ANSWER = FILLERS | frozenset(
    words("""a actually all altogether an and answer are be because but comes counted course definitely done
    easy equal equals get gives got guess has have i i'd i'll i'm in is it it's its know left make makes maybe
    mean meant might must no nope not now number of or please probably right said say says sorry sure that
    that's the them then there there's they they're think this to together total wait was we what will would
    yeah yes you""")
)
_SMALL_TALK = frozenset(words("hello hi hey bye thanks thank yay wow cool ready look"))
_SIGNS = frozenset(words("plus add minus take takeaway away times"))
_MISHEARD_NUMBERS = {
    "won": "one", "to": "two", "too": "two", "tree": "three", "free": "three", "for": "four", "fore": "four",
    "fife": "five", "sicks": "six", "sex": "six", "ate": "eight", "nein": "nine", "none": "zero",
    "nothing": "zero",
}  # fmt: skip
_YES_OR_NO = {"yeah": "yes", "yep": "yes", "yup": "yes", "nope": "no", "nah": "no"}
_NEW_CLAUSE = re.compile(r"[.!?,;]|\b(?:and|but|because|cause) (?=[a-z])", re.I)
_ANNOUNCES = re.compile(r"^i think\b|\b(answer is|equals|makes)\b")
_ABOUT_SOMEONE_OR_A_RANGE = frozenset(
    words("he he's she she's you're my his her old over under above below after before near")
)
_NOT_WHOLE = re.compile(r"\d[./]\d|(^|[a-z]\s)-\d")
_NEAR_ENOUGH = 0.5  # share of letters or words in common that makes it a try at reading


def attempt_in(text: str, question: Question) -> Attempt | None:
    if question.kind == "read":
        return _reading(text, question.answer.split())
    value = _number(text, question) if question.kind == "number" else _word(text, question)
    return None if value is None else Attempt(value)


def guess_in(text: str, question: Question) -> Attempt | None:
    """A lone word that means nothing else is a wrong try at a question whose answer is one word."""
    said = [word for word in words(text) if word not in _AROUND_AN_ANSWER]
    if question.kind == "number" or len(said) != 1 or len(words(text)) > 3 or said[0] in _SMALL_TALK:
        return None
    if question.kind == "word":
        return Attempt(said[0])
    return Attempt(said[0], (0,)) if len(question.answer.split()) == 1 else None


def _number(text: str, question: Question) -> str | None:
    said = words(with_signs_as_words(text))
    if _NOT_WHOLE.search(text):
        return None
    if said and not numbers_among(said) and set(said[:-1]) <= FILLERS | {"it's", "is", "it"}:
        said[-1] = _MISHEARD_NUMBERS.get(said[-1], said[-1])
    if (whole := _number_among(said, question)) is not None:
        return whole
    # With other talk around it: "I don't know, seven?", "seven, and my dog can jump", "six, seven things".
    answer = None
    for part in _NEW_CLAUSE.split(re.split(r"(?<=\w)\W+(?:be)?cause\b", text)[0]):
        clause = words(with_signs_as_words(part))
        ends_a_count = answer is not None and len(clause) == 2
        found = _number_among(clause, question) or (ends_a_count and _number_among(clause[:1], question))
        answer = found or answer
    return answer


def _number_among(said: Sequence[str], question: Question) -> str | None:
    """The last number that is not denied or part of the sum: children count up and correct themselves."""
    numbers = numbers_among(said)
    in_numbers = {index for number in numbers for index in range(number.start, number.end)}
    known = _AROUND_AN_ANSWER | _SIGNS | {"like", *words(question.spoken)}
    known |= {group.name for group in question.board.groups}
    strays = [word for index, word in enumerate(said) if index not in in_numbers and word not in known]
    # Around a plain announcement of an answer, one odd word is more likely misheard than meant.
    is_announced = _ANNOUNCES.search(" ".join(said)) and not _ABOUT_SOMEONE_OR_A_RANGE & set(strays)
    if len(strays) > (1 if is_announced else 0):
        return None
    given, in_the_sum = sorted(numbers_in(question.spoken)), set()
    for left, right in pairwise(numbers):
        if said[left.end : right.start] == ["and"] and sorted([left.value, right.value]) == given:
            in_the_sum |= {left, right}
    for number in reversed(numbers):
        before, after = said[max(number.start - 1, 0) : number.start], said[number.end : number.end + 1]
        is_pronoun = number.value == 1 and before in (["this"], ["that"], ["the"], ["a"], ["easy"])
        if not (is_pronoun or before == ["not"] or _SIGNS & {*before, *after} or number in in_the_sum):
            return str(number.value)
    return None


def _word(text: str, question: Question) -> str | None:
    said = " ".join(_YES_OR_NO.get(word, word) for word in _as_read(text))
    options = {question.answer, *question.mistakes, *(as_answer(c.value) for c in question.board.choices)}
    ways = {re.sub(r"^(an?|the) ", "", " ".join(_as_read(option))): option for option in options}
    if len(amounts := numbers_in(question.answer)) == 1 and not question.board.choices:
        ways[number_name(amounts[0])] = question.answer  # "five" will do for "5 cents"
    asked = words(question.spoken)
    ways = {f"{way}s": option for way, option in ways.items() if f"{way}s" not in asked} | ways
    mentions = [
        (found.end(), len(way), option)
        for way, option in ways.items()
        for found in re.finditer(rf"(?<!not )(?<!not a )(?<!not the )\b{re.escape(way)}\b", said)
    ]
    known = _AROUND_AN_ANSWER | {*asked, *" ".join(ways).split()}
    return max(mentions)[2] if mentions and set(said.split()) <= known else None


def _reading(text: str, shown: Sequence[str]) -> Attempt | None:
    """Repeats and self-corrections add words, and only missing ones count."""
    wanted = [(index, word) for index, item in enumerate(shown) for word in _as_read(item)]
    said, target = _as_read(text), [word for _, word in wanted]
    if len(target) == 1:
        return _reading_one(said, target[0])
    blocks = difflib.SequenceMatcher(None, target, said, autojunk=False).get_matching_blocks()
    read = {at for block in blocks for at in range(block.a, block.a + block.size)}
    if len(read) < _NEAR_ENOUGH * len(target):
        return None
    misread = sorted({index for at, (index, _) in enumerate(wanted) if at not in read})
    return Attempt(" ".join(target[at] for at in sorted(read)), tuple(misread))


def _reading_one(said: Sequence[str], target: str) -> Attempt | None:
    tries = [word for word in said if word == target or (word not in _AROUND_AN_ANSWER and len(word) > 1)]
    if tries[-1:] == [target] and all(_is_like(word, target) for word in tries):
        return Attempt(target)
    return Attempt(tries[-1], (0,)) if tries and all(_is_like(word, target) for word in tries) else None


def _is_like(word: str, target: str) -> bool:
    return difflib.SequenceMatcher(None, word, target).ratio() >= _NEAR_ENOUGH


def _as_read(text: str) -> list[str]:
    spelt = (number_name(int(word)) if word.isdecimal() and len(word) < 7 else word for word in words(text))
    return " ".join(spelt).split()
