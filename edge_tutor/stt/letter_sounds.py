"""Judges the sound that a child makes for a letter."""

import re
from collections.abc import Sequence

from edge_tutor.english import phrasing
from edge_tutor.english.letter_names import LETTER_NAMES
from edge_tutor.english.speech_sounds import SOUNDS
from edge_tutor.english.text import words
from edge_tutor.stt.interface import LoneSound, Scorer
from edge_tutor.stt.lone_sounds import letter_name
from edge_tutor.stt.reading_result import Reading
from edge_tutor.teaching.question import Question

_PASSES = 0.1  # the right sound's chance
_RULED_OUT = 0.01
_NAMED = 0.6  # another's chance, for the tutor to say that it heard that one
_MOST_WORDS = 3
# A lisp, a young child's r and th, and vowels that accents merge. Not /t/ for th, which splits the team.
_ALSO_FOR = {
    "s": ("th",),
    "z": ("dh",),
    "r": ("w", "er"),
    "th": ("f",),
    "dh": ("v",),
    "o": ("aw",),
    "aw": ("o",),
}
_ALSO_FOR |= {"uu": ("oo",), "er": ("r",), "ar": ("o",), "or": ("aw",)}
_AROUND_A_SOUND = phrasing.AROUND_AN_ANSWER - {"a", "i", "o"} | {"says", "sound", "makes", "goes"}
_ALSO_WORDS = ("are", "you", "eye", "oh", "or", "ear", "air", "a", "i")
_AS_IN = re.compile(r" (like|as in|for) \w.*")
_SPELT = {"ah": ("a", "o"), "aah": ("a", "o"), "eh": ("e",), "ih": ("i",), "uh": ("u",), "c": ("k",)}
_SPELT |= {"kw": ("qu",), "ks": ("x",), "ay": ("ai",), "oh": ("oa",), "eye": ("igh",), "oy": ("oi",)}
_SPELT |= {"ooh": ("oo", "uu"), "are": ("ar",), "ur": ("er",), "ir": ("er",), "you": ("yoo",)}


def sound_in(text: str, question: Question, score: Scorer | None) -> Reading | None:
    """None if it was no try at a sound. `said_instead` is a name in `SOUNDS`, or a letter's name."""
    said = words(_AS_IN.sub("", text.lower()))
    means_something = not phrasing.MEANS_SOMETHING.isdisjoint(said)  # "uh" may pass, but is never wrong
    if score and len(set(said)) <= _MOST_WORDS:
        scores = score(LoneSound())
        if scores.evidence == "clear":
            chances, right = scores.chances, _right_sounds(question)
            if (chance := sum(chances[name] for name in right)) >= _PASSES:
                return _as_right(right[max(right, key=chances.__getitem__)], question)
            if means_something:
                return None
            best = max(chances, key=chances.__getitem__)
            if chance >= _RULED_OUT or chances[best] < _NAMED:
                return Reading(is_unclear=True)
            return Reading(misread=(0,), said_instead=best)
    if not (spelt := _spelt_sounds(said, question)):
        return None
    if found := [sound for heard, sound in _right_sounds(question).items() if heard in spelt]:
        # A recogniser writes "M" for the letter's name too, so only a typed one is taken for its sound.
        is_only_the_letter = score and len(said[-1]) == 1
        return Reading(is_unclear=True) if is_only_the_letter else _as_right(found[-1], question)
    if means_something:
        return None
    return Reading(is_unclear=True) if score else Reading(misread=(0,), said_instead=spelt[0])


def _right_sounds(question: Question) -> dict[str, str]:
    """What may be heard, and the right sound that it stands for. The letters may make several."""
    sounds = (*question.accepts, *question.says)
    return {heard: name for name in sounds for heard in _ALSO_FOR.get(name, ())} | {
        each: each for each in sounds
    }


def _as_right(sound: str, question: Question) -> Reading:
    return Reading(read=(0,), said_instead="" if sound in question.says else f"/{sound}/")


def _spelt_sounds(said: Sequence[str], question: Question) -> tuple[str, ...]:
    """What the last try may stand for, as in "it says mmm" or "buh"."""
    tries = [word for word in said if word not in _AROUND_A_SOUND or word in (*_SPELT, question.answer)]
    if not tries or len(set(tries)) > _MOST_WORDS:
        return ()
    last = tries[-1]
    if len(set(tries)) > 1 and last in _ALSO_WORDS:
        return ()
    if last == question.answer.lower():
        if "letter" in said and len(last) == 1:
            return (letter_name(last),)
        return question.says
    is_also_the_sound = not set(question.says).isdisjoint(_SPELT.get(last, ()))
    if last in LETTER_NAMES.get(question.answer.lower(), ()) and not is_also_the_sound:
        return (letter_name(question.answer.lower()),)
    for short in (
        last,
        last.removesuffix("uh"),
        re.sub(r"([eo])\1+", r"\1\1", last),
        re.sub(r"(.)\1+", r"\1", last),
    ):
        if found := _SPELT.get(short) or ((short,) if short in SOUNDS else ()):
            return found
    return ()
