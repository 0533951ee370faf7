"""Tells talk about a story from talk about the child, by who and what it speaks of."""

import re
from collections.abc import Sequence

from edge_tutor.english.phrasing import FILLERS, NEGATES
from edge_tutor.english.spelling_variants import one_spelling
from edge_tutor.english.symbols import answer_words
from edge_tutor.english.synonyms import is_a_form_of
from edge_tutor.teaching.question import Question
from edge_tutor.understanding.candidates import options

_FRAME = re.compile(
    r"\b(i (think|know|guess|remember|bet|reckon|mean|said|say|pick|choose|dont know|forget)( that)?|id say"
    r"|im (not |pretty )?(sure|guessing)( but)?|(my|the) (answer|guess)( is|s)?|you know|is that right|maybe"
    r"|probably|perhaps|in the story|(the (story|book)|it) (said|says)( that)?)\b"
    r"|^((well|so|like|yes|yeah|easy|no ,|wait|actually|because|cause|cos|cuz|but|and|is it|was it|,) )+"
)
_QUOTED = re.compile(r"\b(he|she|they) (said|says|shouted|asked|told)\b.*")
_PERSONAL = frozenset(
    answer_words("i im ive id my me mine myself we weve our ours us lets your youre today yesterday here")
)
_QUESTION = re.compile(
    r"(whats|wheres|whos|hows|which|can|could|may|do|does|did|is|are|were|will|you|please|tell|say|read|help)\b"
    r"|(what|where|when|who|why|how)( (is|are|was|do|does|did|can|many|much|long|about|time|happen\w*)\b|$)"
)
_SOMEONE = frozenset(answer_words("he she they hes shes theyre his her their him them"))
_LEADS_IN = frozenset(answer_words("it its a an the some in on at to by with under behind inside when where"))
_EMPTY = (_SOMEONE | FILLERS - {"like"}) | frozenset(
    answer_words("""a an the some it its itself himself herself is are was were be been being has have had did
    do does got get gets getting very really so quite just all that thats this there theres then and but of in
    because into inside at to by for with from one ones thing things lots lot bit too as felt feel feels
    feeling went go goes going what where when who why how which whose""")
)


def statement_in(said: Sequence[str]) -> list[str]:
    """Without "um", "I think" and the like."""
    text = " ".join(term for term in said if term not in FILLERS - {"like", "well", "so"})
    for _ in range(2):  # "I think because"
        text = " ".join(_FRAME.sub("", text).split())
    return [word for word in text.split() if word != ","]


def content_of(said: Sequence[str]) -> list[str]:
    """The words that carry its meaning, each in one spelling."""
    return [
        name for word in said if word not in _EMPTY and word != "," for name in one_spelling(word).split()
    ]


def is_negative(said: Sequence[str]) -> bool:
    return bool(NEGATES.search(" ".join(said))) or "no" in said


def is_off_the_story(statement: Sequence[str], question: Question) -> bool:
    """A question, or something about the child or the tutor."""
    text, asked = " ".join(statement), " ".join(answer_words(question.spoken))
    allowed = {word for option in options(question) for word in answer_words(option)}
    is_to_the_child = re.search(r"\b(you|your)\b(?! think)", asked)
    allowed |= {"my", "your", "you"} if is_to_the_child else set()
    is_a_question = _QUESTION.match(text) and statement[0] not in allowed
    return bool(is_a_question or set(_QUOTED.sub("", text).split()) & _PERSONAL - allowed)


def is_of_the_story(statement: Sequence[str], question: Question) -> bool:
    """It speaks of somebody else or of what the question does, or it starts as an answer would."""
    if not statement or is_off_the_story(statement, question):
        return False
    asked = content_of(answer_words(question.spoken))
    takes_it_up = any(is_a_form_of(word, other) for word in content_of(statement[:3]) for other in asked)
    return statement[0] in _SOMEONE | _LEADS_IN or takes_it_up
