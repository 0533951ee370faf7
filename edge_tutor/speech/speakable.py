"""Rewrites text as plain words. Piper drops signs, spells out capitals and names every symbol."""

import re

from num2words import num2words

from edge_tutor.english import number_name, plural
from edge_tutor.teaching.sums import with_signs_as_words

_SYMBOLS = {"=": " equals ", "<": " is less than ", ">": " is more than ", "&": " and ", "%": " percent "}
_FRACTION = re.compile(r"\b(\d{1,2})/([2-9]|1\d)\b")
_DIVIDED = re.compile(r"\N{DIVISION SIGN}|(?<=\d) / (?=\d)")
_BLANK = re.compile(r"_{2,}|(?<!\S)\?(?=\s*[-+=\N{MINUS SIGN}]|\s+\w)|(?<=[-+=])\?")
_TIME = re.compile(r"\b(\d{1,2}):(\d\d)\b")
_NUMERAL = re.compile(r"\d{1,3}(?:,\d{3}){1,2}\b|\d{1,9}")
_LETTER_A = re.compile(r"(?<=letter )a\b", re.I)
_SHOUTED = re.compile(r"\b[A-Z]{2,}\b")
_UNSPEAKABLE = re.compile(r"[^\w\s,.!?:;'-]|_")


def speakable(text: str) -> str:
    text = re.sub(r"\[\[.*?\]\]|</?[a-zA-Z][^<>]*>", " ", text.replace("\u2019", "'"))  # phonemes and tags
    text = with_signs_as_words(_BLANK.sub(" blank ", text))
    text = _FRACTION.sub(_fraction, _DIVIDED.sub(" divided by ", text))
    for symbol, word in _SYMBOLS.items():
        text = text.replace(symbol, word)
    text = re.sub(r"(?<=\d)\.(?=\d)", " point ", _TIME.sub(_time, text))
    text = _NUMERAL.sub(lambda numeral: f" {number_name(int(numeral[0].replace(',', '')))} ", text)
    text = _LETTER_A.sub("eigh", _SHOUTED.sub(lambda word: word[0].lower(), text))
    return re.sub(r" (?=[,.!?:;])", "", " ".join(_UNSPEAKABLE.sub(" ", text).split()))


def _time(time: re.Match[str]) -> str:
    hour, minutes = time[1], int(time[2])
    return f"{hour} o'clock" if minutes == 0 else f"{hour} {'oh ' if minutes < 10 else ''}{minutes}"


def _fraction(fraction: re.Match[str]) -> str:
    count, parts = int(fraction[1]), int(fraction[2])
    part = {2: "half", 4: "quarter"}.get(parts) or num2words(parts, to="ordinal")
    return f"{count} {plural(part, count)}"
