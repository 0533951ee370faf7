"""The one way in which the listener is taught to write, so that no chance is split between spellings.

Numbers to nine are words and the rest are numerals. Only a finished turn ends in a stop.
"""

import re
from collections.abc import Sequence
from functools import cache

from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer

from edge_tutor.english.numbers import number_name, numbers_among
from edge_tutor.english.phonemes import STOPS
from edge_tutor.english.text import capitalised
from edge_tutor.models.catalogue import catalogue

_ASKS = re.compile(
    r"(what|whats|where|who|why|how|which|is|are|can|could|do|does|did|will|would|was|shall|should|may)"
    r"('s)? (?!not\b|a\b)"
)
_SPELT = """
AE:aah EH:eh IH:ih AA:ah AH:uh AO:aw AW:ow AY:eye ER:er EY:ay IY:ee OW:oh OY:oy UH:ooh UW:oo HH:hhh
SH:shh ZH:zhh TH:thh DH:thh NG:nng JH:j K+W:kw K+S:ks Y+UW:you IH+R:ear EH+R:air AA+R:are AO+R:or
"""
_SOUND_SPELLINGS = dict(pair.split(":") for pair in _SPELT.split())


@cache
def vocabulary() -> Tokenizer:
    entry = catalogue()["whisper-base"]
    return Tokenizer.from_file(hf_hub_download(entry.source, "tokenizer.json", revision=entry.revision))


def tokens_of(text: str) -> list[int]:
    return list(vocabulary().encode(f" {text}", add_special_tokens=False).ids) if text else []


def as_written(said: str, *, is_finished: bool = True) -> str:
    """Of lower-case words with no punctuation, as corpora give them."""
    words = said.split()
    items = _with_numerals(words)
    is_a_list = all(len(item) == 1 or item.isdecimal() or numbers_among([item]) for item in items)
    text = ", ".join(item.upper() if len(item) == 1 else item for item in items)
    if not is_a_list:
        text = " ".join(map(_cased, items))
    return capitalised(text) + ("" if not is_finished else "?" if _ASKS.match(said) else ".")


def tidied(text: str) -> str:
    """Of text that has its own capitals and punctuation."""
    text = re.sub(r"[\"“”*]", "", text.replace("!", ".").replace(";", ","))
    text = re.sub(r"\b\d\b(?![:/])", lambda digit: number_name(int(digit[0])), text)
    return capitalised(re.sub(r"[A-Za-z][A-Za-z' -]*[A-Za-z]", lambda run: _numerals_in(run[0]), text))


def sound_spelling(phonemes: Sequence[str]) -> str:
    """A lone sound, as a teacher would write it: "sss", "ih", "k" or "kuh"."""
    first, *vowel = phonemes
    if vowel and vowel != ["AH"]:
        return _SOUND_SPELLINGS["+".join(phonemes)]
    if vowel:
        return f"{_SOUND_SPELLINGS.get(first, first.lower())[: 1 if first == 'HH' else 2]}uh"
    return _SOUND_SPELLINGS.get(first, first.lower() * (1 if first in STOPS else 3))


def _numerals_in(run: str) -> str:
    return " ".join(_with_numerals(re.sub(r"(?<=ty)-", " ", run).split()))


def _with_numerals(words: Sequence[str]) -> list[str]:
    items = list(words)
    for number in reversed(numbers_among([word.lower() for word in words])):
        if number.value >= 10 and words[number.start].lower() != "hundred":
            items[number.start : number.end] = [str(number.value)]
    return items


def _cased(word: str) -> str:
    """Whisper's vocabulary is in order of frequency, so it knows which words are usually names."""
    stem = word.split("'")[0]
    if len(stem) == 1 and stem != "a":
        return capitalised(word)
    lower, upper = tokens_of(stem), tokens_of(capitalised(stem))
    is_a_name = len(stem) > 2 and len(upper) < len(lower) and len(lower) > 1
    return capitalised(word) if is_a_name else word
