"""Reading aloud."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from edge_tutor.teaching.items import question_for
from edge_tutor.teaching.lesson import Item
from edge_tutor.understanding.hearing import typed
from tests.support.fakes import hearing_of, recording

ITEM = Item(read="The pig sat on 3 mats.")
SENTENCE, CORRECTED = question_for(ITEM, 0), question_for(ITEM, 0, (2,))
WORD = question_for(Item(read="hat"), 0)


def misread(hearing):
    return hearing.attempt and hearing.attempt.misread


@pytest.mark.parametrize(
    ("text", "wrong"),
    [
        ("the pig sat on three mats", ()), ("the the pig sit sat on 3 mats", ()),
        ("the pig sat the pig sat on 3 mats", ()), ("the p i g pig sat on 3 mats", ()),
        ("the pig sat on free mats", ()), ("the big sat on 3 mats", (1,)), ("the pig on 3 mats", (2,)),
        ("the pig sat", (3, 4, 5)), ("can I have a drink", None),
    ],
)  # fmt: skip
def test_only_a_changed_or_missing_word_is_a_mistake(text, wrong):
    assert misread(typed(text, SENTENCE)) == wrong


@pytest.mark.parametrize(
    ("text", "is_finished"),
    [
        ("The", False),
        ("the the", False),
        ("the pig the pig sat", False),
        ("the pig s a", False),
        ("the pig sat on 3", False),
        ("the pig sat on 3 maps", True),
    ],
)
def test_a_reading_is_under_way_until_its_last_word_has_been_tried(text, is_finished):
    assert hearing_of(recording(text), SENTENCE, 1).reading.is_finished == is_finished


@pytest.mark.parametrize(
    ("text", "wrong"),
    [
        ("sat", ()),
        ("sat on 3 mats", ()),
        ("the peg sat on 3 mats", ()),
        ("sit", (2,)),
        ("the pig sit on", (2,)),
    ],
)
def test_after_a_correction_only_that_word_counts(text, wrong):
    assert misread(typed(text, CORRECTED)) == wrong


def test_a_word_is_misread_only_if_transcript_and_score_agree():
    assert misread(hearing_of(recording("the peg set on three mats", pig=0.2, sat=1e-6), SENTENCE, 3)) == (2,)


def test_words_that_were_never_said_earn_nothing_by_being_likely():
    heard = recording("the pig sat", on=0.5, mats=0.5, **{"3": 0.5})
    assert misread(hearing_of(heard, SENTENCE, 3)) == (3, 4, 5)


def test_the_rate_counts_correct_words_on_a_first_reading_only():
    heard = recording("the pig set on 3 mats")
    assert hearing_of(heard, SENTENCE, 6).attempt.words_correct_per_minute == 50
    assert hearing_of(heard, CORRECTED, 6).attempt.words_correct_per_minute is None


@pytest.mark.parametrize(
    ("heard", "wrong"),
    [
        (recording("Hat."), ()), (recording("huh a tuh hat"), ()), (recording("hot, no, hat"), ()),
        (recording("hot", hat=0.3), ()), (recording("hot", hat=0.01), None), (recording("hot", hat=1e-4),
        (0,)),
        (recording("h a"), None),
    ],
)  # fmt: skip
def test_a_lone_word(heard, wrong):
    assert misread(hearing_of(heard, WORD, 1)) == wrong


_WORDS = st.lists(st.sampled_from(["the", "pig", "sat", "3", "21", "-", "a", "é", "x,", "it's"]), max_size=8)


@given(_WORDS, _WORDS.filter(lambda words: set(words) - {"-"}), st.sets(st.integers(0, 7), max_size=2))
def test_any_reading_marks_only_words_that_are_there(said, shown, earlier):
    question = question_for(Item(read=" ".join(shown)), 0, tuple(sorted(earlier & {*range(len(shown))})))
    for hearing in (typed(" ".join(said), question), hearing_of(recording(" ".join(said)), question, 1)):
        assert set(misread(hearing) or ()) <= set(range(len(shown)))
    assert question.misread or misread(typed(" ".join(shown), question)) == ()


def test_help_with_a_word_of_a_passage_shows_only_the_words_around_it():
    question = question_for(Item(read="The pig sat on a mat. " * 20), 0, (61,))
    shown = question.scaffold[0].board.words
    assert len(shown) == 11 and (shown[5].text, shown[5].mark) == ("pig", "focus")
