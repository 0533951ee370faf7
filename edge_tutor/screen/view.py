"""Everything that the child's screen shows, as plain data."""

from typing import Literal

from edge_tutor.formats.frozen import Frozen
from edge_tutor.screen.pieces import Piece, Shape

Phase = Literal["who", "menu", "lesson", "paused", "choosing", "grown_up", "finished"]
Face = Literal["resting", "listening", "hearing", "thinking", "speaking"]
Mark = Literal["plain", "read", "right", "focus"]


class Word(Frozen):
    text: str
    mark: Mark = "plain"


class Group(Frozen):
    """Things to count."""

    name: str
    picture: str  # a code point in hex, as OpenMoji names its files
    count: int
    crossed: int = 0
    numbered: bool = False
    first_number: int = 1


class Tile(Frozen):
    """The letters of one sound, over a picture of something that has the sound."""

    letters: str
    picture: str | None = None


class Choice(Frozen):
    value: str
    picture: str | None = None
    shape: Shape | None = None
    label: str | None = None  # shown in place of the value, such as a capital letter or a sign


class Board(Frozen):
    words: tuple[Word, ...] = ()
    groups: tuple[Group, ...] = ()
    framed: bool = False  # the groups sit in ten frames
    tiles: tuple[Tile, ...] = ()
    picture: str | None = None
    piece: Piece | None = None
    pointed: str | None = None  # "words", "piece", "group:N", "tile:N" or "choice:N"
    sounds_out: bool = False  # a word that is tapped
    choices: tuple[Choice, ...] = ()

    @property
    def untouchable(self) -> "Board":
        """For while the tutor does the work."""
        return self.but(choices=(), piece=self.piece and self.piece.but(is_task=False), sounds_out=False)


class View(Frozen):
    phase: Phase = "menu"
    face: Face = "resting"
    caption: str = ""
    word_ms: tuple[int, ...] = ()  # while it is spoken: when each of its words begins, and when it ends
    board: Board = Board()
    question: int = 0  # changes with the question, so that the page clears what the child built
    picture: str | None = None  # the lesson's
    done: int = 0
    total: int = 0
    hold_to_talk: bool = False
    cheers: int = 0  # the screen celebrates each time this rises

    @property
    def is_listening(self) -> bool:
        """In a lesson, to the end of its farewell, and while it answers a child who needs a grown-up."""
        return self.phase == "lesson" or (self.phase in ("grown_up", "finished") and self.face != "resting")
