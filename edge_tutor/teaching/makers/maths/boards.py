"""Short ways to write a board, and the line that settles a question."""

from edge_tutor.screen.pieces import AnyPiece
from edge_tutor.screen.view import Board
from edge_tutor.teaching.pictures import PICTURES
from edge_tutor.teaching.question import Line, as_words


def on(piece: AnyPiece | None, words: str = "") -> Board:
    return Board(piece=piece, words=as_words(words))


def pictured(words: str, picture: str) -> Board:
    return Board(words=as_words(words), picture=PICTURES[picture])


def settled(text: str, shown: Board | AnyPiece | None, written: str = "") -> Line:
    """The finished picture, under what it shows."""
    board = shown if isinstance(shown, Board) else on(shown)
    piece = board.piece and board.piece.but(is_task=False)
    return Line(text, board.but(words=as_words(written, "right"), piece=piece, choices=()))
