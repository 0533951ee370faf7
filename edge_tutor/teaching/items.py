"""Turns an item of a lesson into a question, working out whatever its author left unsaid."""

import random
import re
from functools import lru_cache

from edge_tutor.english.numbers import numbers_in
from edge_tutor.english.text import plural, words
from edge_tutor.screen.view import Board
from edge_tutor.teaching.answers import aloud, alternatives_in, as_answer, kind_of
from edge_tutor.teaching.arithmetic import sum_question
from edge_tutor.teaching.choices import as_choices, narrowed
from edge_tutor.teaching.lesson import Item
from edge_tutor.teaching.makers.catalogue import made
from edge_tutor.teaching.near_misses import among_near_misses
from edge_tutor.teaching.numbers import CHOICES_SHOWN, MOST_IN_A_GROUP, counting_question, number_question
from edge_tutor.teaching.open_questions import open_question
from edge_tutor.teaching.phonics import is_made_up
from edge_tutor.teaching.pictures import PICTURES, THINGS_TO_COUNT
from edge_tutor.teaching.question import Line, Question, Tip, as_words
from edge_tutor.teaching.reading import made_up_question, reading_question
from edge_tutor.teaching.saying_sounds import sound_question
from edge_tutor.teaching.scenes import scene_of
from edge_tutor.teaching.skills import with_its_skill
from edge_tutor.teaching.story import illustrated, with_clue
from edge_tutor.teaching.sums import bare_sum
from edge_tutor.teaching.word_problems.posing import word_problem

_QUESTIONS_KEPT = 128  # each branch asks for the same few
_ARTICLES = {"a", "an", "the"}


@lru_cache(_QUESTIONS_KEPT)
def question_for(item: Item, position: int, misread: tuple[int, ...] = ()) -> Question:
    if recipe := item.recipe:
        return made(recipe, position)
    if item.talk:
        return open_question(item)
    if item.say or item.choose:
        return _with_no_wrong_answer(item)
    item = _with_its_alternatives(item)
    if item.read is not None:
        question = _with_sounds(item) if item.sounds else reading_question(item.read, item.picture, misread)
        question = question.but(board=question.board.but(sounds_out=True))
    elif (answer := as_answer(item.answer or "")).isdecimal():
        question = _number(item, int(answer), position)
    else:
        question = _word(item, answer)
    if not question.skill:
        question = with_its_skill(question)
    if item.choices:
        question = question.but(board=question.board.but(choices=as_choices(item.choices)))
    if item.scene:
        question = illustrated(question, scene_of(item.scene))
    if item.clue:
        question = with_clue(question, item.clue, can_read_it=bool(item.phonics))
    if item.hints:  # a teacher's hints outrank every hint that was worked out
        question = question.but(hints=tuple(map(Tip, item.hints)), mistakes={}, nudge=None)
    mistakes = {as_answer(given): Tip(line) for given, line in item.wrong.items()}
    question = question.but(
        mistakes={**question.mistakes, **mistakes}, accepts=item.accept or question.accepts
    )
    return narrowed(question)


def _with_sounds(item: Item) -> Question:
    if len(item.sounds) == 1:
        return sound_question(item.text, item.sounds[0], random.Random(item.text))
    if is_made_up(item.text, item.sounds):
        return made_up_question(item.text, item.sounds, "Read this made-up word.", beside=item.picture)
    question = made_up_question(item.text, item.sounds, "What does this word say?")
    solved = Board(words=as_words(item.text, "right"), picture=PICTURES.get(item.picture or ""))
    return question.but(solved=Line("", solved))  # a real word's picture would give it away


def _with_its_alternatives(item: Item) -> Item:
    """A choice is tapped whole, so it is not split. A list with commas is accepted as one with "and"."""
    if item.answer and re.search(
        "[$£€¢%°]", item.answer
    ):  # the answer is its number, and this keeps its unit
        return item.model_copy(update={"accept": (*item.accept, item.answer)})
    if not item.answer or item.choices:
        return item
    first, *others = alternatives_in(item.answer)
    if others and "," in first:  # "cat, kitten or kitty"
        first, *others = [*filter(words, first.split(",")), *others]
    elif "," in first and "and" not in words(first) and not numbers_in(first):
        others = [" and ".join(first.split(","))]
    return item.model_copy(update={"answer": first, "accept": (*others, *item.accept)})


def _with_no_wrong_answer(item: Item) -> Question:
    if item.choose:
        *others, last = names = [plural(name) for name in item.choose]
        text = f"You choose! {', '.join(others).capitalize()}, or {last}?"
        board = Board(choices=as_choices(names))
    else:
        text = item.text
        board = Board(
            words=as_words(item.write or (text if item.scene else "")),
            picture=PICTURES[item.picture] if item.picture else None,
            piece=scene_of(item.scene) if item.scene else None,
            sounds_out=bool(item.scene),
        )
    answer = item.choose[0] if item.choose else "okay"
    return Question("word", text, answer, board, Line(""), "words", is_a_choice=True)


def _number(item: Item, answer: int, position: int) -> Question:
    if fact := bare_sum(item.text):
        things = item.things or [THINGS_TO_COUNT[position % len(THINGS_TO_COUNT)]]
        question = sum_question(fact, things, item.text)
        return question if item.text[0].isalpha() else question.but(spoken=f"What is {fact.spoken}?")
    if problem := word_problem(item.text, answer, item.things):
        if item.picture and not (problem.board.groups or problem.board.piece):
            return problem.but(board=problem.board.but(picture=PICTURES[item.picture]))
        return problem
    if item.things and answer <= MOST_IN_A_GROUP:
        question = counting_question(item.text, item.things[0], answer)
        fewer = answer - 1 if answer > 2 else answer + 1
        ask = f"How many {plural(item.things[0])} can you count?"
        return question.but(twin=counting_question(ask, item.things[0], fewer))
    question = number_question(item.text, answer, _as_written(item))
    offered = list(dict.fromkeys(numbers_in(item.text)))
    if "or" in words(item.text) and answer in offered and 1 < len(offered) <= CHOICES_SHOWN:
        return question.but(board=question.board.but(choices=as_choices([str(n) for n in offered])))
    return question


def _word(item: Item, answer: str) -> Question:
    board = _as_written(item)
    solved = board.but(words=as_words(item.answer or "", "right"))
    return Question(
        kind=kind_of(answer),
        spoken=item.text,
        answer=answer,
        board=board.but(choices=as_choices(["yes", "no"]) if answer in ("yes", "no") else ()),
        solved=Line("", solved),
        secrets=frozenset(set(words(answer)) - _ARTICLES or words(answer)),
        taps=as_choices(
            among_near_misses(answer)
            or sorted([answer, *list(item.wrong)[: CHOICES_SHOWN - 1]] if item.wrong else ())
        ),
        hints=(Tip("Listen to the question once more.", "listen to the question again"),),
        worked=(
            Line(f"The answer is: {item.answer if kind_of(answer) == 'word' else aloud(answer)}.", solved),
        ),
    )


def _as_written(item: Item) -> Board:
    return Board(words=as_words(item.text), picture=PICTURES[item.picture] if item.picture else None)
