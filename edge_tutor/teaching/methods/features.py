"""What a question is like, in the terms that the written answers are filed under."""

import re
from collections.abc import Iterator

from edge_tutor.english.numbers import numbers_in
from edge_tutor.english.text import sentences, words
from edge_tutor.teaching.phonics import chunks_of, is_made_up, sounds_of
from edge_tutor.teaching.question import Question
from edge_tutor.teaching.skills import LITERACY
from edge_tutor.teaching.spellings import SILENT
from edge_tutor.teaching.sums import Sum
from edge_tutor.teaching.ways import sums_of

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
    "numeral": r"(tap|look at) the number\b(?! \d)",
    "next number": r"comes (next|after|before)",
    "sides": r"how many (sides|corners)",
    "digit's worth": r"\d worth|value of the \d",
    "number riddle": r"my number|the code",
    "comparing fractions": r"which .*\b(less|more|greater|bigger|smaller)\b.*(/|half|quarter)",
    "equal fractions": r"are equal to \d+/",
    "missing addend": r"plus what|what plus",
    "hops forward": r"hops? forward",
    "hops back": r"hops? back",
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
    "clues": r"what am i|something that",
    "long word": r"read this word",
    "word to find": r"tap its twin|tap the word",
    "word to build": r"build the word that means",
}


def sum_in(question: Question) -> Sum | None:
    """The one sum that it asks for. 4 + ? = 6 has none, though taking away would solve it."""
    sums = sums_of(question)
    return sums[0] if len(sums) == 1 and not any(_forms_of(question)) else None


def is_a_word_problem(question: Question) -> bool:
    if question.recipe:
        return bool(re.search(r"\bstor(y|ies)\b", question.recipe.make))
    tells = len(sentences(question.spoken)) > 1 and len(numbers_in(question.spoken)) > 1
    return tells and bool(
        question.relation or question.skill in ("adding", "taking away", "times", "numbers")
    )


def features_of(question: Question) -> frozenset[str]:
    if question.is_open_ended or question.is_a_choice:
        return frozenset({"no wrong answer"})
    is_reading = question.kind == "read" or question.skill in LITERACY
    wording = _BY_READING_WORDING if is_reading else _BY_MATHS_WORDING
    found = {"literacy" if is_reading else "maths", question.skill}
    found |= {name for name, cue in wording.items() if re.search(cue, question.spoken.lower())}
    if question.by_touch:
        found.add("by touch")
    if piece := question.board.piece:
        found |= {f"shows {piece.kind}", *(("task", f"{piece.kind} task") if piece.is_task else ())}
    if question.board.choices:
        found.add("choices")
    return frozenset((*found, *(_of_reading(question) if is_reading else _of_maths(question))))


def _forms_of(question: Question) -> Iterator[str]:
    shown = " ".join(word.text for word in question.board.words)
    return (name for name, cue in _BY_BOARD.items() if re.search(cue, shown))


def _of_reading(question: Question) -> Iterator[str]:
    if question.kind != "read" or question.asks_for_a_sound:
        return
    yield "reading aloud"
    if len(said := words(question.answer)) != 1:
        return
    if is_made_up(said[0], question.says):
        yield "made-up word"
    if not (sounds := sounds_of(said[0], says=question.says)):
        yield "tricky word"
    elif chunks_of(said[0], question.says):
        yield "long word"
    else:
        yield "quiet e" if any(sound.name == SILENT for sound in sounds) else "short word"


def _of_maths(question: Question) -> Iterator[str]:
    board = question.board
    yield from _forms_of(question)
    if board.groups:
        yield "shows things"
    if is_a_word_problem(question):
        yield "word problem"
        if len(sums_of(question)) > 1:
            yield "two steps"
    if fact := sum_in(question):
        yield _OPERATIONS[fact.sign]
        yield from _of_a_sum(fact)
        if board.piece and board.piece.kind == "line" and fact.sign in "+-":
            yield "hops forward" if fact.sign == "+" else "hops back"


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
