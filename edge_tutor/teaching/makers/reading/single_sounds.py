"""Hearing the first, the last or the middle sound of a word."""

import random
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from edge_tutor.teaching.makers.maker import Draw, maker
from edge_tutor.teaching.makers.reading.picking import pick_one, picture_of, side_by_side
from edge_tutor.teaching.makers.reading.spoken_words import (
    LONG_CONSONANTS,
    LONG_VOWELS,
    SHORT_VOWELS,
    SOUNDS_IN,
    STARTING_WITH,
    are_confused,
    with_sounds,
)
from edge_tutor.teaching.question import Line, Question, Tip, hint_from, showing


class SoundPlace(NamedTuple):
    name: str
    has: str  # follows a word, with a gap for the sound
    names: Mapping[str, Sequence[str]]  # of the pictures that have each sound here

    def says(self, word: str, sound: str) -> str:
        return f"{word.title()} {self.has.format(f'/{sound}/')}"


def _by_sound_at(index: int, sounds: Sequence[str]) -> dict[str, list[str]]:
    return {sound: [name for name in with_sounds(3) if SOUNDS_IN[name][index] == sound] for sound in sounds}


FIRST = SoundPlace("first", "starts with {}", STARTING_WITH)
LAST = SoundPlace("last", "ends with {}", _by_sound_at(-1, ("t", "p", "n", "g", "k", "s", "l")))
MIDDLE = SoundPlace("middle", "has {} in the middle", _by_sound_at(1, (*SHORT_VOWELS, *LONG_VOWELS)))


def unlike(sound: str, sounds: Sequence[str]) -> list[str]:
    return [other for other in sounds if other != sound and not are_confused(sound, other)]


def sound_question(
    dice: random.Random,
    ask: str,
    place: SoundPlace,
    sound: str,
    rivals: Sequence[str],
    *,
    with_a_trap: bool = False,
) -> Question:
    """`ask` has `WORD` in place of a word that has the sound. A trap has that word's first sound."""
    word, answer = dice.sample(place.names[sound], 2)
    wrong = {}
    for rival in rivals:
        names = place.names[rival]
        traps = [name for name in names if with_a_trap and SOUNDS_IN[name][0] == SOUNDS_IN[word][0]]
        name = dice.choice(traps or names)
        cause = "mixed up close sounds" if are_confused(sound, rival) else f"missed the {place.name} sound"
        wrong[name] = Tip(
            f"{place.says(name, rival)}. We need /{sound}/, as in {word}.",
            cause="matched the first sound" if traps else cause,
        )
    return pick_one(
        dice,
        ask.replace("WORD", word),
        answer,
        wrong,
        skill="sounds",
        board=picture_of(word),
        nudge=hint_from(f"listen for the {place.name} sound"),
        hints=(
            Tip(f"Say each picture slowly. Listen for /{sound}/, as in {word}."),
            Tip(f"Say {word}. Feel what your mouth does for the {place.name} sound."),
        ),
        shows=showing(
            "stretch",
            Line(f"Say it slowly with me: {word}."),
            Line(f"Now say just the {place.name} sound: /{sound}/."),
        ),
        worked=(
            Line(f"I say {word} slowly, and listen for the {place.name} sound: /{sound}/.", picture_of(word)),
            Line(f"Now I try {answer}. {place.says(answer, sound)} too.", picture_of(answer)),
            Line(f"{word.title()}, {answer}. The same {place.name} sound!", side_by_side(word, answer)),
        ),
        solved=f"{place.says(answer, sound)}, like {word}.",
    )


def _matching(
    draw: Draw, place: SoundPlace, sound: str, rivals: Sequence[str], with_a_trap: bool = False
) -> Question:
    ask = f"Listen: WORD. {place.says('it', sound)}. Which has the same {place.name} sound: {{}}?"
    return sound_question(draw.dice, ask, place, sound, rivals, with_a_trap=with_a_trap)


@maker(
    "first sound",
    ("sounds that can be held, and two pictures", "any sound, and three pictures", "sounds that are alike"),
    focuses=tuple(STARTING_WITH),
)
def first_sound(draw: Draw) -> Question:
    sounds = list(STARTING_WITH)
    sound = draw.dice.choice(draw.focus or (LONG_CONSONANTS if draw.level == 1 else sounds))
    rivals = draw.dice.sample(unlike(sound, sounds), min(draw.level, 2))
    if draw.level == 3 and (alike := [other for other in sounds if are_confused(sound, other)]):
        rivals[-1] = draw.dice.choice(alike)
    return _matching(draw, FIRST, sound, rivals)


@maker("last sound", ("two pictures", "three pictures", "a wrong picture starts the same way"))
def last_sound(draw: Draw) -> Question:
    sound = draw.dice.choice(list(LAST.names))
    rivals = draw.dice.sample(unlike(sound, list(LAST.names)), min(draw.level, 2))
    return _matching(draw, LAST, sound, rivals, with_a_trap=draw.level == 3)


@maker("middle sound", ("two short vowels", "three short vowels", "long and short vowels"))
def middle_sound(draw: Draw) -> Question:
    if draw.level < 3:
        # Short e is left for later, as it is so near to both short a and short i.
        sound, *rivals = draw.dice.sample("aiou" if draw.level == 1 else SHORT_VOWELS, draw.level + 1)
        return _matching(draw, MIDDLE, sound, rivals)
    pair, other = draw.dice.sample(list(zip(SHORT_VOWELS, LONG_VOWELS, strict=True)), 2)
    sound, partner = draw.dice.sample(pair, 2)
    return _matching(draw, MIDDLE, sound, [draw.dice.choice(other), partner])
