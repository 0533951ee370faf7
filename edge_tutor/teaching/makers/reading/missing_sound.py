"""Hear a word, and pick the tile that its boxes lack."""

from edge_tutor.english.text import capitalised
from edge_tutor.screen.pieces import Builder
from edge_tutor.screen.view import Board, Choice
from edge_tutor.teaching.makers.maker import Draw
from edge_tutor.teaching.makers.reading.letter_tiles import spare_tiles, usual_sound
from edge_tutor.teaching.makers.reading.phonics_scope import a_word, favoured, phonics_maker
from edge_tutor.teaching.makers.reading.picking import shuffled
from edge_tutor.teaching.makers.reading.sound_boxes import (
    MOST_BOXES,
    SLOWLY,
    picture_for,
    sounds_in,
    swapped,
    swaps,
    vowel_in,
)
from edge_tutor.teaching.makers.reading.spoken_words import lone
from edge_tutor.teaching.question import Line, Question, Tip, posed, showing
from edge_tutor.teaching.sounding_out import anchored
from edge_tutor.teaching.spellings import VOWELS


@phonics_maker(
    "missing sound",
    (
        "a new spelling is missing",
        "the vowel is missing",
        "any sound is missing, among tiles that are easily mixed up",
    ),
)
def missing_sound(draw: Draw) -> Question:
    word = a_word(draw, lambda each: 1 < len(sounds_in(each)) <= MOST_BOXES and _gaps(each))
    sounds, gaps = sounds_in(word), _gaps(word)
    new = [at for at in gaps if sounds[at].letters in favoured(draw)]
    vowels = [at for at in gaps if sounds[at].name in VOWELS]
    if draw.phonics in ("blends", "final e"):
        new = vowels if draw.phonics == "final e" else [at for at in gaps[1:-1] if at not in vowels]
    at = draw.dice.choice(draw.by_level(new, vowels, gaps) or gaps)
    gap, tiles = sounds[at], [sound.letters for sound in sounds]
    like = gap.letters
    spares = spare_tiles(draw, like, [gap.name], 2 + (draw.level > 2), tiles, close=draw.level > 2)
    shown = shuffled(draw.dice, [like, *spares])
    choices = tuple(Choice(value=swapped(tiles, at, each), label=each) for each in shown)
    boxes = Builder(boxes=(*tiles[:at], "", *tiles[at + 1 :]), lit=at, picture=picture_for(word))
    board, done = Board(piece=boxes, choices=choices), Board(piece=boxes.but(boxes=tuple(tiles)))
    spoken = f"The word is: {word}. Tap the tile that is missing."
    each_sound = lone(*(sound.name for sound in sounds if sound.name))
    slowly, needed = f"Listen slowly: {each_sound}. {capitalised(word)}.", anchored(gap, word)
    return posed("spelling", spoken, word, board, Line("", done), by_touch=True).but(
        nudge=SLOWLY,
        hints=(Tip("Try each tile in the gap, and read it.", "try each tile in the gap"), SLOWLY),
        mistakes=swaps(word, at, spares),
        shows=showing("stretch", Line(slowly, board)),
        scaffold=(Line(f"The empty box needs {needed}.", board), Line("Which tile says that?")),
        worked=(
            Line(slowly, board),
            Line(f"The empty box needs {needed}."),
            Line(f"This tile says /{gap.name}/. Now the word is: {word}.", done),
        ),
    )


def _gaps(word: str) -> list[int]:
    """Where a sound is heard plainly. In a longer word, a later vowel may be only a murmur."""
    sounds = sounds_in(word)
    return [
        at
        for at, sound in enumerate(sounds)
        if sound.name and (sound.name == usual_sound(sound.letters) or at == vowel_in(word))
    ]
