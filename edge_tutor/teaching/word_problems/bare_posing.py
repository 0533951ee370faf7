"""Poses a calculation that has no story."""

from collections.abc import Sequence

from edge_tutor.screen.view import Board
from edge_tutor.teaching.arithmetic import sum_question
from edge_tutor.teaching.question import Question, Tip, as_words
from edge_tutor.teaching.word_problems.bare_forms import BareForm, bare_twin
from edge_tutor.teaching.word_problems.helping import (
    asked_on,
    in_steps,
    sums_of,
    with_bar_model,
    with_reason,
    with_relation,
)
from edge_tutor.teaching.word_problems.picturing import picture_of
from edge_tutor.teaching.word_problems.slips import stopped_after


def bare_question_of(form: BareForm, things: Sequence[str]) -> Question:
    twin = bare_twin(form)
    return _posed(form, things).but(twin=twin and _posed(twin, things))


def _posed(form: BareForm, things: Sequence[str]) -> Question:
    relations, sums = form.relations, sums_of(form.relations)
    first, written = relations[0], Board(words=as_words(form.shown))
    if sums[1:]:
        question = asked_on(in_steps(form.spoken, relations), written)
        question = question.but(mistakes={str(fact.result): stopped_after(fact) for fact in sums[:-1]})
    else:
        question = sum_question(sums[0], things or ["counter"], form.spoken, twin=False)
        groups = question.board.groups if things and first.kind in ("whole", "product") else ()
        picture = picture_of(first, things) or Board(groups=groups)
        question = with_reason(asked_on(question, picture.but(words=written.words)), first)
        if form.is_an_equation:
            added = Tip("Put your number in the gap, and see if it is true.", cause="added what was seen")
            mistakes = dict.fromkeys(map(str, (*form.numbers, sum(form.numbers))), added)
            question = question.but(skill="missing number", mistakes=mistakes)
    mistakes = {wrong: tip for wrong, tip in question.mistakes.items() if wrong != question.answer}
    nudge = Tip(first.facts[0]) if first.facts else None
    question = with_bar_model(question, relations).but(mistakes=mistakes, nudge=nudge, written=form.shown)
    return with_relation(question, relations)
