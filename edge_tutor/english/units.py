"""The units that children measure and count in."""

from collections.abc import Collection
from typing import NamedTuple

from edge_tutor.english.text import plural

COUNT = "count"


class MeasuringUnit(NamedTuple):
    scale: str  # amounts can be compared only on one scale
    size: int  # in that scale's smallest unit


_SIZES = {
    COUNT: {
        "ones units": 1, "pair": 2, "tens": 10, "dozen": 12, "hundreds": 100, "thousands": 1000,
    },
    "dollars": {
        "cent c penny": 1, "nickel": 5, "dime": 10, "quarter": 25, "dollar buck": 100,
    },
    "sterling": {"pence p penny pee": 1, "pound quid": 100},
    "euros": {"cent c": 1, "euro": 100},
    "time": {
        "second sec": 1, "minute min": 60, "hour hr h": 3600, "day": 86_400, "week": 604_800,
        "fortnight": 1_209_600,
    },
    "calendar": {"month": 1, "year": 12, "decade": 120, "century": 1200},
    "metres": {
        "millimetre millimeter mm": 1, "centimetre centimeter cm": 10, "metre meter m": 1000,
        "kilometre kilometer km": 1_000_000,
    },
    "inches": {"inch": 1, "foot ft": 12, "yard yd": 36, "mile": 63_360},
    "grams": {"milligram mg": 1, "gram gramme g": 1000, "kilogram kilogramme kilo kg": 10**6, "tonne": 10**9},
    "ounces": {"ounce oz": 1, "pound lb": 16, "ton": 32_000},
    "litres": {"millilitre milliliter ml": 1, "litre liter l": 1000},
    "cups": {"cup": 1, "pint": 2, "quart": 4, "gallon": 16},
    "degrees": {"degree celsius c": 1},
    "percent": {"percent": 1},
}  # fmt: skip
_NAMED: dict[str, list[MeasuringUnit]] = {}
for _scale, _units in _SIZES.items():
    for _names, _size in _units.items():
        for _name in _names.split():
            for _form in {_name, _name if len(_name) == 1 or _name.endswith("s") else plural(_name)}:
                _NAMED.setdefault(_form, []).append(MeasuringUnit(_scale, _size))

UNIT_NAMES = frozenset(_NAMED)
ONES, TENS, HUNDREDS = (MeasuringUnit(COUNT, size) for size in (1, 10, 100))
# What a bare number after each is in: "a dollar twenty five", "three tens and four", "four foot six".
SMALLER = {
    _NAMED[larger][0]: _NAMED[smaller][0]
    for larger, smaller in (
        ("dollar", "cent"), ("quid", "pence"), ("hour", "minute"), ("minute", "second"), ("metre", "cm"),
        ("foot", "inch"), ("tens", "ones"),
    )
} | {MeasuringUnit("euros", 100): MeasuringUnit("euros", 1)}  # fmt: skip


def units_named(word: str) -> list[MeasuringUnit]:
    """A pound may be money or weight."""
    return _NAMED.get(word, [])


def unit_named(word: str, scales: Collection[str]) -> MeasuringUnit | None:
    """On one of these scales if it can be. A quarter is a coin only where dollars are spoken of."""
    units = [] if word.startswith("quarter") and "dollars" not in scales else units_named(word)
    return min(units, key=lambda unit: unit.scale not in scales, default=None)
