"""An answer that opens a turn, or concludes it, stands whatever else is said."""

import re
from collections.abc import Sequence

from edge_tutor.english import phrasing
from edge_tutor.english.asides import starts_an_aside
from edge_tutor.english.claims import reasoning_in
from edge_tutor.english.numbers import numbers_in
from edge_tutor.english.quantities import Term
from edge_tutor.english.symbols import answer_terms, answer_words
from edge_tutor.teaching.grading import is_right
from edge_tutor.teaching.question import Question
from edge_tutor.understanding.answer_mention import AnswerMention
from edge_tutor.understanding.answers import DOUBT_IF_OF_THE_STORY, Answer, PutForward, offer_in
from edge_tutor.understanding.mentions import mentions_in

_STILL_THE_ANSWER = phrasing.FILLERS - {"like"} | {",", "one", "did", "does", "first"}
_ASKS_WHAT_IT_IS = re.compile(r"(and |but )?(whats|what (is|are|does|means)|i (dont|do not) (know|get))\b")
_ASKS_WHY = re.compile(r"(?i)\bwhy\b")
_CONCLUDES = re.compile(r"\b(so|because|cause|(?P<said>i( already| just)? said))( its| the| an?| his| her)*$")
_WORDS_THAT_MAY_DENY = 4
_MOST_WORDS_BESIDE_AN_ANSWER = 4
_PUTS_FORWARD = re.compile(
    r"\b(so|its|is|are|theres|equals?|is it|thats|be|think|got|get|pick|say|makes?|maybe)( an?| the)?$"
)
_IS_A_TASTE = re.compile(r"\bi (like|love|hate)( the)?$")
_BACKS_IT_UP = {*phrasing.GIVES_A_REASON, "i", "but"}


def offer_among_talk(text: str, question: Question) -> PutForward:
    """As in "he went in the shed, like my grandpa's". A number must be its very first words."""
    whole = offer_in(text, question)
    if not whole.answer and (opening := _right_by_itself(text, question)):
        return PutForward(opening._replace(doubt=DOUBT_IF_OF_THE_STORY))
    if whole.denied or (whole.answer and not whole.answer.doubt):
        return whole
    spoken = answer_terms(text)
    if question.kind == "number" and reasoning_in(_ASKS_WHY.split(text)[0]).has_working:
        return whole
    said = [term.text for term in spoken]
    if not (mentions := mentions_in(said, question)):
        return whole
    if concluded := _concluded(mentions, spoken, text, question):
        return PutForward(concluded)
    first, *later = mentions
    at = next((at for at in range(first.end, len(said)) if said[at] not in _STILL_THE_ANSWER), len(said))
    opens_the_turn = set(said[: first.start]) <= phrasing.LEADS_UP | {"a", "an"}
    is_the_answer = opens_the_turn and is_right(question, first.value) and question.kind != "number"
    ends_a_sentence = text[spoken[first.end - 1].end :].startswith((". ", "! "))
    is_the_answer &= ends_a_sentence or not whole.is_hedged
    is_the_answer &= set(said[at : at + 1]).isdisjoint(("is", "are", "and", "or"))
    if at == len(said) or not (starts_an_aside(said, at) or is_the_answer):
        return whole
    if question.kind == "number" and (not opens_the_turn or _goes_on_from(first, said[at:], question)):
        return whole
    talk = " ".join(said[at : at + _WORDS_THAT_MAY_DENY])
    if said[at] in phrasing.GIVES_A_REASON:  # which may well deny things, and name the other choices
        is_unsettled = bool(later) and not {"so", *phrasing.TAKES_BACK}.isdisjoint(said[at:])
    else:
        asks_why = talk.removeprefix("but ").startswith("why")  # which may as well name others
        is_denied = phrasing.RULES_OUT.search(talk.removeprefix("but ")) or _ASKS_WHAT_IT_IS.match(talk)
        is_unsettled = not asks_why and bool(is_denied or any(each.value != first.value for each in later))
    answer = None if is_unsettled else offer_in(text[: spoken[at].start], question).answer
    if not answer or answer.doubt > DOUBT_IF_OF_THE_STORY:
        return whole
    return PutForward(answer._replace(doubt=DOUBT_IF_OF_THE_STORY))


def _right_by_itself(text: str, question: Question) -> Answer | None:
    """A first sentence that is only the right word, as in "A sock. Why doesn't he know what a sock is?"."""
    opening, stop, rest = text.partition(". ")
    is_taken_back = not {"or", *phrasing.TAKES_BACK}.isdisjoint(answer_words(rest)[:2])
    if question.kind != "word" or not stop or is_taken_back:
        return None
    answer, others = offer_in(opening, question).answer, mentions_in(answer_words(rest), question)
    is_alone = answer and not answer.doubt and all(each.value == answer.value for each in others)
    return answer if answer and is_alone and is_right(question, answer.value) else None


def is_buried(text: str, answer: Answer) -> bool:
    """Deep in talk that does not put it forward, as in "where did they go? there's only one now"."""
    lead_up = text[: answer.span[0]]
    before = [] if lead_up.rstrip().endswith((".", "?", "!")) else answer_words(lead_up)
    after = answer_words(text[answer.span[1] :].partition(".")[0])
    if len(before) > 1 and len(after) > _MOST_WORDS_BESIDE_AN_ANSWER and _BACKS_IT_UP.isdisjoint(after[:3]):
        return True
    is_late = len(before) > _MOST_WORDS_BESIDE_AN_ANSWER and not _PUTS_FORWARD.search(" ".join(before))
    return is_late or bool(_IS_A_TASTE.search(" ".join(before)))


def _goes_on_from(number: AnswerMention, rest: Sequence[str], question: Question) -> bool:
    """One of the question's own numbers is where working starts, as in "eight, and then I..."."""
    is_given = number.value in map(str, numbers_in(question.spoken)) and not is_right(question, number.value)
    return is_given or (rest[0] == "and" and rest[1:2] in (["then"], ["now"]))


def _concluded(
    mentions: Sequence[AnswerMention], spoken: Sequence[Term], text: str, question: Question
) -> Answer | None:
    """The right word after "so" or "I said", whatever was weighed up on the way."""
    last, said = mentions[-1], [term.text for term in spoken]
    cue = _CONCLUDES.search(" ".join(said[: last.start]))
    ends_it = set(said[last.end :]) <= phrasing.HEDGES or (cue and cue["said"])
    if question.kind == "number" or not (cue and ends_it and is_right(question, last.value)):
        return None
    start = spoken[last.start].start
    answer = offer_in(text[start : spoken[last.end - 1].end], question).answer
    return answer and answer._replace(span=(start, spoken[last.end - 1].end), doubt=DOUBT_IF_OF_THE_STORY)
