from edge_tutor.teaching.items import question_for
from edge_tutor.teaching.lesson import Item


def asking(answer, ask="What is it?", **more):
    return question_for(Item(ask=ask, answer=answer, **more), 0)
