"""Reading a word problem from its text and its answer, and the help that follows."""

import random
import re

import pytest

from edge_tutor.dialogue.validation import false_sum, gives_away
from edge_tutor.english.numbers import numbers_in
from edge_tutor.screen.describing import in_words
from edge_tutor.screen.pieces import BarModel
from edge_tutor.teaching.harder import harder
from edge_tutor.teaching.lesson import Item
from edge_tutor.teaching.word_problems.clauses import what_is_asked
from edge_tutor.teaching.word_problems.later_steps import from_where_they_are
from edge_tutor.teaching.word_problems.operations import Operation
from edge_tutor.teaching.word_problems.posing import word_problem
from edge_tutor.teaching.word_problems.relations import relations_of
from edge_tutor.teaching.word_problems.solving import solution_of
from edge_tutor.teaching.word_problems.story import problem_in
from tests.support.questions import asking
from tests.support.word_problems import PROBLEMS

BARE_FORMS = [
    ("What is 12 divided by 3?", 4, "What is 12 divided by 3?"),
    ("12 \N{DIVISION SIGN} 3 = ?", 4, "What is 12 divided by 3?"),
    ("What is half of ten?", 5, "What is half of ten?"),
    ("What is a quarter of 80?", 20, "What is a quarter of 80?"),
    ("Double 7", 14, "Double 7"),
    ("Find the difference between 2 and 9.", 7, "Find the difference between 2 and 9."),
    ("What is 10 less than 43?", 33, "What is 10 less than 43?"),
    ("7 + ? = 12", 5, "7 plus what makes 12?"),
    ("__ - 4 = 9", 13, "What take away 4 makes 9?"),
    ("6 x ? = 42", 7, "6 times what makes 42?"),
    ("8 plus what makes 15?", 7, "8 plus what makes 15?"),
    ("2 + 3 + 4", 9, "What is 2 plus 3 plus 4?"),
    ("20 - 5 + 3 =", 18, "What is 20 take away 5 plus 3?"),
]
QUESTIONS = [(text, answer) for text, answer, *_ in (*PROBLEMS, *BARE_FORMS)]


def written(term):
    return (
        f"{written(term.left)}{term.sign}{written(term.right)}"
        if isinstance(term, Operation)
        else str(term.value)
    )


def early_lines(question):
    return [*(line for lines in question.shows.values() for line in lines), *question.relation]


def adds_up(model):
    whole, *parts = (part.number for part in (model.whole, *model.parts))
    return whole == (parts[0] * parts[1] if model.form == "groups" else sum(parts))


@pytest.mark.parametrize(("text", "answer", "types", "formula"), PROBLEMS)
def test_a_story_is_read_as_its_author_meant_it(text, answer, types, formula):
    problem = problem_in(text)
    way = solution_of(problem, answer)
    assert (written(way), [relation.kind for relation in relations_of(problem, way)]) == (formula, types)


def test_every_rung_is_there_and_is_true():
    for text, answer in QUESTIONS:
        posed = asking(answer, text)
        assert posed.twin and posed.twin.answer != posed.answer and posed.step, text
        for question in (posed, posed.twin):
            assert (
                str(question.sums[-1].result) == question.answer and question.answer not in question.mistakes
            )
            assert question.relation and question.shows and question.hints
            assert int(question.answer) in numbers_in(question.worked[-1].text)
            lines = (*early_lines(question), *question.scaffold, *question.worked)
            assert not any(false_sum(line.text) for line in lines), text
            model = question.solved.board.piece
            assert not isinstance(model, BarModel) or adds_up(model), text


def test_nothing_before_the_fourth_rung_gives_the_answer():
    for text, answer in QUESTIONS:
        question = asking(answer, text)
        said = [*(line.text for line in early_lines(question)), question.step.spoken]
        assert not [line for line in said if gives_away(line, question) and line not in text], text
        assert any(not gives_away(hint.line, question) for hint in question.hints)
        if answer not in numbers_in(text):
            boards = filter(None, (line.board for line in (*early_lines(question), *question.scaffold)))
            models = [board.piece for board in boards if isinstance(board.piece, BarModel)]
            assert all(answer != part.number for model in models for part in (model.whole, *model.parts)), (
                text
            )


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("Which is less, 4 or 2?", 2),
        ("2, 4. What comes next?", 6),
        ("What number comes between 1 and 3?", 2),
        ("Sam has 4 pears and 2 plums. How many plums does Sam have?", 2),
        ("Meg saw 3 ducks, 2 frogs and 1 dog. How many frogs did she see?", 2),
        ("Ben has 6 cats. Ann has 3 cats. How many cats does Ann have?", 3),
        ("Jo has $5 and 3 apples. How many sisters does she have?", 8),
        ("A pen is $1.50. Al buys 2 pens and 4 pads. How many dollars are the pens?", 3),
        ("What is 13 divided by 4?", 3),
        ("2 + 3 x 4", 20),
        ("What is 1/2 of 4?", 2),
        ("How many sides does a triangle have?", 3),
    ],
)
def test_a_coincidence_is_not_taught(text, answer):
    question = word_problem(text, answer, ())
    assert not question or not (question.sums or question.relation or question.shows)


def test_a_story_that_cannot_be_solved_is_still_retold_and_asked_about():
    question = asking(17, "Al has 5 hats. Bo has 9 socks. How many buttons are on them?")
    assert "Al has 5 hats" in question.nudge.line and not question.sums
    assert (question.step.spoken, question.step.answer) == ("How many hats did you hear about?", "5")


def test_two_steps_are_taken_one_at_a_time():
    question = asking(25, "A bus had 30 people on it. 12 got off and 7 more got on. How many are on it now?")
    assert question.nudge.line.endswith("A bus had 30 people on it. 12 got off. 7 more got on.")
    assert (question.step.spoken, question.step.answer) == ("What is 30 take away 12?", "18")
    assert question.after_step == "The story says: 7 more got on. Now work out 18 plus 7."
    causes = {wrong: question.mistakes[wrong].cause for wrong in ("18", "11", "30")}
    assert causes == {
        "18": "stopped after one step",
        "11": "chose the wrong sum",
        "30": "gave a number from the story",
    }


def test_a_misleading_word_does_not_choose_the_operation():
    question = asking(19, "Nina spent $13 and has $6 left. How much did she have at first?")
    said = [line.text for line in question.relation]
    assert said[0] == "The story says: Nina spent $13." and said[-1] == "So we add."
    assert question.mistakes["7"].line.startswith("We get that by taking away.")


def test_a_number_that_is_not_needed_is_left_out_and_noticed():
    question = asking(21, "Ann has 29 plums. Bo has 3 hats. Ann gives away 8 plums. How many plums are left?")
    assert "hats" not in question.nudge.line and "3 hats" in question.mistakes["18"].line


@pytest.mark.parametrize(
    ("text", "answer", "shown"),
    [
        ("Five ducks swim. Two fly off. How many are left?", 3, "5 ducks with 2 crossed out"),
        ("3 birds sit in the trees. 2 more come. How many?", 5, "3 birds and 2 birds"),
        ("I have 3 marbles and win 2. How many now?", 5, "3 counters and 2 counters"),
        ("5 apples in each of 2 bags. How many?", 10, "5 apples and 5 apples"),
        ("Al has 7 cats and 4 dogs. How many more cats?", 3, "a row of 7 cats above a row of 4 dogs"),
        ("Share 6 cakes between 2. How many each?", 3, "2 baskets with 0 cakes in each, and 6 cakes outside"),
        ("Al had $9 and spent $4. How much is left?", 5, "Al had $9 and spent $4. How much is left?"),
    ],
)
def test_a_small_story_is_asked_with_its_things_and_without_its_sum(text, answer, shown):
    assert in_words(asking(answer, text).board.but(choices=())) == [shown]


@pytest.mark.parametrize(("text", "answer", "spoken"), BARE_FORMS)
def test_a_calculation_with_no_story_is_said_in_words(text, answer, spoken):
    question = asking(answer, text)
    assert (question.spoken, question.written) == (spoken, text)


def test_the_question_can_be_asked_without_its_story():
    text = "Mrs. Day has 9 pens. If she loses 2, how many has Mrs. Day got? Show your working."
    assert what_is_asked(text) == "How many has Mrs. Day got?"
    assert what_is_asked("What is half of 10?") == "What is half of 10?"


def test_a_twin_keeps_the_facts_of_the_world():
    twin = asking(21, "A week has 7 days. How many days are in 3 weeks?").twin
    assert twin.spoken.startswith("A week has 7 days.")
    assert not asking(
        28, "A spider has 8 legs. Half a dozen ants watch. A year has 12 months. How many?"
    ).twin


def test_a_harder_story_is_still_a_story():
    item = Item(ask="Five ducks swim. Two fly off. How many are left?", answer=3)
    assert harder(item, 1).ask == "Eight ducks swim. Four fly off. How many are left?"


def test_any_text_is_read_or_refused_without_a_fault():
    dice = random.Random(0)
    tokens = [token for text, _ in QUESTIONS for token in re.findall(r"\w+|\S", text)] + [
        "0",
        "1",
        "999999",
    ] * 30
    for _ in range(500):
        said = re.findall(r"\w+|\S", dice.choice(QUESTIONS)[0])
        for _ in range(dice.randint(1, 4)):
            at = dice.randrange(len(said) + 1)
            said[at : at + dice.randint(0, 2)] = dice.sample(tokens, dice.randint(0 if said[2:] else 1, 2))
        text = " ".join(said or ["?"])
        one, other = dice.choices(numbers_in(text) or [0], k=2)
        answer = dice.choice((one + other, abs(one - other), one * other, one // (other or 1))) % 1_000_000
        question = word_problem(text, answer, dice.choice(((), ("duck",))))
        assert not question or question.answer == str(answer), text
        assert not (question and question.sums) or question.sums[-1].result == answer, text


BUS = "A bus had 30 people on it. 12 got off and 7 more got on. How many are on it now?"


@pytest.mark.parametrize(("reached", "wrong"), [((18,), None), ((), "18"), ((), "11")])
def test_once_the_first_step_is_done_help_is_about_the_next(reached, wrong):
    question = from_where_they_are(asking(25, BUS), reached, wrong)
    assert question.nudge.line.endswith("30 take away 12 is 18. The story says: 7 more got on.")
    assert next(iter(question.shows.values()))[0].text.startswith("We start with 18.")
    assert question.step is None and question.scaffold[-1].text == "So work out 18 plus 7."


def test_other_working_leaves_the_help_at_the_first_step():
    question = asking(25, BUS)
    assert from_where_they_are(question, (20,), "26") == question


def test_help_with_a_later_step_keeps_the_answer():
    for text, answer in QUESTIONS:
        posed = asking(answer, text)
        question = from_where_they_are(posed, [fact.result for fact in posed.sums[:-1]], None)
        assert not any(int(answer) in numbers_in(line.text) for line in early_lines(question)), text
