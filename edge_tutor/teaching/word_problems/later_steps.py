"""Help with a story of several steps, for a child who has done the first."""

from collections.abc import Collection, Sequence
from functools import lru_cache

from edge_tutor.screen.view import Board
from edge_tutor.teaching.calculating import holds_number
from edge_tutor.teaching.question import Line, Question, Tip, as_words
from edge_tutor.teaching.sums import Sum
from edge_tutor.teaching.word_problems import wording
from edge_tutor.teaching.word_problems.helping import keeping_the_answer
from edge_tutor.teaching.word_problems.problem_types import StoryRelation
from edge_tutor.teaching.word_problems.relations import relations_of
from edge_tutor.teaching.word_problems.solving import solution_by
from edge_tutor.teaching.word_problems.story import problem_in

_STORIES_KEPT = 16
_HINTS = (Tip("Now think about the next part."), Tip("Let's draw the next part."))


def relations_in(question: Question) -> Sequence[StoryRelation]:
    """One for each step. There are none if it is no word problem."""
    return _relations(question.spoken, question.sums) if question.relation else ()


def step_in_hand(relations: Sequence[StoryRelation], reached: Collection[int], wrong: str | None) -> int:
    """The position of the step that they are on. A wrong answer can show that the one before was done."""
    for at in range(len(relations) - 1, 0, -1):
        done, fact = relations[at - 1].sums[-1].result, relations[at].sums[0]
        other = fact.right if fact.left == done else fact.left
        went_on_from_it = wrong in {str(each) for each in (done, done + other, done - other, done * other)}
        if done in (fact.left, fact.right) and (done in reached or went_on_from_it):
            return at
    return 0


def from_where_they_are(question: Question, reached: Collection[int], wrong: str | None) -> Question:
    """With its first three rungs aimed at the step in hand."""
    if len(question.sums) < 2 or not (reached or wrong):
        return question
    relations = relations_in(question)
    if not (at := step_in_hand(relations, reached, wrong)):
        return question
    done, relation, answer = relations[at - 1].sums[-1], relations[at], int(question.answer)
    so_far, fact = f"{done.in_digits} is {done.result}.", relation.sums[0]
    if holds_number(f"{so_far} {fact.in_digits}", answer):
        return question
    picture, told = Board(piece=relation.model), wording.why(relation)
    quoted = [text for text in told[:-1] if not holds_number(text, answer)]
    drawn = (wording.known(relation), f"We need to find {wording.wanted(relation)}.")
    chosen = Line(f"So work out {fact.in_digits}.", picture.but(words=as_words(fact.shown())))
    return question.but(
        nudge=Tip(" ".join([f"The first part is done: {so_far}", *(quoted or [_HINTS[0].line])])),
        hints=_HINTS,
        shows={
            wording.SHOWN_AS[relation.model.form]: keeping_the_answer(
                question, [Line(text, picture) for text in drawn]
            )
        },
        scaffold=keeping_the_answer(question, [Line(so_far, picture), Line(told[-1], picture), chosen]),
        step=None,
    )


@lru_cache(_STORIES_KEPT)
def _relations(text: str, sums: tuple[Sum, ...]) -> Sequence[StoryRelation]:
    problem = problem_in(text)
    way = problem and solution_by(problem, sums)
    return relations_of(problem, way) if problem and way else ()
