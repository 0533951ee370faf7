"""Questions with no one answer, such as "Why do you think she hid?" or a retelling."""

from edge_tutor.screen.view import Board
from edge_tutor.teaching.item import Item
from edge_tutor.teaching.question import Line, Question


def open_question(item: Item) -> Question:
    return Question("word", item.text, "", Board(), Line(""), "story", is_open_ended=True, ideas=item.ideas)
