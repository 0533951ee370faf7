"""Hearing that two words end alike."""

import random

from edge_tutor.teaching.makers.maker import Draw, maker
from edge_tutor.teaching.makers.reading.picking import pick_one, picture_of, side_by_side
from edge_tutor.teaching.makers.reading.spoken_words import FAMILIES, SOUNDS_IN, STARTING_WITH, Family
from edge_tutor.teaching.question import Line, Question, Tip, hint_from, showing

FAMILY_OF = {name: family for family in FAMILIES for name in family.pictures}
_FIRST_SOUND = {name: sound for sound, names in STARTING_WITH.items() for name in names} | {
    name: sounds[0] for name, sounds in SOUNDS_IN.items()
}


def a_rhyme(dice: random.Random) -> tuple[str, str, Family]:
    """Two words that rhyme, and their family."""
    family = dice.choice(FAMILIES)
    word, partner = dice.sample(family.pictures, 2)
    return word, partner, family


def _last(ending: str) -> str:
    return ending.removesuffix("e")[-1]


def far_from(dice: random.Random, family: Family, count: int) -> list[str]:
    """With no near rhyme, such as "sock" for "fox" or "snail" for "wheel"."""
    ending = family.ending.strip("/")
    endings = ((other, other.ending.strip("/")) for other in FAMILIES)
    far = [other for other, end in endings if end[0] != ending[0] and _last(end) != _last(ending)]
    return [dice.choice(other.pictures) for other in dice.sample(far, count)]


def _start_alike(word: str, other: str) -> bool:
    return word in _FIRST_SOUND and _FIRST_SOUND[word] == _FIRST_SOUND.get(other)


def _why_not(word: str, other: str) -> Tip:
    pair = f"{word.title()}, {other}."
    if _start_alike(word, other):
        return Tip(f"{pair} They start the same. But rhymes end the same.", cause="matched the first sound")
    return Tip(f"{pair} Those do not end the same way.", cause="did not hear the ending")


def rhyme_question(dice: random.Random, ask: str, foils: int, *, with_a_trap: bool = False) -> Question:
    """`ask` has `WORD` in place of the word to rhyme with. A trap begins as that word does."""
    word, answer, family = a_rhyme(dice)
    wrong = far_from(dice, family, foils)
    traps = [n for n in FAMILY_OF if _start_alike(word, n) and n not in (*family.pictures, *wrong)]
    if with_a_trap and traps:
        wrong[0] = dice.choice(traps)
    first, second = family.others
    return pick_one(
        dice,
        ask.replace("WORD", word),
        answer,
        {other: _why_not(word, other) for other in wrong},
        skill="rhyme",
        board=picture_of(word),
        nudge=hint_from("listen to how the words end"),
        hints=(
            Tip(f"Say {word}, and then say each picture. Listen for the same ending."),
            Tip(f"{word.title()} ends with {family.ending}. Find another that ends with {family.ending}."),
        ),
        shows=showing("stretch", Line(f"Say these rhymes with me. {word.title()}, {first}, {second}.")),
        worked=(
            Line("Words rhyme when they sound the same at the end.", picture_of(word)),
            Line(f"{word.title()} ends with {family.ending}."),
            Line(f"{answer.title()} ends with {family.ending} too.", picture_of(answer)),
            Line(f"{word.title()}, {answer}. They rhyme!", side_by_side(word, answer)),
        ),
        solved=f"{word.title()}, {answer}. They rhyme!",
    )


@maker("rhyme", ("two pictures", "three pictures", "a wrong picture starts the same way"))
def rhyme(draw: Draw) -> Question:
    ask = "Which rhymes with WORD: {}?"
    return rhyme_question(draw.dice, ask, min(draw.level, 2), with_a_trap=draw.level == 3)
