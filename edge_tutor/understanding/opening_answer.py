"""An answer that opens a turn stands, whatever talk comes after it."""

import re

from edge_tutor.english import phrasing
from edge_tutor.english.asides import starts_an_aside
from edge_tutor.english.symbols import answer_terms
from edge_tutor.teaching.question import Question
from edge_tutor.understanding.answers import DOUBT_IF_OF_THE_STORY, PutForward, offer_in
from edge_tutor.understanding.mentions import mentions_in

_STILL_THE_ANSWER = phrasing.FILLERS - {"like"} | {",", "one", "did", "does", "first"}
_ASKS_WHAT_IT_IS = re.compile(r"(and |but )?(whats|what (is|are|does|means)|i (dont|do not) (know|get))\b")
_WORDS_THAT_MAY_DENY = 4


def offer_among_talk(text: str, question: Question) -> PutForward:
    """As in "he went in the shed, like my grandpa's". A number in passing is too common to count so."""
    whole = offer_in(text, question)
    if question.kind == "number" or whole.denied or (whole.answer and not whole.answer.doubt):
        return whole
    spoken = answer_terms(text)
    said = [term.text for term in spoken]
    if not (mentions := mentions_in(said, question)):
        return whole
    first, *later = mentions
    at = next((at for at in range(first.end, len(said)) if said[at] not in _STILL_THE_ANSWER), len(said))
    if not starts_an_aside(said, at):
        return whole
    talk = " ".join(said[at : at + _WORDS_THAT_MAY_DENY])
    if said[at] in phrasing.GIVES_A_REASON:  # which may well deny things, and name the other choices
        is_unsettled = bool(later) and not {"so", *phrasing.TAKES_BACK}.isdisjoint(said[at:])
    else:
        is_unsettled = any(each.value != first.value for each in later) or bool(
            phrasing.RULES_OUT.search(talk.removeprefix("but ")) or _ASKS_WHAT_IT_IS.match(talk)
        )
    answer = None if is_unsettled else offer_in(text[: spoken[at].start], question).answer
    if not answer or answer.doubt > DOUBT_IF_OF_THE_STORY:
        return whole
    return PutForward(answer._replace(doubt=DOUBT_IF_OF_THE_STORY))
