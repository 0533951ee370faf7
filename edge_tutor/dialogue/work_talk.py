"""Answers about the screen, about spelling, and about the ideas in the question in hand."""

import re
from collections.abc import Iterator
from itertools import chain

from edge_tutor.dialogue.context import LessonContext
from edge_tutor.dialogue.move import Move
from edge_tutor.dialogue.telling import as_written, safe_wording
from edge_tutor.english.numbers import numbers_in
from edge_tutor.english.text import words
from edge_tutor.teaching.glossary.entries import is_common, terms_of
from edge_tutor.teaching.glossary.forms import irregular_for
from edge_tutor.teaching.methods.answers import answers_to
from edge_tutor.teaching.question import Line
from edge_tutor.teaching.ways import sums_of

_LINES_LATELY = 8
_ASKS_OF_A_FORM = re.compile(
    r"\b(?:isn't it|not|instead of|say|is it|it be) (\w+)(?=$| (?:and|not|instead|like|or|then)\b)"
)
_LIKENS = re.compile(r"\b(?:is (?:it|that|this)|it's|so|do i|can i)\b.*\b(hal[fv]|doubl)\w*( it| them)?$")
_OF_THEIR_DAY = frozenset(words("eat drink play home sleep school live food stop"))
_OF_DOING_IT = frozenset(words("supposed meant press touch click bit part um uh er erm miss gonna need"))


def written_answer(context: LessonContext, said: str) -> Move | None:
    question = context.question
    answers = chain(
        _of_a_word_form(said),
        _of_a_likeness(context, said),
        *(answers_to(table, said, question) for table in ("ideas", "spelling", "screen")),
    )
    answer = safe_wording(context, answers, said)
    return as_written(context, [Line(answer)]) if answer else None


def likens_the_sum(context: LessonContext, said: str) -> bool:
    return any(_of_a_likeness(context, said))


def is_in_the_tasks_words(context: LessonContext, said: str) -> bool:
    """Unlike "do we have pizza for lunch?"."""
    lately = " ".join([context.question.spoken, *context.tutor_said[:_LINES_LATELY]])
    known, terms = _OF_DOING_IT.union(words(lately)), terms_of(context.lesson.about)
    others = {word for word in words(said) if not (word in known or numbers_in(word))}
    return others.isdisjoint(_OF_THEIR_DAY) and all(
        is_common(word) or {word, word.removesuffix("s")} & terms for word in others
    )


def _of_a_word_form(said: str) -> Iterator[list[str]]:
    """As in "why isn't it creeped?"."""
    forms = _ASKS_OF_A_FORM.findall(" ".join(words(said)))
    for base, usual in filter(None, map(irregular_for, forms)):
        rule = "Good thinking! Most words do take that ending."
        yield [
            f"{rule} But {base} breaks the rule, and changes to {usual}.",
            f"{rule} But {base} breaks the rule, and changes in its own way.",
            f"{rule} But a few old words break the rule.",
        ]


def _of_a_likeness(context: LessonContext, said: str) -> Iterator[list[str]]:
    """As in "is it like half?"."""
    if not (context.progress.is_open and (likened := _LIKENS.search(" ".join(words(said))))):
        return
    for fact in sums_of(context.question):
        if likened[1] != "doubl" and fact.sign == "/" and fact.right == 2:
            yield ["Yes! Dividing by two is the same as finding half.", "Yes! It is just like finding half."]
        elif likened[1] != "doubl" and fact.sign == "/" and fact.right > 2:
            yield ["It is fair sharing, as half is. But here we divide by a bigger number."]
        elif likened[1] == "doubl" and fact.result in (2 * fact.left, 2 * fact.right) and fact.sign in "+x":
            yield ["Yes! Doubling is a good way to do that part."]
