"""Turns a word problem and its answer into a question with every rung of help."""

from collections.abc import Sequence

from edge_tutor.screen.view import Board
from edge_tutor.teaching.arithmetic import sum_question
from edge_tutor.teaching.numbers import number_question
from edge_tutor.teaching.question import Line, Question, as_words, hint_from
from edge_tutor.teaching.sums import Sum
from edge_tutor.teaching.word_problems import wording
from edge_tutor.teaching.word_problems.bare_forms import bare_form
from edge_tutor.teaching.word_problems.bare_posing import bare_question_of
from edge_tutor.teaching.word_problems.helping import (
    asked_on,
    in_steps,
    keeping_the_answer,
    with_bar_model,
    with_reason,
    with_relation,
)
from edge_tutor.teaching.word_problems.operations import Operation, givens_of
from edge_tutor.teaching.word_problems.picturing import is_counted_out, picture_of, things_of
from edge_tutor.teaching.word_problems.problem_types import StoryRelation
from edge_tutor.teaching.word_problems.relations import relations_of
from edge_tutor.teaching.word_problems.retelling import retold, with_known_step
from edge_tutor.teaching.word_problems.slips import story_slips
from edge_tutor.teaching.word_problems.solving import solution_by, solution_of
from edge_tutor.teaching.word_problems.story import WordProblem, problem_in
from edge_tutor.teaching.word_problems.twins import renumbered, twin_of

_MOST_WITHOUT_A_BAR_MODEL = 10  # a child who works with so few still needs the things themselves


def word_problem(text: str, answer: int, things: Sequence[str]) -> Question | None:
    """None if it cannot be read as one. `things` are a teacher's own pictures to count."""
    if form := bare_form(text, answer):
        return bare_question_of(form, things)
    problem = problem_in(text)
    if not problem or problem.only_asks_back(answer):
        return None
    if not (way := solution_of(problem, answer)):
        return None if things else _only_retold(problem, answer)
    other = twin_of(problem, way)
    return _posed(problem, way, things).but(twin=other and _posed(*other, things))


def story_question(text: str, sums: Sequence[Sum]) -> Question:
    """A maker's story, with no twin."""
    return _posed(*_read_by(text, sums), ())


def told_as(question: Question, text: str, *, with_model: bool = False) -> Question:
    """A maker's question about one sum, asked as a story. It keeps its own pictures, unless `with_model`."""
    question, read = question.asked_as(text), _read_by(text, question.sums)
    relations = relations_of(*read)
    if with_model:
        return _in_its_story(with_reason(with_bar_model(question, relations), relations[0]), *read, relations)
    return _in_its_story(question, *read, relations, question.board)


def _read_by(text: str, sums: Sequence[Sum]) -> tuple[WordProblem, Operation]:
    problem = problem_in(text)
    way = problem and solution_by(problem, sums)
    assert problem and way, f"a maker's story must hold the numbers of its sums: {text}"
    return problem, way


def story_sum(text: str, answer: int) -> Sum | None:
    """The sum of a story that has just one, and that is no division."""
    read = _read(text, answer)
    return read[1].fact if read and len(givens_of(read[1])) == 2 and read[1].sign != "/" else None


def story_about(fact: Sum, text: str, answer: int) -> str | None:
    """A story whose sum was `story_sum`'s, with the numbers of this one. None if that would not be sound."""
    if not (read := _read(text, answer)):
        return None
    told = renumbered(*read, dict(zip(givens_of(read[1]), (fact.left, fact.right), strict=True)))
    return told[0].text if told else None


def _read(text: str, answer: int) -> tuple[WordProblem, Operation] | None:
    problem = problem_in(text)
    way = solution_of(problem, answer) if problem and not problem.only_asks_back(answer) else None
    return (problem, way) if problem and way else None


def _posed(problem: WordProblem, way: Operation, things: Sequence[str]) -> Question:
    relations, written = relations_of(problem, way), Board(words=as_words(problem.text))
    first, fact = relations[0], way.fact
    if len(givens_of(way)) > 2 or way.remainder:
        question = with_bar_model(asked_on(in_steps(problem.text, relations), written), relations)
        return _in_its_story(question, problem, way, relations)
    things = things or things_of(problem, way)
    question = sum_question(fact, things, problem.text, twin=False)
    # The sum is left off the board, since choosing it is the child's work.
    counted = Board(groups=question.board.groups if is_counted_out(problem, first) else ())
    question = asked_on(question, counted if counted.groups else picture_of(first, things) or written)
    question = with_known_step(question, problem, givens_of(way), f"Now work out {fact.in_digits}.")
    if counted.groups and max(fact.left, fact.result) <= _MOST_WITHOUT_A_BAR_MODEL:
        lines = [Line(text, counted) for text in wording.why(first)]
        lines.append(Line(f"It is {fact.in_digits}.", counted.but(words=as_words(fact.shown()))))
        question = with_reason(
            question.but(shows={"build": keeping_the_answer(question, lines)}), first, counted
        )
        return _in_its_story(question, problem, way, relations, counted)
    return _in_its_story(with_reason(with_bar_model(question, relations), first), problem, way, relations)


def _in_its_story(
    question: Question,
    problem: WordProblem,
    way: Operation,
    relations: Sequence[StoryRelation],
    picture: Board | None = None,
) -> Question:
    givens, slips = givens_of(way), story_slips(problem, way, relations)
    if not question.scaffold:
        question = with_known_step(question, problem, givens, "Now think what to do with that number.")
    # A wrong operation is a misreading of the story, so the sum's own hint for it gives way.
    mistakes = {**question.mistakes, **slips}
    question = question.but(nudge=retold(problem, givens, way.value), mistakes=mistakes)
    return with_relation(question, relations, picture)


def _only_retold(problem: WordProblem, answer: int) -> Question | None:
    """A story whose sums were not found. Nothing is said of it but its own words."""
    givens = [given for given in problem.givens if not given.is_optional]
    is_a_story = len(givens) > 1 or any(each.noun and each.clause is not problem.asked for each in givens)
    if not (is_a_story and problem.asks_how_much and problem.told):
        return None
    question = number_question(problem.text, answer, Board(words=as_words(problem.text))).but(
        hints=(hint_from("picture what happens in the story"), hint_from("take the story a step at a time")),
        nudge=retold(problem, givens, answer) if problem.is_all_whole_numbers else None,
    )
    return with_known_step(question, problem, givens, "Now think what the rest of the story tells us.")
