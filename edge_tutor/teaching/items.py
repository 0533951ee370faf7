"""Turns an item of a lesson into a question, working out whatever its author left unsaid."""

from collections.abc import Sequence
from dataclasses import replace

from edge_tutor.english import words
from edge_tutor.log.view import Board, Choice
from edge_tutor.teaching.arithmetic import sum_question
from edge_tutor.teaching.lesson import Item, as_answer
from edge_tutor.teaching.numbers import MOST_IN_A_GROUP, counting_question, number_question
from edge_tutor.teaching.pictures import PICTURES, picture_name, pictured_in
from edge_tutor.teaching.question import Hint, Line, Question, as_words
from edge_tutor.teaching.reading import reading_question
from edge_tutor.teaching.sums import bare_sum, story_sum

_THINGS_TO_COUNT = ("apple", "star", "duck", "balloon", "fish", "strawberry", "car", "flower")
_ARTICLES = {"a", "an", "the"}


def question_for(item: Item, position: int, misread: Sequence[int] = ()) -> Question:
    if item.read is not None:
        question = reading_question(item.read, item.picture, misread)
    elif (answer := as_answer(item.answer or "")).isdecimal():
        question = _number(item, int(answer), position)
    else:
        question = _word(item, answer)
    if item.choices:
        question = replace(question, board=question.board.but(choices=_choices(item.choices)))
    if item.hints:  # a teacher's hints outrank every hint that was worked out
        question = replace(question, hints=tuple(map(Hint, item.hints)), mistakes={})
    mistakes = {as_answer(given): Hint(line) for given, line in item.wrong.items()}
    question = replace(question, mistakes={**question.mistakes, **mistakes})
    return _narrowed(question)


def _number(item: Item, answer: int, position: int) -> Question:
    things = item.things or pictured_in(item.text)[:2] or [_THINGS_TO_COUNT[position % len(_THINGS_TO_COUNT)]]
    if fact := bare_sum(item.text):
        question = sum_question(fact, things, item.text)
        return question if item.text[0].isalpha() else replace(question, spoken=f"What is {fact.spoken}?")
    if fact := story_sum(item.text, answer):
        return sum_question(fact, things, item.text)
    if item.things and answer <= MOST_IN_A_GROUP:
        question = counting_question(item.text, item.things[0], answer)
        fewer = answer - 1 if answer > 2 else answer + 1
        return replace(question, twin=counting_question("How many now?", item.things[0], fewer))
    return number_question(item.text, answer, _as_written(item))


def _word(item: Item, answer: str) -> Question:
    board = _as_written(item)
    solved = board.but(words=as_words(item.answer or "", "right"))
    return Question(
        kind="word",
        written=item.text,
        spoken=item.text,
        answer=answer,
        board=board.but(choices=_choices(["yes", "no"]) if answer in ("yes", "no") else ()),
        solved=Line("", solved),
        secrets=frozenset(set(words(answer)) - _ARTICLES or words(answer)),
        hints=(Hint("Listen to the question once more.", "listen to the question again"),),
        worked=(Line(f"The answer is {item.answer}.", solved),),
    )


def _as_written(item: Item) -> Board:
    return Board(words=as_words(item.text), picture=PICTURES[item.picture] if item.picture else None)


def _choices(values: Sequence[str]) -> tuple[Choice, ...]:
    """As pictures if every one has a picture, since the child may not read."""
    names = [name for value in values if (name := picture_name(value))]
    if len(names) == len(values):
        return tuple(Choice(value=v, picture=PICTURES[name]) for v, name in zip(values, names, strict=True))
    return tuple(Choice(value=value) for value in values)


def _narrowed(question: Question) -> Question:
    """Where no smaller step is known, the third rung leaves fewer answers to choose from."""
    if question.twin:
        question = replace(question, twin=_narrowed(question.twin))
    if question.scaffold:
        return question
    choices = question.board.choices
    others = [choice for choice in choices if as_answer(choice.value) != question.answer]
    lead = Line("Let's slow down and think it through.")
    if len(others) > 1:
        kept = tuple(choice for choice in choices if choice not in others[:-1])
        lead = Line("I took some answers away. Look at what is left.", question.board.but(choices=kept))
    return replace(question, scaffold=(lead, Line(question.spoken)))
