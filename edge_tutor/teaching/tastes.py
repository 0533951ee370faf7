"""What a child likes and dislikes, from their own talk. Only a thing with a picture can be of use."""

import re
from typing import NamedTuple

from edge_tutor.english.text import words
from edge_tutor.teaching.pictures import picture_name, thing_to_count

_A_NAME = re.compile(r"(?<=called )\w+|(?<=[a-z,] )[A-Z][a-z]+")  # such as Rose or Teddy
_CLAUSES = re.compile(r"\b(?:but|because|cos|than)\b|\b(?:and|so)\b(?= (?:i|we|my|they|it|he|she)\b)")
_FILLER = r"(?:\w+ly|just|do|did|don't|didn't|not|never|so|still|also|used to|would) "
# "Like" is a liking only after "I": "it looks like a duck" and "my friend likes ducks" are not.
_WARM = re.compile(
    rf"\b(?:i|we|i'd) (?:{_FILLER})*(?:like|love|adore|enjoy|want|wish)\b"
    r"|\b(?:can we|let's) (?:count|do|have)\b"
    r"|\b(?:favou?rites?|best|better|cool|cute|amazing|awesome|brilliant|yummy|pet|is called|'s name)\b"
)
_COLD = re.compile(
    r"\b(?:hate|scared|scary|afraid|frighten\w+|yuck\w*|horrible|disgusting|gross|creepy|nasty|no more)\b"
)
_DENIED = re.compile(r"\b(?:not|never|\w+n't|used to)\b")
_SOMEONE_ELSES = re.compile(r"\b(?:his|her|their|your|likes|loves|hates|thinks|says|wants)\b")
_PAINFUL = re.compile(r"\b(?:died|dead|killed|ran away|run over|poorly|bit me|stung me|allergic)\b")
# These have pictures, but a child at work means something else by them.
_SELDOM_THE_THING = frozenset(
    words(
        "can saw watch fly light letter note drop tie hand thumb foot leg ear eye nose lip tooth counter bed"
    )
)


class Tastes(NamedTuple):
    likes: tuple[str, ...] = ()
    dislikes: tuple[str, ...] = ()


def tastes_in(remark: str) -> Tastes:
    """A thing that is only mentioned is neither. One that has brought grief is best left out of sums."""
    said = " ".join(words(_A_NAME.sub("", remark)))
    if not (things := _things_in(said)) or _PAINFUL.search(said):
        return Tastes(dislikes=things)
    likes: tuple[str, ...] = ()
    dislikes: tuple[str, ...] = ()
    for clause in _CLAUSES.split(said):
        if _SOMEONE_ELSES.search(clause):
            continue
        is_denied = bool(_DENIED.search(clause))
        if _COLD.search(clause):
            dislikes += () if is_denied else _things_in(clause)
        elif _WARM.search(clause) and is_denied:
            dislikes += _things_in(clause)
        elif _WARM.search(clause):
            likes += _things_in(clause)
    return Tastes(likes, dislikes)


def _things_in(clause: str) -> tuple[str, ...]:
    pictured = (word for word in clause.replace("'s", "").split() if picture_name(word))
    return tuple(
        thing for word in pictured if (thing := thing_to_count(word)) and thing not in _SELDOM_THE_THING
    )
