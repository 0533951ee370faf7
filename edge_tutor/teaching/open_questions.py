"""Questions with no one answer, such as "Why do you think she hid?" or a retelling."""

from edge_tutor.screen.view import Board, Choice
from edge_tutor.teaching.item import Item
from edge_tutor.teaching.pictures import PICTURES
from edge_tutor.teaching.question import Line, Question, as_words
from edge_tutor.teaching.scenes import scene_of

NEXT = "next"  # the value of the tap that goes on, for a child who cannot or will not speak


def open_question(item: Item) -> Question:
    """Its answer is `NEXT`, so that whatever plays a lesson by its answers gets past it."""
    board = Board(
        words=as_words(item.text),
        picture=PICTURES[item.picture] if item.picture and not item.scene else None,
        piece=scene_of(item.scene) if item.scene else None,
        choices=(Choice(value=NEXT, label="\N{RIGHTWARDS ARROW}"),),
    )
    return Question("word", item.text, NEXT, board, Line(""), "story", is_open_ended=True, ideas=item.ideas)
