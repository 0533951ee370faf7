# ruff: noqa: RUF001  (the phonetic alphabet)
"""For each kind of sound: the syllables that a voice can say it in, and what it should be like once cut out.

Asked for a consonant alone, a Piper voice adds a vowel. It does better inside a syllable.
"""

import re
from typing import NamedTuple

from edge_tutor.english.speech_sounds import SOUNDS
from edge_tutor.tts.interface import Hold


class Carrier(NamedTuple):
    before: str
    after: str
    hold: Hold = Hold()


class Manner(NamedTuple):
    carriers: tuple[Carrier, ...]
    seconds: tuple[float, float]  # the least and the most
    voiced: tuple[float, float]  # the least and the most share of that time
    loudness: float
    run_on_s: float = 0  # into the vowel, for a sound that cannot be heard without any
    drift_db: float = 0  # the most, for a sound that is held steady
    is_noise: bool = False


def _before_a_vowel(*holds: Hold) -> tuple[Carrier, ...]:
    return tuple(Carrier(before, "ˈʌ.", hold) for hold in holds for before in ("ɐ ", ""))


_HELD = (*_before_a_vowel(Hold(0, 0.35), Hold(0.3, 0)), Carrier("ˈʌ", ".", Hold(0, 0.3)))
_BRIEFLY_HELD = (*_before_a_vowel(Hold(0.1, 0.1)), Carrier("ˈiː", "iː.", Hold(0.1, 0.1)))
_STOPPED = _before_a_vowel(Hold(), Hold(0.05, 0.03))
_CLOSED = tuple(Carrier("", f"{after}.", Hold(0.1, 0)) for after in ("t", "p", "d", "s", "lɪfənt"))
_OPEN = tuple(Carrier(before, after, Hold(0.08, 0.05)) for before in ("", "ɐ ʔ") for after in (".", ","))

HISS = Manner(_HELD, (0.2, 0.6), (0, 0.2), 0.04, drift_db=6, is_noise=True)
BREATH = Manner(_BRIEFLY_HELD[:2], (0.1, 0.3), (0, 0.2), 0.03, drift_db=6, is_noise=True)
HUM = Manner(_HELD + _BRIEFLY_HELD, (0.14, 0.6), (0.7, 1), 0.1, drift_db=6)
LIQUID = HUM._replace(carriers=_BRIEFLY_HELD, drift_db=9)  # held for long, it comes out twice
BUZZ = Manner(_HELD + _BRIEFLY_HELD, (0.14, 0.6), (0.5, 1), 0.06, drift_db=6)
PUFF = Manner((*_STOPPED, Carrier("ˈɒ", ".")), (0.05, 0.3), (0, 0.35), 0.06)
STOP = Manner(_STOPPED, (0.06, 0.18), (0.2, 1), 0.1, 0.04)
GLIDE = Manner(_before_a_vowel(Hold(0.05, 0.08), Hold(0.12, 0)), (0.12, 0.3), (0.4, 1), 0.1, 0.03)
SHORT_VOWEL = Manner((*_CLOSED, Carrier("ɐ ʔ", "t.", Hold(0.08, 0.04))), (0.14, 0.4), (0.6, 1), 0.13)
LONG_VOWEL = Manner(_OPEN, (0.2, 0.6), (0.6, 1), 0.13)

_CONSONANTS = {
    HISS: "s f sh:ʃ th:θ",
    BREATH: "h",
    HUM: "m n r:ɹ ng:ŋ",
    LIQUID: "l",
    BUZZ: "v z dh:ð",
    PUFF: "p t k ch:tʃ x:ks",
    STOP: "b d g:ɡ j:dʒ",
    GLIDE: "w y:j qu:kw",
}
_SPELT = {
    entry.split(":")[0]: (manner, entry.split(":")[-1])
    for manner, entries in _CONSONANTS.items()
    for entry in entries.split()
}
_VOWEL = "[ˈˌ]?[aæɐɑɒeɛəɚɜiɪᵻoɔuʊʌ]+ː?"

# What each must not be taken for: the sounds that are unlike all others, and then its own neighbours.
_LANDMARKS = ("a", "ee", "m", "s")
_NEIGHBOURS = """a: e ai o, e: i ai, i: e igh ai, o: oa oo, u: yoo i oo, uu: i, ai: igh oi,
    aw: or, ee: ai oo, igh: ai oi, oa: oo ow, oo: oa, ow: oa igh, oi: oa igh,
    s: sh f, sh: f, f: sh, th: sh, h: sh, l: r, r: l, w: y, y: w,
    ch: t, t: p, p: t, k: t, b: j, d: j, g: j, j: b"""
_RIVALS = {name: rivals.split() for name, rivals in re.findall(r"(\w+):([\w ]+)", _NEIGHBOURS)}
_TOO_ALIKE = {"n": "m", "ng": "m", "z": "s", "x": "s", "y": "ee"}  # for this measure to tell apart


def manner_of(sound: str) -> Manner:
    if sound in _SPELT:
        return _SPELT[sound][0]
    return SHORT_VOWEL if sound in ("a", "e", "i", "o", "u", "uu", "aw") else LONG_VOWEL


def rivals_of(sound: str) -> list[str]:
    rivals = (*_LANDMARKS, *_RIVALS.get(sound, ()))
    return [each for each in rivals if each not in (sound, _TOO_ALIKE.get(sound))]


def found_in(phonemes: str, sound: str) -> re.Match[str] | None:
    """The sound in one of its anchors. Vowels are taken as they come, as each accent has its own."""
    if sound in _SPELT:
        return re.search(_SPELT[sound][1], phonemes)
    if sound == "er":
        return re.search("[əɚ]$", phonemes)
    if SOUNDS[sound].phones.endswith(" R"):
        return re.search(f"{_VOWEL}ɹ?$", phonemes)
    return re.search(f"j?{_VOWEL}" if sound == "yoo" else _VOWEL, phonemes)


def stressed(phonemes: str, sound: str) -> str:
    """With the stress that a sound has when said alone."""
    if sound == "er":
        return "ˈɜː"
    return phonemes if sound in _SPELT or "ˈ" in phonemes else f"ˈ{phonemes.lstrip('ˌ')}"
