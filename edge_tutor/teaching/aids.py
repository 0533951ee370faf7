"""The pictures that a plan may ask for: the same question, laid out so that it is easier to see."""

from edge_tutor.log.events import Aid
from edge_tutor.screen.view import Board
from edge_tutor.teaching.question import Question


def aid_for(question: Question) -> Aid | None:
    if question.skill in ("counting", "adding") and question.board.groups:
        return "frame"
    return "sound" if question.skill == "reading" and question.sounds else None


def with_aid(question: Question, aid: Aid | None) -> Board:
    """Ten frames, or a box for each sound. Neither says anything of the answer."""
    if not aid or aid != aid_for(question):
        return question.board
    if question.sounds and question.sounds.board:
        return question.board.but(tiles=tuple(tile.but(picture=None) for tile in question.sounds.board.tiles))
    return question.board.but(framed=True)
