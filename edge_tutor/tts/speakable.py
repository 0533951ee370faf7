"""Rewrites text as plain words. Piper drops signs, spells out capitals and names every symbol."""

import re

from edge_tutor.english.numbers import number_name
from edge_tutor.english.quantities import fraction_name, time_name
from edge_tutor.teaching.sums import with_signs_as_words

_SYMBOLS = {"=": " equals ", "<": " is less than ", ">": " is more than ", "&": " and ", "%": " percent "}
_FRACTION = re.compile(r"\b(\d{1,2})/([2-9]|1\d)\b")
_DIVIDED = re.compile(r"\N{DIVISION SIGN}|(?<=\d) / (?=\d)")
_BLANK = re.compile(r"_{2,}|(?<!\S)\?(?=\s*[-+=\N{MINUS SIGN}]|\s+\w)|(?<=[-+=])\?")
_TIME = re.compile(r"\b(\d{1,2}):(\d\d)\b")
_NUMERAL = re.compile(r"\d{1,3}(?:,\d{3}){1,2}\b|\d{1,9}")
# Piper takes an A for the article whenever a word follows it. It names the other letters rightly.
_LETTER_A = re.compile(
    r"(?<=\b[Tt]he letter )a\b"
    r"|(?:(?<=[a-z] )|(?<=\b[A-Z] )|(?<=\b[A-Z], ))A\b(?!'| [A-Z][a-z])"  # inside a sentence, but no title
    r"|(?:\bA|(?<=[Ll]etter )a|(?<=[Ll]etters )a)"
    r"(?= (?:is|and|or|says|makes|comes|has|as|for|in|to|[B-Z])\b(?!-))"
)
_SHOUTED = re.compile(r"\b[A-Z]{2,}\b")
_UNSPEAKABLE = re.compile(r"[^\w\s,.!?:;'-]|_")


def speakable(text: str) -> str:
    text = re.sub(r"\[\[.*?\]\]|</?[a-zA-Z][^<>]*>", " ", text.replace("\u2019", "'"))  # phonemes and tags
    text = with_signs_as_words(_BLANK.sub(" blank ", text))
    text = _FRACTION.sub(lambda m: fraction_name(int(m[1]), int(m[2])), _DIVIDED.sub(" divided by ", text))
    for symbol, word in _SYMBOLS.items():
        text = text.replace(symbol, word)
    text = re.sub(r"(?<=\d)\.(?=\d)", " point ", _TIME.sub(lambda m: time_name(int(m[1]), int(m[2])), text))
    text = _NUMERAL.sub(lambda numeral: f" {number_name(int(numeral[0].replace(',', '')))} ", text)
    text = _SHOUTED.sub(lambda word: word[0].lower(), _LETTER_A.sub("eigh", text))
    return re.sub(r" (?=[,.!?:;])", "", " ".join(_UNSPEAKABLE.sub(" ", text).split()))
