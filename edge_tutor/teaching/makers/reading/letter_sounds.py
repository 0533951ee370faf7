"""Hear a sound, and pick its spelling."""

from edge_tutor.english.text import capitalised
from edge_tutor.screen.view import Board, Choice, Tile
from edge_tutor.teaching.answers import as_answer
from edge_tutor.teaching.makers.maker import Draw
from edge_tutor.teaching.makers.reading.letter_tiles import (
    a_spelling,
    keyword,
    mixed_up,
    named,
    spare_tiles,
    usual_sound,
)
from edge_tutor.teaching.makers.reading.phonics_scope import phonics_maker
from edge_tutor.teaching.makers.reading.picking import shuffled
from edge_tutor.teaching.pictures import PICTURES
from edge_tutor.teaching.question import Line, Question, Tip, hint_from, posed, showing


@phonics_maker("letter sounds", ("pick from three spellings", "pick from four that are easily mixed up"))
def letter_sounds(draw: Draw) -> Question:
    letters = a_spelling(draw)
    sound = usual_sound(letters) or letters
    spares = spare_tiles(draw, letters, [sound], draw.level + 1, close=draw.level > 1)
    shown = shuffled(draw.dice, [letters, *spares])
    choices = tuple(Choice(value=_value(each), label=each) for each in shown)
    anchor = keyword(letters, sound)
    board = Board(picture=PICTURES.get(anchor), choices=choices)
    card = Board(tiles=(Tile(letters=letters, picture=PICTURES.get(anchor)),), pointed="tile:0")
    is_a_team = len(letters) > 1
    spoken = f"Tap the {'letters that say' if is_a_team else 'letter that says'} /{sound}/, as in {anchor}."
    fact = f"{capitalised(named(letters))} {'together say' if is_a_team else 'says'} /{sound}/."
    place = "start" if anchor.startswith(letters) else "end" if anchor.endswith(letters) else "middle"
    listen = f"Listen to the {place} of {anchor}: /{sound}/."
    answer = as_answer(_value(letters))
    return posed("letters", spoken, answer, board, Line(f"/{sound}/, {anchor}.", card), by_touch=True).but(
        nudge=hint_from("try the sound of each tile"),
        hints=(Tip(listen), Tip(fact)),
        mistakes={as_answer(_value(each)): mixed_up(each, letters, sound) for each in spares},
        shows=showing("stretch", Line(f"Say it with me. /{sound}/, {anchor}.", board)),
        scaffold=(Line(f"{fact} Find the tile like this.", card.but(choices=choices)), Line(spoken)),
        worked=(Line(listen, board), Line(fact, card), Line(f"Say it with me: /{sound}/.")),
    )


def _value(letters: str) -> str:
    return named(letters) if len(letters) > 1 else letters
