"""Questions with no one answer, such as "Why do you think she hid?" or a retelling."""

import re
from typing import Literal

from edge_tutor.english.text import words
from edge_tutor.screen.view import Board, Choice
from edge_tutor.teaching.item import Item
from edge_tutor.teaching.pictures import PICTURES
from edge_tutor.teaching.question import Line, Question, as_words
from edge_tutor.teaching.scenes import scene_of

NEXT = "next"  # the value of the tap that goes on, for a child who cannot or will not speak
GO_ON = Choice(value=NEXT, label="\N{RIGHTWARDS ARROW}")

TalkKind = Literal["retelling", "prediction", "feeling", "opinion"]

_RETELLING = r"\b(retell|tell (me )?(the|this|that) (whole )?story|tell it back|what happened)\b"
_PREDICTION = r"\b(will|next|might|going to|could|guess|predict)\b"


def open_question(item: Item) -> Question:
    """Its answer is `NEXT`, so that whatever plays a lesson by its answers gets past it."""
    board = Board(
        words=as_words(item.text),
        picture=PICTURES[item.picture] if item.picture and not item.scene else None,
        piece=scene_of(item.scene) if item.scene else None,
        choices=(GO_ON,),
    )
    return Question("word", item.text, NEXT, board, Line(""), "story", is_open_ended=True, ideas=item.ideas)


def asking_part(text: str) -> str:
    """Without the page of the story that may lead up to it."""
    return re.split(r'(?<=[.!?])"?\s+(?=[A-Z])', text)[-1]


def kind_of_talk(text: str, *, has_more_pages: bool) -> TalkKind:
    asked = " ".join(words(asking_part(text)))
    if re.search(_RETELLING, " ".join(words(text))) and not re.search(r"\b(why|if|will)\b", asked):
        return "retelling"
    if has_more_pages and re.search(_PREDICTION, asked) and not re.search(r"\b(why|feel)\b", asked):
        return "prediction"
    return "feeling" if re.search(r"\bhow\b.*\bfe(el|lt)", asked) else "opinion"
