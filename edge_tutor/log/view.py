"""Everything that the child's screen shows, as plain data."""

from typing import Any, Literal, Self

from pydantic import BaseModel, ConfigDict

Phase = Literal["menu", "lesson", "paused", "choosing", "grown_up", "finished"]
Face = Literal["resting", "listening", "hearing", "thinking", "speaking"]
Mark = Literal["plain", "read", "right", "focus"]


class Frozen(BaseModel):
    model_config = ConfigDict(frozen=True)

    def but(self, **changes: Any) -> Self:
        return self.model_copy(update=changes)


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


class Board(Frozen):
    words: tuple[Word, ...] = ()
    groups: tuple[Group, ...] = ()
    framed: bool = False  # the groups sit in ten frames
    tiles: tuple[Tile, ...] = ()
    picture: str | None = None
    pointed: str | None = None  # "words", "group:N" or "tile:N"
    choices: tuple[Choice, ...] = ()


class View(Frozen):
    phase: Phase = "menu"
    face: Face = "resting"
    caption: str = ""
    board: Board = Board()
    done: int = 0
    total: int = 0
    hold_to_talk: bool = False
    cheers: int = 0  # the screen celebrates each time this rises
