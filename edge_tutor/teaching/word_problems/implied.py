"""Numbers that a story leaves to the child's own knowledge, such as the days in a week."""

from collections.abc import Iterator, Sequence

from edge_tutor.teaching.word_problems.clauses import Clause
from edge_tutor.teaching.word_problems.givens import Given, GivenRole
from edge_tutor.teaching.word_problems.nouns import stem

_HOW_MANY = {  # of the things that are named first, each of the others has this many
    "days": {"week": 7},
    "hours": {"day": 24},
    "minutes": {"hour": 60},
    "seconds": {"minute": 60},
    "months": {"year": 12},
    "cents": {"dollar": 100, "quarter": 25, "dime": 10, "nickel": 5},
    "pence": {"pound": 100},
    "inches": {"foot": 12},
    "feet": {"yard": 3},
    "centimetres": {"metre": 100},
    "fingers": {"hand": 5},
    "wheels": {"bike": 2, "bicycle": 2, "tricycle": 3, "car": 4},
    "sides": {"triangle": 3, "square": 4, "rectangle": 4, "pentagon": 5, "hexagon": 6},
    "legs": {
        **dict.fromkeys(("bird", "chicken", "duck", "hen"), 2),
        **dict.fromkeys(("cat", "cow", "dog", "goat", "horse", "pig", "sheep"), 4),
        **dict.fromkeys(("ant", "bee", "beetle", "insect"), 6),
        "spider": 8,
    },
    "": {"pair": 2, "dozen": 12},
}
_WELL_KNOWN = {(26, "letters"), (52, "weeks"), (52, "cards"), (365, "days"), (30, "days"), (31, "days")}
_MONEY = ("money", "worth", "change")  # these ask for cents without the word


def implied_in(clauses: Sequence[Clause], givens: Sequence[Given]) -> Iterator[Given]:
    """Only where the story names both the whole and its parts, and does not give the number itself."""
    stems = {stem(word) for clause in clauses for word in clause.said}
    stems |= {stem("cents")} if any(clause.has(*_MONEY) for clause in clauses) else set()
    for parts, wholes in _HOW_MANY.items():
        if parts and stem(parts) not in stems:
            continue
        for whole, count in wholes.items():
            is_given = any(each.value == count and each.unit in (stem(parts), "") for each in givens)
            if stem(whole) in stems and not (is_given and parts):
                yield from _first_mention(clauses, whole, parts, count)


def is_common_knowledge(given: Given) -> bool:
    """So it would be false with another number."""
    counts = _HOW_MANY.get(given.noun, {}).values() if given.noun else ()
    return given.value in counts or (given.value, given.noun) in _WELL_KNOWN


def _first_mention(clauses: Sequence[Clause], whole: str, parts: str, count: int) -> Iterator[Given]:
    article = "An" if whole[0] in "aeiou" or whole == "hour" else "A"
    verb = "has" if parts in ("fingers", "wheels", "sides", "legs") else "is"
    fact = f"{article} {whole} {verb} {count} {parts}".strip() + "."
    for clause in clauses:
        for at, token in enumerate(clause.tokens):
            if stem(token.text) != stem(whole):
                continue
            before, after = clause.said[max(0, at - 1) : at], clause.said[at + 1 : at + 2]
            is_one = "1" in after or not {"a", "an", "one", "1"}.isdisjoint(before)
            if not (is_one and whole == "dozen"):  # "a dozen" is a given of its own
                role: GivenRole = "amount" if is_one else "each"
                yield Given(
                    count, clause, token.start, token.end, parts, parts, role, True, fact, stem(whole)
                )
            return
