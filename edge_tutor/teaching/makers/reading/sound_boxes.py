"""A word as tiles in boxes, and the task of filling those that are empty."""

from collections.abc import Mapping, Sequence
from functools import cache

from edge_tutor.english.text import capitalised
from edge_tutor.screen.pieces import Builder
from edge_tutor.screen.view import Board
from edge_tutor.teaching.makers.maker import Draw
from edge_tutor.teaching.makers.reading.letter_tiles import mixed_up
from edge_tutor.teaching.makers.reading.picking import shuffled
from edge_tutor.teaching.phonics import WordSound, chunks_of, sounds_of
from edge_tutor.teaching.pictures import PICTURES, picture_name
from edge_tutor.teaching.question import Line, Question, Tip, as_words, posed, showing
from edge_tutor.teaching.sounding_out import anchored, tiles_of
from edge_tutor.teaching.spellings import VOWELS

MOST_BOXES = 6
SLOWLY = Tip("Say the word slowly, and listen to each sound.", "say the word slowly and listen")


def building(
    draw: Draw,
    spoken: str,
    word: str,
    empty: Sequence[int],
    spares: Sequence[str],
    mistakes: Mapping[str, Tip],
    above: str = "",
) -> Question:
    tiles = tiles_in(word)
    tray = shuffled(draw.dice, [*(tiles[at] for at in empty), *spares])
    if tray[: len(tiles)] == tiles:
        tray.append(tray.pop(0))

    def placed(count: int) -> Board:
        """With this many of the empty boxes filled, and the next one lit."""
        left = list(tray)
        for at in empty[:count]:
            left.remove(tiles[at])
        boxes = tuple("" if at in empty[count:] else tile for at, tile in enumerate(tiles))
        lit = empty[count] if count < len(empty) else None
        piece = Builder(boxes=boxes, tray=tuple(left), lit=lit, picture=picture_for(word), is_task=True)
        return Board(words=as_words(above), piece=piece)

    said = [chunk.said for chunk in chunks_of(word) or ()] or [
        anchored(sound, word) if sound.name else "a quiet letter E" for sound in sounds_in(word)
    ]
    done = Board(piece=Builder(boxes=tuple(tiles), picture=picture_for(word)))
    filled = [
        Line(f"{'Then' if count else 'First,'} {said[at]}.", placed(count + 1))
        for count, at in enumerate(empty)
    ]
    muddled = Tip("The tiles are in a muddle. Start with the first sound.", cause="wrong order")
    if len(empty) == len(tiles):
        mistakes = {"".join(tiles[::-1]): muddled, **mistakes}
    return posed("spelling", spoken, word, placed(0), Line("", done), by_touch=True).but(
        nudge=SLOWLY,
        hints=(Tip("Find the tile for one box at a time.", "fill one box at a time"), SLOWLY),
        mistakes={built: hint for built, hint in mistakes.items() if built != word},
        shows=showing(
            "build", Line(f"{capitalised(word)} starts with {said[0]}. I will put that in.", placed(1))
        ),
        scaffold=(
            *filled[:-1],
            Line(f"This box needs {said[empty[-1]]}.", placed(len(empty) - 1)),
            Line(spoken),
        ),
        worked=(
            Line(f"I say {word} slowly, and find each tile.", placed(0)),
            *filled,
            Line(f"I read it to check: {word}.", done),
        ),
    )


@cache
def sounds_in(word: str) -> list[WordSound]:
    return sounds_of(word) or []


@cache
def tiles_in(word: str) -> list[str]:
    return [tile.letters for tile in tiles_of(word)]


def vowel_in(word: str) -> int:
    return next(at for at, sound in enumerate(sounds_in(word)) if sound.name in VOWELS)


def swapped(tiles: Sequence[str], at: int, tile: str) -> str:
    return "".join([*tiles[:at], tile, *tiles[at + 1 :]])


def swaps(word: str, at: int, spares: Sequence[str]) -> dict[str, Tip]:
    right = sounds_in(word)[at]
    return {
        swapped(tiles_in(word), at, each): mixed_up(each, right.letters, right.name, [word])
        for each in spares
    }


def picture_for(word: str) -> str | None:
    return PICTURES.get(picture_name(word) or "")
