"""Finds the answer, if there is one, in what a child said."""

import difflib
import re
from collections.abc import Sequence

from edge_tutor.english import number_name, numbers_among, words
from edge_tutor.teaching.grading import Attempt
from edge_tutor.teaching.lesson import as_answer
from edge_tutor.teaching.question import Question
from edge_tutor.teaching.sums import with_signs_as_words

FILLERS = frozenset(words("um umm uh uhh er erm hmm hm mm ah oh eh well so okay ok like"))
# Words that can stand around an answer without making it a remark about something else.
_AROUND_AN_ANSWER = FILLERS | frozenset(
    words("""a actually all altogether an and answer are be because but comes counted course definitely easy
    equal equals get gives got guess has have i i'd i'll i'm in is it it's its know left make makes maybe mean
    meant might must no nope not now number of or please probably right said say says sorry sure that that's
    the them then there there's they they're think this to together total wait was we what will would yeah yes
    you""")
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
    if said and not numbers_among(said) and set(said[:-1]) <= FILLERS | {"it's", "is", "it"}:
        said[-1] = _MISHEARD_NUMBERS.get(said[-1], said[-1])
    # "Seven, and my dog can jump" answers first and then changes the subject.
    first_clause = words(with_signs_as_words(_NEW_CLAUSE.split(text, maxsplit=1)[0]))
    whole = _number_among(said, question)
    return whole if whole is not None else _number_among(first_clause, question)


def _number_among(said: Sequence[str], question: Question) -> str | None:
    """The last number that is not denied or part of the sum: children count up and correct themselves."""
    numbers = numbers_among(said)
    in_numbers = {index for number in numbers for index in range(number.start, number.end)}
    known = _AROUND_AN_ANSWER | _SIGNS | {*words(question.spoken), *(g.name for g in question.board.groups)}
    if any(word not in known for index, word in enumerate(said) if index not in in_numbers):
        return None
    for value, start, end in reversed(numbers):
        before, after = said[max(start - 1, 0) : start], said[end : end + 1]
        is_pronoun = value == 1 and before in (["this"], ["that"], ["the"], ["a"], ["easy"])
        if not (is_pronoun or before == ["not"] or _SIGNS & {*before, *after}):
            return str(value)
    return None


def _word(text: str, question: Question) -> str | None:
    said = " ".join(_YES_OR_NO.get(word, word) for word in words(text))
    options = {question.answer, *question.mistakes, *(as_answer(c.value) for c in question.board.choices)}
    mentions = []
    for option in options:
        core = re.sub(r"^(an?|the) ", "", option)
        if found := list(re.finditer(rf"(?<!not )(?<!not a )\b{re.escape(core)}s?\b", said)):
            mentions.append((found[-1].end(), len(core), option))
    known = _AROUND_AN_ANSWER | {*words(question.spoken), *words(" ".join(options))}
    if mentions and all({word, word.removesuffix("s")} & known for word in said.split()):
        return max(mentions)[2]
    return None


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
