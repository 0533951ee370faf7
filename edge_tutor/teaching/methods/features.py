"""What a question is like, in the terms that the written answers are filed under."""

import re
from collections.abc import Iterator

from edge_tutor.english.numbers import numbers_in
from edge_tutor.english.text import sentences, words
from edge_tutor.teaching.phonics import chunks_of, sounds_of
from edge_tutor.teaching.question import Question
from edge_tutor.teaching.skills import LITERACY
from edge_tutor.teaching.spellings import SILENT
from edge_tutor.teaching.sums import Sign, Sum, bare_sum

_SIGNS: dict[str, Sign] = {
    "+": "+",
    "\N{MINUS SIGN}": "-",
    "\N{MULTIPLICATION SIGN}": "x",
    "\N{DIVISION SIGN}": "/",
    "divided by": "/",
}
_WRITTEN_SUM = re.compile(rf"(?:[Ww]hat is )?(\d+) ({'|'.join(map(re.escape, _SIGNS))}) (\d+)(?: = )?\?")
_OPERATIONS = {"+": "addition", "-": "subtraction", "x": "multiplication", "/": "division"}
_BY_BOARD = {
    "missing addend": r"^(\d+ \+ \?|\? \+ \d+) = \d+$|^\d+ = (\d+ \+ \?|\? \+ \d+)$",
    "missing part taken": "^\\d+ \N{MINUS SIGN} \\? = \\d+$",
    "missing start": "^\\? \N{MINUS SIGN} \\d+ = \\d+$",
    "missing factor": "^(\\d+ \N{MULTIPLICATION SIGN} \\?|\\? \N{MULTIPLICATION SIGN} \\d+) = \\d+$",
    "several addends": r"^\d+( \+ \d+){2,} = \?$",
    "two sides": r"^[^?]+ = [^?]+$|^\d+ \S \d+ = (\? \S \d+|\d+ \S \?)$",
    "number machine": "\N{RIGHTWARDS ARROW}",
}
_BY_MATHS_WORDING = {
    "area": r"\barea\b|cover",
    "perimeter": r"perimeter|fence",
    "rounding": r"\bnearest\b",
    "odd or even": r"odd or even|even or odd",
    "next number": r"comes (next|after|before)",
    "sides": r"how many (sides|corners)",
    "digit's worth": r"\d worth|value of the \d",
    "number riddle": r"my number|the code",
    "comparing fractions": r"which .*\b(less|more|greater|bigger|smaller)\b.*(/|half|quarter)",
    "equal fractions": r"are equal to \d+/",
    "missing addend": r"plus what|what plus",
    "ten more or less": r"\b(ten|10|100|hundred) (more|less) than",
}
_BY_READING_WORDING = {
    "beats": r"\b(beats?|syllables?)\b",
    "counting sounds": r"how many sounds",
    "first sound": r"first sound|(starts?|starting|begins?) with",
    "last sound": r"last sound|ends? with",
    "middle sound": r"middle sound",
    "blending": r"robot says",
    "changing a sound": r"change /|turn it into",
    "gap": r"fills the gap",
    "opposite": r"opposite",
    "same meaning": r"same as",
    "word meaning": r"what does .* mean|which means",
    "clues": r"what am i",
}


def sum_in(question: Question) -> Sum | None:
    """The one sum that gives its answer."""
    if question.sums:
        return question.sums[0] if len(question.sums) == 1 else None
    written = _WRITTEN_SUM.fullmatch(_on_the_board(question)) or _WRITTEN_SUM.fullmatch(question.written)
    fact = (
        Sum(int(written[1]), _SIGNS[written[2]], int(written[3])) if written else bare_sum(question.written)
    )
    if not fact or (fact.sign == "/" and not fact.right):
        return None
    return fact if str(fact.result) == question.answer else None


def features_of(question: Question) -> frozenset[str]:
    is_reading = question.kind == "read" or question.skill in LITERACY
    wording = _BY_READING_WORDING if is_reading else _BY_MATHS_WORDING
    found = {"literacy" if is_reading else "maths", question.skill}
    found |= {name for name, cue in wording.items() if re.search(cue, question.spoken.lower())}
    if question.by_touch:
        found.add("by touch")
    if question.board.choices:
        found.add("choices")
    if question.is_open_ended or question.is_a_choice:
        return frozenset({"no wrong answer"})
    return frozenset((*found, *(_of_reading(question) if is_reading else _of_maths(question))))


def _on_the_board(question: Question) -> str:
    return " ".join(word.text for word in question.board.words)


def _of_reading(question: Question) -> Iterator[str]:
    if question.kind != "read":
        return
    yield "reading aloud"
    if len(said := words(question.answer)) != 1:
        return
    if not (sounds := sounds_of(said[0])):
        yield "tricky word"
    elif chunks_of(said[0]):
        yield "long word"
    else:
        yield "quiet e" if any(sound.name == SILENT for sound in sounds) else "short word"


def _of_maths(question: Question) -> Iterator[str]:
    board = question.board
    yield from (name for name, cue in _BY_BOARD.items() if re.search(cue, _on_the_board(question)))
    if board.piece:
        yield f"shows {board.piece.kind}"
    if board.groups:
        yield "shows things"
    if _is_a_story(question):
        yield "word problem"
    if len(question.sums) > 1:
        yield "two steps"
    if fact := sum_in(question):
        yield _OPERATIONS[fact.sign]
        yield from _of_a_sum(fact)


def _is_a_story(question: Question) -> bool:
    if question.relation:
        return True
    if question.recipe:
        return bool(re.search(r"\bstor(y|ies)\b", question.recipe.make))
    tells = len(sentences(question.spoken)) > 1 and len(numbers_in(question.spoken)) > 1
    return tells and question.skill in ("adding", "taking away", "times", "dividing", "numbers")


def _of_a_sum(fact: Sum) -> Iterator[str]:
    smaller, bigger = sorted((fact.left, fact.right))
    is_big = smaller >= 10 and bigger > 20
    if fact.sign == "+":
        ones, tens = (fact.left % size + fact.right % size >= size for size in (10, 100))
        holds = {
            "big addition": is_big,
            "addition to count on": 0 < smaller < 10 or (smaller == 10 and not is_big),
            "addition on two hands": bigger <= 5 and smaller > 0,
            "addition over ten": bigger < 10 < fact.result,
            "same addends": smaller == bigger,
            "near doubles": bigger - smaller == 1 and 1 < bigger <= 10,
            "new ten": ones and bigger > 10,
            "new hundred": tens and bigger > 10,
            "zero added": smaller == 0,
        }
    elif fact.sign == "-":
        ones, tens = (fact.left % size < fact.right % size for size in (10, 100))
        holds = {
            "big subtraction": is_big,
            "subtraction to count back": 0 < fact.right <= 10 and not is_big,
            "subtraction on two hands": fact.left <= 10,
            "subtraction under ten": 10 < fact.left < 20 and fact.result < 10 and fact.right < 10,
            "ten to break": ones and bigger > 20,
            "hundred to break": tens and bigger > 20,
        }
    else:
        holds = {"times tens": fact.sign == "x" and bigger > 10 and bigger % 10 == 0}
    yield from (name for name, is_so in holds.items() if is_so)
