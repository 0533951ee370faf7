"""Short ways to write a board, and the line that settles a question."""

from edge_tutor.screen.pieces import AnyPiece, Row, Rows
from edge_tutor.screen.view import Board
from edge_tutor.teaching.pictures import PICTURES
from edge_tutor.teaching.question import Line, as_words
from edge_tutor.teaching.sums import Sum


def on(piece: AnyPiece | None, words: str = "") -> Board:
    return Board(piece=piece, words=as_words(words))


def two_rows(thing: str, top: int, bottom: int) -> Rows:
    return Rows(
        top=Row(picture=PICTURES[thing], count=top), bottom=Row(picture=PICTURES[thing], count=bottom)
    )


def pictured(words: str, picture: str) -> Board:
    return Board(words=as_words(words), picture=PICTURES[picture])


def settled(text: str, shown: Board | AnyPiece | None, written: str = "") -> Line:
    """The finished picture, under what it shows."""
    board = shown if isinstance(shown, Board) else on(shown)
    piece = board.piece and board.piece.but(is_task=False)
    return Line(text, board.but(words=as_words(written, "right"), piece=piece, choices=()))


def settled_sum(fact: Sum, shown: Board | AnyPiece) -> Line:
    return settled(f"{fact.in_digits} is {fact.result}.", shown, fact.shown(fact.result))
