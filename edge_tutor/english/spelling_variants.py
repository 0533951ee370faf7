"""One form for the ways in which a word is written, and whether a made-up spelling sounds like a word."""

import re
from functools import lru_cache

from edge_tutor.english.numbers import ordinal_name, ordinals_among
from edge_tutor.english.pronunciation import pronunciations
from edge_tutor.english.quantities import spelt

_VARIANTS = {
    "pyjamas": "pajamas", "grey": "gray", "mum": "mom", "mummy": "mommy", "aeroplane": "airplane",
    "doughnut": "donut", "tyre": "tire", "cosy": "cozy", "plough": "plow", "moustache": "mustache",
    "jewellery": "jewelry", "mould": "mold", "yoghurt": "yogurt", "aluminium": "aluminum", "maths": "math",
    "programme": "program", "kerb": "curb", "cheque": "check", "draught": "draft", "storey": "story",
    "omelette": "omelet", "axe": "ax", "woollen": "woolen", "ladybird": "ladybug", "okay": "ok",
    "practise": "practice", "defence": "defense", "licence": "license", "sulphur": "sulfur",
    "mr": "mister", "mrs": "missus", "missis": "missus", "dr": "doctor", "mt": "mount", "till": "until",
    "gaol": "jail",
}  # fmt: skip
_ENDINGS = (
    (re.compile(r"(?<=\w{3})our(?=(s|ed|ing|ful|ite|ites|less|hood|able|y)?$)"), "or"),
    (re.compile(r"(?<=\w\w[tb])re(?=s?$)"), "er"),
    (re.compile(r"(?<=\w{4})is(?=(e|es|ed|ing)$)"), "iz"),
    (re.compile(r"(?<=\w{3}e)ll(?=(ed|ing|er|ers|ous)$)"), "l"),
)
_SPELT_AS = {
    "AA": "o|a|ah", "AE": "a", "AH": "u|o", "AO": "o|or|aw|au|oo|a|oa", "AW": "ow|ou", "AY": "i|y|ie|igh",
    "EH": "e|ea|ai", "ER": "[eiu]r+|or|ear", "EY": "a|ai|ay|ey", "IH": "i|y", "IY": "e|ee|ea|y|ie|ey",
    "OW": "o|oa|ow|oe", "OY": "oi|oy", "UH": "u|oo", "UW": "oo|u|ew|ue", "CH": "t?ch", "DH": "th",
    "F": "f+|ph", "HH": "h", "JH": "j|d?g", "K": "[ck]+|q", "NG": "ng?", "S": "s+|c", "SH": "sh",
    "W": "wh?|u", "Y": "y?", "Z": "z+|s", "ZH": "s|zh", "R": "w?r+", "N": "k?n+", "TH": "th",
}  # fmt: skip
_SHORTEST_TO_GUESS_AT = 3
_LONGEST_WORD = 24


def one_spelling(term: str) -> str:
    """For comparing only: "colour" and "color" give the same, and so do "3rd" and "third"."""
    if term[0].isdecimal():
        ordinals = ordinals_among([term])
        return ordinal_name(ordinals[0].value) if ordinals else spelt(term)
    if term in _VARIANTS:
        return _VARIANTS[term]
    if term.removesuffix("s") in _VARIANTS:
        return f"{_VARIANTS[term[:-1]]}s"
    for pattern, replacement in _ENDINGS:
        term = pattern.sub(replacement, term)
    return term


def is_spelt_by_sound(written: str, word: str) -> bool:
    """As "elefunt" is. A real word is never a try at another, so "cot" is not "cat"."""
    if not _SHORTEST_TO_GUESS_AT <= len(written) <= _LONGEST_WORD:
        return False
    return any(way.fullmatch(written) for way in _ways_to_spell(word)) and not pronunciations(written)


@lru_cache(256)
def _ways_to_spell(word: str) -> list[re.Pattern[str]]:
    def letters(sound: str) -> str:
        if sound.endswith("0"):  # an unstressed vowel could be any, or none
            return "[aeiou]?r+|a" if sound == "ER0" else "[aeiouy]{0,2}"
        return _SPELT_AS.get(sound.rstrip("12"), f"{sound.lower()}+")

    return [re.compile("".join(f"(?:{letters(s)})" for s in way) + "e?") for way in pronunciations(word)]
