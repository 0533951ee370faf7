"""Spoken arithmetic, rewritten with numerals and signs so that a small grammar can read it."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise
from typing import Literal, Self, cast

from edge_tutor.english.numbers import number_name, numbers_among
from edge_tutor.english.quantities import terms
from edge_tutor.english.text import plural

Sign = Literal["+", "-", "x", "/"]

SPOKEN: dict[Sign, str] = {"+": "plus", "-": "take away", "x": "times", "/": "divided by"}
SHOWN: dict[Sign, str] = {
    "+": "+",
    "-": "\N{MINUS SIGN}",
    "x": "\N{MULTIPLICATION SIGN}",
    "/": "\N{DIVISION SIGN}",
}
EXPRESSION = r"\d+(?: [-+x/] \d+)+"

_MOST_TERMS = 120  # the end of a long turn
_HESITATIONS = frozenset({"um", "umm", "uh", "uhh", "er", "erm", "hmm", "like", "just"})
_PLACES = {"hundreds": 100, "tens": 10, "ten": 10, "ones": 1}
_GROUPS_OF = {plural(number_name(size)): size for size in (*range(2, 13), 20, 50)} | {"ones": 1}

# What a number counts, as in "8 red apples and 2 more". A word that the grammar needs is never one.
_NOUN = (
    r"(?: (?!(?:and|plus|add|added|minus|take|takeaway|took|subtract|times|x|multiplied|divided|shared|by|of"
    r"|is|are|was|be|equals?|makes?|gives?|gets?|leaves|thats|its|that|it|so|then|but|or|not|isnt|no|more"
    r"|less|fewer|from|to|into|in|i|you|my|he|she|they|we|because|cause|cos|needs?|goes|off|away|than|back)\b)"
    r"[a-z]+){0,2}"
)
_THE = r"(?: (?:the|a|another|other|that|those|last|extra))*"
_SIGNS = {
    "x": "times|x|multiplied by|timesed by|(?:groups?|lots?|sets?|rows?) of",
    "/": "divided (?:by|between|into)|divide by|shared (?:by|between|among)",
    "-": "(?:(?:and )?(?:then )?(?:i |you )?)(?:minus|(?:take|took)(?: away| off)?|takeaway|subtract"
    "|(?:count|go|jump|hop) back)",
    "+": "(?:(?:and )?(?:then )?(?:i |you )?)(?:plus|add(?:ed)?(?: on| to)?|count on)|and(?: then)?",
}
_IS = (
    r"(?:, )?(?:and |so |then |which |well )*(?:that |it |they |together |altogether )?"
    r"(?:is|are|was|equals?|makes?|made|gives?|gets?|leaves|thats|its|(?:would|will|must|might) be|comes to"
    r"|(?:i|you|we) (?:get|got|have))(?: equal| you| me| us| up| down| to| only| now"
    r"| going to be| gonna be| probably| maybe| definitely| i think| ,)*"
)


def _difference(found: re.Match[str]) -> str:
    smaller, larger = sorted(map(int, found.groups()))
    return f"{larger} - {smaller}"


def _with_its_result(found: re.Match[str]) -> str:
    """As in "eight and five, thirteen". One of its own numbers again is only a fresh start."""
    return found[0] if found[3] in (found[1], found[2]) else re.sub(r"(?: ,)? (\d+)$", r" = \1", found[0])


# In order. Each puts one way of saying a sum into the form "8 + 2".
_REWRITES: tuple[tuple[str, str | Callable[[re.Match[str]], str]], ...] = (
    (r"\b(?:double|doubles|twice)(?: of| the)? (\d+)", r"\1 + \1"),
    (r"\bproduct of (\d+) and (\d+)", r"\1 x \2"),
    (r"\b(?:difference|gap) between (\d+) and (\d+)", _difference),
    (r"(\d+) doubled\b", r"\1 + \1"),
    (r"\bhalf(?: of)?(?: the)? (\d+)", r"\1 / 2"),
    (r"(^|, |so |but )is (\d+(?: [a-z ]{1,12} \d+)?) (?=(?:more|less|fewer) than)", r"\1\2 is "),
    (r"\b1 more (\d+)\b", r"\1 more"),  # "one more eight" adds eight
    (r"\b\d+ (?:more|less|fewer) (?:row|group|lot|jump|stick|bag|box|pile)(?:e?s)?\b", "#"),
    (r"(\d+) more than (\d+)", r"\2 + \1"),
    (r"(\d+) (?:less|fewer) than (\d+)", r"\2 - \1"),
    (
        rf"\b(?:take|took|taking|subtract)(?: away)?{_THE} (\d+){_NOUN}(?: away)? (?:from|off(?: of)?)"
        rf"{_THE} (\d+)",
        r"\2 - \1",
    ),
    (rf"\b(?:add|added|adding|put){_THE} (\d+){_NOUN} (?:on )?(?:to|onto|with){_THE} (\d+)", r"\2 + \1"),
    (r"(\d+) needs? (\d+)(?: more)? (?:to (?:make|get to|be|reach)|for) (\d+)", r"\1 + \2 is \3"),
    (r"(\d+) goes into (\d+) (\d+) times", r"\2 / \1 is \3"),
    (r"\bfrom (\d+) (?:up )?to (\d+)(?= ,? ?(?:is|its|thats) \d)", r"\2 - \1"),
    (
        rf"\b(?:split|splitting|break|broke|breaking|cut|partition)(?: up)?{_THE} (\d+)(?: up| apart)?"
        rf" (?:into|in|to|as){_THE} (?=\d+ and)",
        r"\1 is ",
    ),
    (
        r"(\d+) (?:splits|breaks|can be split|can be|is made of|is made up of)(?: into)? (?=\d+ and)",
        r"\1 is ",
    ),
    *((rf"(?<=\d){_NOUN}(?: ,)? (?:{words}){_THE} (?=\d)", f" {sign} ") for sign, words in _SIGNS.items()),
    (r"(?<=\+ )(\d+) (less|fewer)\b", r"- \1"),
    (r"\+ -", "-"),
    (r"(?<=\d)(?: ,)?(?: and)?(?: then)? (\d+) more\b", r" + \1"),
    (r"(?<=\d)(?: ,)?(?: and)?(?: then)? (\d+) less\b", r" - \1"),
    (r"(?<=[-+] )(\d+) (?:more|away|off|left over)\b(?! than)", r"\1"),
    (r"\b(?:add|plus)(?: on)?(?: the| another| other)* (\d+)(?: more)?", r"+ \1"),
    (r"\b(?:minus|take away|take off)(?: the| another| other)* (\d+)(?: more)?", r"- \1"),
    (r"(?<![-+x/] )\b(\d+) more\b(?! than)", r"+ \1"),
    (rf"(?<=\d){_NOUN} (?:is|are)(?: the)? same as (?=\d)", " == "),
    (rf"(?<=\d){_NOUN} {_IS} (?=\d)", " = "),
    (r"(\d+) [-+x/] (\d+)(?: ,)? (\d+)(?!\d| \d| [-+x/,] \d| =)", _with_its_result),
    (r"= \d+(?: ,| no| wait| i mean| sorry| actually| oops)*(?<!,)(?<!\d)(?: ,| its| it is)* (?=\d)", "= "),
    (rf"\bdont think(?: that)? {EXPRESSION} = \d+", "#"),
    (r"(\d+(?:(?: ,)? \d+){2}) = (?=\d)", r"\1 so "),
    (r"(= \d+) = (?=\d+(?!\d| left| more| to go))", r"\1 so "),
)


@dataclass(frozen=True)
class Expression:
    numbers: tuple[int, ...]
    signs: tuple[Sign, ...] = ()

    @classmethod
    def parse(cls, text: str) -> Self:
        """From the form "8 + 2"."""
        parts = text.split()
        return cls(tuple(map(int, parts[::2])), cast(tuple[Sign, ...], tuple(parts[1::2])))

    @property
    def value(self) -> int | None:
        """None unless it is a whole number, of zero or more."""
        parts = [Fraction(self.numbers[0])]
        for sign, number in zip(self.signs, self.numbers[1:], strict=True):
            if sign == "/" and not number:
                return None
            if sign in "+-":
                parts.append(Fraction(number if sign == "+" else -number))
            else:
                parts[-1] *= Fraction(number) if sign == "x" else Fraction(1, number)
        total = sum(parts, Fraction())
        return int(total) if total.denominator == 1 and total >= 0 else None

    @property
    def spoken(self) -> str:
        rest = (f" {SPOKEN[s]} {number_name(n)}" for s, n in zip(self.signs, self.numbers[1:], strict=True))
        return number_name(self.numbers[0]) + "".join(rest)

    def __str__(self) -> str:
        rest = (f" {SHOWN[s]} {n}" for s, n in zip(self.signs, self.numbers[1:], strict=True))
        return str(self.numbers[0]) + "".join(rest)


def _with_places_as_numbers(said: list[str]) -> list[str]:
    """In "three tens take away two tens is one ten", nothing is being multiplied."""
    places = [
        (at, numbers_among([count])[0].value * _PLACES[place])
        for at, (count, place) in enumerate(pairwise(said))
        if place in _PLACES and numbers_among([count]) and (place != "ten" or count in ("one", "1"))
    ]
    for at, value in reversed(places) if len(places) > 1 else ():
        said = [*said[:at], str(value), *said[at + 2 :]]
    return said


def _is_a_pronoun(said: list[str], start: int, end: int) -> bool:
    """A child who counts says "and the last one is five", but one who adds says "and the last one"."""
    pointing, is_named = said[start - 1 : start], said[end : end + 1] == ["is"]
    last_three = [number.value for number in numbers_among(said[:start])][-3:]
    is_counting = len(last_three) == 3 and last_three == list(range(last_three[0], last_three[0] + 3))
    is_counted = is_named and is_counting and pointing in (["other"], ["last"], ["next"])
    return said[start:end] == ["one"] and (pointing in (["this"], ["that"]) or is_counted)


def in_symbols(text: str) -> str:
    """For example, "I know eight and two make ten" is "i know 8 + 2 = 10"."""
    text = text.replace("\N{DIVISION SIGN}", " divided by ").replace("\N{MINUS SIGN}", " minus ")
    said = [term.text for term in terms(text)[-_MOST_TERMS:] if term.text not in _HESITATIONS]
    said = _with_places_as_numbers(said)
    for number in reversed(numbers_among(said)):
        is_a_pronoun = _is_a_pronoun(said, number.start, number.end)
        size = _GROUPS_OF.get(said[number.end]) if number.end < len(said) else None
        start = number.start - (said[number.start - 1 : number.start + 1] == ["a", "hundred"])
        if size:  # "five fours"
            said[number.start : number.end + 1] = [f"{number.value} x {size}"]
        elif not is_a_pronoun:
            said[start : number.end] = [str(number.value)]
    # Whatever else has digits in it, such as "3:30" or a numeral too long to name, is no whole number.
    line = " ".join("#" if re.search(r"\d{7}|\d[^\d ]|[^\d ]\d", term) else term for term in said)
    line = re.sub(",( ,)+", ",", line)  # a hesitation leaves one on each side
    for pattern, replacement in _REWRITES:
        line = re.sub(pattern, replacement, line)
    return line
