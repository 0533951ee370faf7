"""What the tutor says and shows as it goes through a word, one part at a time."""

from collections.abc import Collection, Sequence

from edge_tutor.english.text import capitalised, words
from edge_tutor.screen.view import Board, Tile
from edge_tutor.teaching.phonics import WordSound, chunks_of, sounds_of
from edge_tutor.teaching.pictures import PICTURES
from edge_tutor.teaching.question import Line, as_words
from edge_tutor.teaching.spellings import SILENT


def sounded_out(word: str, board: Board | None = None, says: Sequence[str] = ()) -> list[Line]:
    """For a word that is no secret: each part and then the whole. A tricky word is just told.

    The tiles go on `board`, which by default shows only the word.
    """
    bare = " ".join(words(word))
    if not bare:
        return []
    board = board or Board(words=as_words(word, "focus"))
    whole = Line(f"{capitalised(bare)}.", board.but(tiles=tiles_of(bare, says)))
    return [*_each_part(bare, board, says), whole]


def tiles_of(word: str, says: Sequence[str] = ()) -> tuple[Tile, ...]:
    parts = chunks_of(word, says) or sounds_of(word, says=says) or ()
    return tuple(Tile(letters=part.letters) for part in parts)


def _each_part(word: str, board: Board, says: Sequence[str]) -> list[Line]:
    """Briskly, for when the word itself comes next and so anchors its sounds."""
    board = board.but(tiles=tiles_of(word, says))
    if chunks := chunks_of(word, says):
        said = [capitalised(chunk.said) for chunk in chunks]
    else:
        said = [f"/{sound.name}/" if sound.name else "" for sound in sounds_of(word, says=says) or ()]
    return [Line(f"{part}.", board.but(pointed=f"tile:{at}")) for at, part in enumerate(said) if part]


def each_part_anchored(
    word: str, board: Board, avoiding: Collection[str] = (), says: Sequence[str] = ()
) -> list[Line]:
    """Slowly, and without the word itself. Each sound's picture appears as it is said."""
    bare = tiles_of(word, says)
    if chunks := chunks_of(word, says):
        said, tiles = [chunk.said for chunk in chunks], bare
    else:
        sounds = sounds_of(word, avoiding, says) or []
        said = [anchored(sound, word) if sound.name != SILENT else "" for sound in sounds]
        tiles = tuple(Tile(letters=each.letters, picture=PICTURES.get(each.anchor or "")) for each in sounds)
    lines = []
    for at, part in enumerate(said):
        lead = "Then" if at else "First,"
        text = f"{part}." if words(lead) == [word] else f"{lead} {part}."
        shown = board.but(tiles=tiles[: at + 1] + bare[at + 1 :], pointed=f"tile:{at}")
        lines.append(Line(text if part else "Letter E stays quiet.", shown))
    return lines


def anchored(sound: WordSound, word: str) -> str:
    """For example, "/m/, as in moon"."""
    like = "like" if word in ("as", "in") else "as in"
    return f"/{sound.name}/, {like} {sound.anchor}" if sound.anchor else f"/{sound.name}/"
