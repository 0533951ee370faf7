"""Where a child turns from an answer to talk. Apostrophes are left out, as in `terms`."""

import re
from collections.abc import Sequence

from edge_tutor.english.phrasing import HEDGES
from edge_tutor.english.quantities import spoken_terms

_ASKS = "why|whats?|hows?|whos?|wheres?|when|which"
_VERBS = "is|isnt|are|was|do|does|did|can|could|will|have|has"
_SUBJECTS = "i|im|ive|id|ill|we|weve|you|youre|he|hes|she|shes|they|theyre|it|its|thats?|this|theres?"
_FAMILY = "my|our|your|me and|mum|mummy|mom|mommy|dad|daddy|nana|granny|grandma|grandpa|grandad"
_ASIDE = re.compile(
    rf"((and|but|so) )?({_ASKS}|{_SUBJECTS}|{_FAMILY}|({_VERBS}) ({_SUBJECTS}|{_FAMILY})|because|cause|cos"
    r"|cuz|(just )?like|same as|as in|rhymes with|see|look|guess what)\b|and (now|then)\b|but\b"
)
# "Can I have a drink?" starts with a word that may be the one on the screen.
OPENS_A_SENTENCE = re.compile(rf"{_ASKS}|{_VERBS}|{_SUBJECTS}|my|and|but|then|let|lets|tell|bet|get|had|am")


def starts_an_aside(said: Sequence[str], at: int) -> bool:
    return bool(_ASIDE.match(" ".join(said[at : at + 3])))


def words_after(text: str, end: int) -> str:
    """From that character on, unless they are only such as "I think"."""
    rest = re.sub(r"^\W+", "", text[end:]).strip()
    return "" if {term.text for term in spoken_terms(rest)} <= HEDGES else rest
