"""What is known, in the story's own sentences."""

from collections.abc import Sequence

from edge_tutor.english.text import and_list
from edge_tutor.screen.view import Board
from edge_tutor.teaching.calculating import holds_number, with_first_step
from edge_tutor.teaching.question import Question, Tip, as_words
from edge_tutor.teaching.word_problems.givens import Given
from edge_tutor.teaching.word_problems.story import WordProblem
from edge_tutor.teaching.word_problems.wording import MOST_WORDS_QUOTED

_MOST_WORDS_RETOLD = 32


def retold(problem: WordProblem, givens: Sequence[Given], answer: int) -> Tip:
    """The first rung; the question follows. It keeps to `givens`, and leaves out the answer's number."""

    def can_be_said(text: str) -> bool:
        return len(text.split()) <= MOST_WORDS_QUOTED and not holds_number(text, answer)

    stated = sorted(
        (given for given in dict.fromkeys(givens) if not given.per), key=lambda given: given.start
    )
    clauses = [
        clause
        for clause in problem.told
        if clause.has("some") or any(given.clause is clause for given in stated)
    ]
    told = [clause.told for clause in clauses if not holds_number(clause.told, answer)]
    facts = [given.fact for given in dict.fromkeys(givens) if given.fact and can_be_said(given.fact)]
    amounts = [
        f"{each.value} {each.phrase}".strip() for each in stated if not each.fact and each.value != answer
    ]
    known = "" if facts else "Think what we know already."
    if told and all(map(can_be_said, told)) and len(" ".join(told).split()) <= _MOST_WORDS_RETOLD:
        known = f"Here is what we know. {'. '.join(told)}."
    elif told and amounts and can_be_said(and_list(amounts)):
        known = f"The story tells us about {and_list(amounts)}."
    return Tip(" ".join(filter(None, [known, *facts])))


def with_known_step(
    question: Question, problem: WordProblem, givens: Sequence[Given], after: str
) -> Question:
    """Where no part of the calculation can be asked, the smaller question is about what is known."""
    lead, board = "Let's start with what we know.", Board(words=as_words(problem.text))
    told = [given for given in problem.givens if not given.per]
    for given in sorted(givens, key=lambda each: (not each.noun, len(each.clause.tokens))):
        if given.fact or given.role == "factor" or given.value == 1:
            continue
        quote, others = given.clause.told, [each for each in told if each is not given]
        is_quoted = given.clause is not problem.asked and not holds_number(quote, int(question.answer))
        rivals = [each for each in others if each.clause is given.clause or not is_quoted]
        if not rivals or (given.noun and all(each.unit != given.unit for each in rivals)):
            ask = (
                f"How many {given.phrase} did you hear about?" if given.noun else "What number did you hear?"
            )
            said, shown = (
                (f"{lead} {quote}.", Board(words=as_words(f"{quote}."))) if is_quoted else (lead, board)
            )
            question = with_first_step(question, said, ask, given.value, shown, after)
    return question
