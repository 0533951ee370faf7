"""Knowledge tracing, and the questions that are made to suit it."""

from functools import reduce

import pytest
from hypothesis import given
from hypothesis import strategies as st

from edge_tutor.config import bundled
from edge_tutor.dialogue.unsuitable import fault_in_authored
from edge_tutor.dialogue.validation import gives_away
from edge_tutor.log.events import Graded, HelpGiven, QuestionOpened, Skill, TurnReopened
from edge_tutor.teaching.harder import size_of
from edge_tutor.teaching.items import question_for
from edge_tutor.teaching.learner import Learner
from edge_tutor.teaching.lesson import Item, load_lesson
from edge_tutor.teaching.mastery import after_a_try, band
from edge_tutor.teaching.phonics import sounds_of
from edge_tutor.teaching.variants import Variant

OPENED = QuestionOpened(item=0, text="", skill="adding", choices=4)
RIGHT = Graded(answer="7", right=True)


def after(outcomes, choices=4):
    return reduce(lambda skill, outcome: after_a_try(skill, outcome, choices), outcomes.split(), Skill())


def test_one_update_is_bayes_rule_and_then_learning():
    posterior = 0.2 * 0.9 / (0.2 * 0.9 + 0.8 * 0.25)
    assert after("right").known == pytest.approx(posterior + 0.1 * (1 - posterior), abs=1e-4)


def test_mastery_takes_longer_where_a_guess_is_likelier_and_ten_tries_without_a_run_are_stuck():
    assert band(after("right " * 4)) == "mastered" != band(after("right " * 4, choices=2))
    assert band(after("right wrong " * 5)) == "stuck" != band(after("wrong " * 7 + "right " * 3))


@pytest.mark.parametrize(
    "events",
    [
        [OPENED, HelpGiven(rung=1), RIGHT],
        [OPENED, RIGHT.but(confidence=0.4)],
        [OPENED.but(twin=True), RIGHT],
        [OPENED, RIGHT.but(right=False, confidence=0.4), HelpGiven(rung=1), RIGHT],
    ],
)
def test_only_a_first_unaided_surely_heard_try_counts(events):
    assert (
        Learner.of(events).skill("adding").known
        == Skill().known
        < Learner.of([OPENED, RIGHT]).skill("adding").known
    )


EVENTS = st.sampled_from([OPENED, RIGHT, RIGHT.but(right=False), HelpGiven(rung=1)]) | st.builds(
    TurnReopened, voids=st.integers(0, 4)
)


@given(st.lists(EVENTS, max_size=8), st.lists(EVENTS, max_size=8))
def test_reading_only_what_is_new_gives_what_reading_it_all_does(earlier, later):
    assert Learner.of(earlier).caught_up(earlier + later, len(earlier)) == Learner.of(earlier + later)


@st.composite
def sums(draw):
    left, sign, right = draw(st.integers(0, 99)), draw(st.sampled_from("+-x")), draw(st.integers(0, 12))
    left += right * (sign == "-")
    return Item(
        ask=f"{left} {sign} {right}", answer={"+": left + right, "-": left - right, "x": left * right}[sign]
    )


FILES = [bundled.LESSONS / "maths/adding-within-ten.yaml", bundled.LESSONS / "reading/short-words.yaml"]
WRITTEN = [item for file in FILES for item in load_lesson(file)[0].items if item.is_a_test and not item.make]
ITEMS = sums() | st.sampled_from(WRITTEN)


@given(ITEMS, st.sampled_from(["stay", "easy", "game"]), st.integers(-1, 3), st.integers(1, 9), st.booleans())
def test_a_made_question_is_sound_and_always_the_same(item, pace, stretch, draw, has_a_liking):
    variant = Variant(pace, stretch, draw, "dinosaur" * has_a_liking)
    if made := variant.of(item):
        question = question_for(Item(**made.model_dump()), 0)  # which checks its sum
        assert made == variant.of(item) and not fault_in_authored(made.text, is_the_tutors_own=False)
        if question.skill == "counting":
            assert question.board.groups[0].count == int(question.answer)


@given(ITEMS)
def test_an_easier_question_is_smaller(item):
    if made := Variant("easy", -1).of(item):
        assert size_of(question_for(made, 0)) <= size_of(question_for(item, 0)) and made.text != item.text


@given(st.sampled_from(["cat", "pig", "duck", "sun", "kit"]), st.integers(1, 30))
def test_i_spy_has_one_answer_and_does_not_name_it(word, draw):
    game = Variant("game", 0, draw).of(Item(read=word))
    anchor = game.ask.split("like ")[1].split(".")[0]
    starts = [
        choice for choice in game.choices if sounds_of(choice)[0].letters in anchor[:2].replace("k", "c")[0]
    ]
    assert starts == [game.answer] and not gives_away(game.ask, question_for(game, 0))
