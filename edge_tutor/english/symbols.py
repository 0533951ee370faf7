"""The terms of an answer, with the signs that `terms` passes over put into words."""

import re
import unicodedata

from edge_tutor.english.quantities import Term, terms
from edge_tutor.english.text import unaccented, with_plain_apostrophes

_BEFORE = {"$": "dollars", "£": "pounds", "€": "euros"}  # written before a number, and said after it
_AFTER = _BEFORE | {"¢": "cents", "%": "percent", "°": "degrees", "&": "and"}
_DASHES = str.maketrans("\N{MINUS SIGN}\N{EN DASH}\N{FRACTION SLASH}", "--/")
_RESPELT = (
    (re.compile(r"(?<![a-z])([ap])\.m\b", re.IGNORECASE), r"\1m "),
    (re.compile(r"\bper cent\b", re.IGNORECASE), "percent "),
    (re.compile(r"\bo clock\b", re.IGNORECASE), "o'clock"),
    (re.compile(r"°(?=[CF]\b)"), " "),
)
_SIGN = re.compile(rf"[{''.join(_BEFORE)}] ?(?P<amount>\d[\d,]*(\.\d+)?|\.\d+)|[{''.join(_AFTER)}]")


def answer_terms(text: str) -> list[Term]:
    """For example, "$1.25" is "1.25 dollars", "7½" is "7 1/2", ".5" is "0.5" and "Zoë" is "zoe"."""
    text = with_plain_apostrophes(text).translate(_DASHES)
    for written, same_length in _RESPELT:
        text = written.sub(same_length, text)
    found: list[Term] = []
    for term in terms(text):
        if term.text.isdecimal() and re.fullmatch(r"[\s$£€]?\.", text[max(term.start - 2, 0) : term.start]):
            found[-1] = Term(f"0.{term.text}", term.start - 1, term.end)
        elif "FRACTION" in unicodedata.name(term.text[0], ""):
            found.append(term._replace(text=unicodedata.normalize("NFKD", term.text).translate(_DASHES)))
        else:
            found.append(term._replace(text=unaccented(term.text) or term.text))
    for sign in _SIGN.finditer(text):
        found.append(Term(_AFTER[sign[0][0]], sign.end() - 1, sign.end()))
    return sorted(found, key=lambda term: term.end)


def answer_words(text: str) -> list[str]:
    return [term.text for term in answer_terms(text) if term.text != ","]
