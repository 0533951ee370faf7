"""Whether words ask something. A recogniser often leaves out the question mark, so it goes by their order."""

import re

from edge_tutor.english.text import words

_HELPING_VERB = r"(?:is|are|was|were|am|do|does|did|can|could|will|would|should|shall|may|has|have)(?:n't)?"
_ASKS = re.compile(
    r"(?<!that's )(?<!guess )(?<!know )(?<!is )\b(?:why|what|how)(?:'s|'d)?\b(?! i (?:said|did|got))"
    rf"|\b(?:who|where|when|which)(?:'s| {_HELPING_VERB})\b|\bwhich \w+|^(?:who|where)\b"
    rf"|^(?:(?:but|and|so|um|uh|wait|okay|oh|no|miss|sorry) )*{_HELPING_VERB} \w+"
    r"|\b(?:do|can|should|shall|may|am|could) (?:i|we)\b|\b(?:do|did|can|are|have) you\b"
    r"|(?<!it )\bis (?:it|that)\b"
    r"|\b(?:(?:don't|not|no|never) (?:really |even )?(?:know|get|understand|heard|sure|remember)"
    r"|forgot|wonder|means?|meaning|same (?:as|like))\b"
)
_ASKS_OF_THE_LISTENER = re.compile(
    r"\b(?:do|did|have|are|were) you\b(?! (?:know|say|mean|think|do|get|want|hear|count|add|spell|make|read"
    r"|have to|sure|listening|going))"
    r"|\byour (?:name|mum|mom|dad|favou?rite|birthday|house)\b|\bhow old are you\b"
)
_QUESTION_WORD = re.compile(
    r"\b(?:why|what|how|who|where|when|which|(?:do|does|can|are|is) (?:you|they|it))\b"
)
_ASKS_LEAVE = re.compile(r"\b(?:can|may|could) (?:i|we)\b")


def is_a_question(text: str) -> bool:
    """Saying that one does not know or understand something counts."""
    return "?" in text or bool(_ASKS.search(" ".join(words(text))))


def is_plainly_a_question(text: str) -> bool:
    """Unlike the tail of a sentence, or "that's the same as before"."""
    return "?" in text or bool(_QUESTION_WORD.search(" ".join(words(text))))


def asks_of_the_listener(text: str) -> bool:
    return bool(_ASKS_OF_THE_LISTENER.search(" ".join(words(text))))


def asks_leave(text: str) -> bool:
    return bool(_ASKS_LEAVE.search(" ".join(words(text))))
