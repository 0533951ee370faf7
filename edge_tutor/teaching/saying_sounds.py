"""Works out the board and each rung of help for a letter, or a team of letters, whose sound is to be said."""

import random
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from edge_tutor.english.pronunciation import pronunciations
from edge_tutor.english.speech_sounds import SOUNDS
from edge_tutor.english.text import capitalised
from edge_tutor.screen.view import Board, Choice, Tile
from edge_tutor.teaching.decoding import graphemes
from edge_tutor.teaching.makers.reading.letter_tiles import are_close, are_flipped, keyword, usual_sound
from edge_tutor.teaching.makers.reading.picking import either, shuffled
from edge_tutor.teaching.pictures import PICTURES
from edge_tutor.teaching.question import Line, Question, Tip, as_words, showing
from edge_tutor.teaching.spellings import LETTER_NAME_SOUNDS, SILENT, VOWELS

SAYING_SOUNDS = "saying sounds"
SAID_ITS_NAME = "said the letter's name"

_WRONG_PICTURES = 2
# A lone vowel's long sound is not here, since it is the letter's name.
_MORE_THAN_ONE_SOUND = {
    "c": "k s", "g": "g j", "s": "s z", "y": "y igh ee", "th": "th dh", "oo": "oo uu", "ow": "ow oa",
    "ea": "ee e", "ie": "igh ee", "ew": "oo yoo", "ue": "oo yoo", "u_e": "oo yoo", "ed": "d t",
}  # fmt: skip
# The picture to tap should not be the one that the help names, and these sounds have no good second anchor.
_SECOND_PICTURES = {"i": "pig", "z": "rose", "ow": "cow", "oi": "boy", "ear": "deer"}
_SAID_ALIKE = ({"AA", "AO"}, {"R", "ER"})
_ALSO_WORDS = ("me", "our", "or", "are", "air", "ear")  # help cannot do without some of these


class _Picture(NamedTuple):
    name: str
    place: str  # of the sound in its name


def letters_in(shown: str) -> str:
    """In lower case. "Mm" is one letter, written both ways."""
    return (shown[1] if len(shown) == 2 and shown[0] == shown[1].upper() != shown[1] else shown).lower()


def _other_sounds(letters: str, sound: str) -> tuple[str, ...]:
    """That are right too, when the letters stand alone."""
    listed = _MORE_THAN_ONE_SOUND.get(letters, "").split()
    return tuple(each for each in listed if each != sound) if sound in listed else ()


def sound_question(shown: str, sound: str, dice: random.Random, *, with_pictures: bool = True) -> Question:
    """Without pictures, they still come with the third rung, and for a child who cannot be heard."""
    letters = letters_in(shown)
    accepts = _other_sounds(letters, sound)
    anchor, *others = _pictures_of(letters, sound)
    right = others[0] if others else anchor
    wrong = dice.sample(_pictures_without([sound, *accepts], right.place), _WRONG_PICTURES)
    names = shuffled(dice, [each.name for each in (right, *wrong)])
    taps = tuple(Choice(value=name, picture=PICTURES[name]) for name in names)
    board = Board(words=as_words(shown), choices=taps if with_pictures else ())
    card = board.but(tiles=(Tile(letters=shown, picture=PICTURES[anchor.name]),), pointed="tile:0")
    solved = card.but(words=as_words(shown, "right"), choices=(), pointed=None)
    is_a_team = len(letters) > 1
    these, make = ("these letters", "make") if is_a_team else ("this letter", "makes")
    where = f"{'in' if anchor.place == 'middle' else 'at'} the {anchor.place}"
    listen = Line(f"Listen {where} of {anchor.name}.", card)
    mistakes = dict(_mistakes(letters, sound))
    mistakes |= {each.name: Tip(f"{capitalised(each.name)} does not have our sound.") for each in wrong}
    return Question(
        kind="read",
        skill=SAYING_SOUNDS,
        written=shown,
        spoken=f"What sound {'do' if is_a_team else 'does'} {these} make?",
        answer=shown,
        says=(sound,),
        accepts=accepts,
        board=board,
        taps=taps,
        pictured=right.name,
        solved=Line(f"As in {anchor.name}.", solved),
        secrets=_spelt_out(letters, sound),
        nudge=Tip(f"Look closely, and think of a word that has {these}."),
        hints=(Tip("A picture can help us remember."),),
        shows=showing("stretch", listen),
        mistakes={given: tip for given, tip in mistakes.items() if given not in (sound, *accepts)},
        scaffold=(
            Line(f"Say this word with me, slowly: {anchor.name}.", card),
            Line(f"Now say just the sound {where}."),
            Line(f"Or tap the picture that has that sound: {either(names)}.", card.but(choices=taps)),
        ),
        worked=(
            Line(f"{capitalised(these)} {make} the sound /{sound}/, as in {anchor.name}.", solved),
            Line(f"Say it with me: /{sound}/."),
        ),
    )


def is_a_word_with_the_sound(question: Question, said: str) -> bool:
    """As "moon" is, for letter M."""
    is_a_word = said in PICTURES and said not in (*SOUNDS, *question.mistakes)
    return is_a_word and any(part.sound == question.says[0] for part in graphemes(said) or ())


def _pictures_of(letters: str, sound: str) -> list[_Picture]:
    """The first is the one that the sound is taught by. "Ear" would be no hint, but the answer."""
    spelt, anchors = keyword(letters, sound), SOUNDS[sound].anchors
    names = dict.fromkeys([spelt, anchors[0], _SECOND_PICTURES.get(sound, ""), *anchors])
    places = {name: _place_of(sound, name) for name in names if name in PICTURES and name != sound}
    return [
        _Picture(name, place or SOUNDS[sound].place)
        for name, place in places.items()
        if place or name in anchors
    ]


def _place_of(sound: str, word: str) -> str | None:
    """None if it would be hard to pick out."""
    heard = [part.sound for part in graphemes(word) or () if part.sound != SILENT]
    if sound in heard[:1] + heard[-1:]:
        return "start" if sound == heard[0] else "end"
    return "middle" if heard[1:-1] == [sound] else None


def _pictures_without(sounds: Sequence[str], place: str) -> list[_Picture]:
    """Their names have none of these sounds anywhere, so only one picture can be right."""
    unwanted = {SOUNDS[sound].phones.split()[0] for sound in sounds}
    unwanted |= {phone for alike in _SAID_ALIKE if unwanted & alike for phone in alike}
    by_name = {name: _Picture(name, each.place) for each in SOUNDS.values() for name in each.anchors}
    return [
        picture
        for name, picture in by_name.items()
        if picture.place == place and name not in SOUNDS and (ways := pronunciations(name))
        if unwanted.isdisjoint(phone.rstrip("012") for way in ways for phone in way)
    ]


def _mistakes(letters: str, sound: str) -> Iterator[tuple[str, Tip]]:
    """By what was heard. A letter's name is the likeliest, and comes first."""
    is_a_team, named = len(letters) > 1, [f"letter {each}" for each in letters if each.isalpha()]
    if letters in LETTER_NAME_SOUNDS:
        named.append(LETTER_NAME_SOUNDS[letters])
    name = (
        "That's a letter's name. We need the sound." if is_a_team else "That's its name. We need its sound."
    )
    yield from ((each, Tip(name, cause=SAID_ITS_NAME)) for each in named)
    parts = [usual_sound(each) for each in letters] if is_a_team else []
    for other in (each for each in SOUNDS if each not in named):
        if other in parts:
            tip = f"That's /{other}/, from just one letter. Here the letters team up."
            yield other, Tip(tip, cause="split a letter team")
        elif are_flipped(letters, other):
            tip = f"I heard /{other}/. Its letter looks a lot like this one. Check which way this one faces."
            yield other, Tip(tip, cause="flipped a letter")
        elif are_close(sound, other) and not are_flipped(sound, other):
            cause = "mixed up the vowels" if sound in VOWELS else "mixed up two sounds"
            tip = f"I heard /{other}/, as in {keyword(other, other)}. Our sound is a little different."
            yield other, Tip(tip, cause=cause)


def _spelt_out(letters: str, sound: str) -> frozenset[str]:
    """How a line might write the sound without its slashes."""
    held = {each + each[-1] * times for each in (letters, sound) for times in (1, 2)}
    teams = {each for each in (letters, sound) if len(each) > 1}
    return frozenset({*held, *teams, f"{letters}uh", f"{sound}uh"}.difference(_ALSO_WORDS))
