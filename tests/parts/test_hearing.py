import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from edge_tutor.sound import HEARING_RATE
from edge_tutor.speech.answers import attempt_in
from edge_tutor.speech.ear import Ear
from edge_tutor.speech.hearing import hear
from edge_tutor.speech.turns import Signal, Turn, advance
from edge_tutor.speech.voice_activity import VoiceActivity
from edge_tutor.teaching.items import question_for
from edge_tutor.teaching.lesson import Item
from tests.support.fakes import quiet, recording, voiced

SUM = question_for(Item(ask="What is 4 plus 3?", answer=7), 0)
WORD = question_for(Item(ask="Which one barks?", answer="a dog", choices="a cat, a dog"), 0)
SENTENCE = question_for(Item(read="The pig sat on 2 mats."), 0)


@pytest.mark.parametrize(
    ("text", "means"),
    [
        ("Seven.", "7"), ("um, is it 7?", "7"), ("six, no, seven", "7"), ("seven not six", "7"),
        ("five six seven", "7"), ("4 + 3 = 7", "7"), ("seven apples", "7"), ("ate", "8"),
        ("one hundred and five", "105"), ("seven and my dog can jump", "7"), ("four plus three", None),
        ("my brother is seven", None), ("is it more than five", None), ("I know this one", None),
        ("I want to", None), ("", None), ("One, two, three, done.", "3"), ("5, 6, 7 things", "7"),
        ("Seven. Oops, eight.", "8"), ("seven because four and three", "7"), ("seven, four and three", "7"),
        ("I think the ender is 12.", "12"), ("I think he is seven", None), ("I think it's over 5", None),
        ("3.7", None), ("-7", None), ("I used my fingers and got seven", "7"), ("I don't know, zero?", "0"),
    ],
)  # fmt: skip
def test_a_number_answer(text, means):
    attempt = attempt_in(text, SUM)
    assert (attempt and attempt.value) == means


@pytest.mark.parametrize(
    ("text", "means"),
    [
        ("The dog!", "a dog"),
        ("cat, no, dogs", "a dog"),
        ("a cat not a dog", "a cat"),
        ("my dog is ill", None),
    ],
)
def test_a_word_answer(text, means):
    attempt = attempt_in(text, WORD)
    assert (attempt and attempt.value) == means


@pytest.mark.parametrize(
    ("ask", "answer", "text", "is_right"),
    [
        ("What is a nickel worth?", "5 cents", "five cents", True),
        ("What is a nickel worth?", "5 cents", "5", True),
        ("Take the s off cats.", "cat", "cats", False),
        ("Which purrs, the cat or the dog?", "cat", "dog, not the cat", False),
    ],
)
def test_an_answer_in_other_words(ask, answer, text, is_right):
    question = question_for(Item(ask=ask, answer=answer), 0)
    assert (attempt_in(text, question) == (question.answer, (), False)) == is_right


@pytest.mark.parametrize(
    ("text", "misread"),
    [
        ("the pig sat on two mats", ()), ("the the pig sit sat on 2 mats", ()),
        ("the big sat on two mats", (1,)), ("the pig sat", (3, 4, 5)), ("can I have a drink", None),
    ],
)  # fmt: skip
def test_a_read_sentence(text, misread):
    attempt = attempt_in(text, SENTENCE)
    assert (attempt and attempt.misread) == misread


@given(st.text(max_size=60) | st.text("0123456789 +-,", max_size=30), st.sampled_from([SUM, WORD, SENTENCE]))
def test_any_text_gives_an_attempt_that_can_be_graded_or_none(text, question):
    if attempt := attempt_in(text, question):
        assert question.kind != "number" or attempt.value.isdecimal()
        assert all(index < len(question.board.words) for index in attempt.misread)


@pytest.mark.parametrize(
    ("heard", "means"),
    [
        (recording("Floor", four=0.09, seven=0.01), "4"),
        (recording("Floor", four=0.001), None),
        (recording("Fine", five=0.1, nine=0.1, seven=0.1), None),
        (recording("Help! Help!", Help=0.9, eight=0.02), None),
        (recording("42", four=0.2), "42"),
        (recording("one more thing", one=0.9), None),
    ],
)
def test_a_lone_word_is_scored_against_every_number_alike(heard, means):
    attempt = hear(heard, SUM).attempt
    assert (attempt and attempt.value) == means


def test_a_word_is_misread_only_if_transcript_and_score_agree():
    heard = recording("the peg set on two mats", pig=0.2, sat=1e-6)
    assert hear(heard, SENTENCE).attempt.misread == (2,)


@given(st.lists(st.tuples(st.booleans(), st.integers(1, 30)), max_size=20))
def test_signals_come_in_an_order_that_the_conductor_can_follow(runs):
    may_follow = {
        None: {Signal.BEGAN},
        Signal.BEGAN: {Signal.PAUSED},
        Signal.PAUSED: {Signal.RESUMED, Signal.YIELDED},
        Signal.RESUMED: {Signal.PAUSED},
        Signal.YIELDED: {Signal.RESUMED},
    }
    turn, last = Turn(), None
    for is_voice in (is_voice for is_voice, length in runs for _ in range(length)):
        turn, signal = advance(turn, is_voice)
        if signal:
            assert signal in may_follow[last]
            turn, last = turn.waiting_for(0.3) if signal is Signal.PAUSED else turn, signal


def signals(*parts, noise=0.001):
    samples = np.concatenate(parts)
    samples = samples + np.random.default_rng(0).normal(0, noise, len(samples)).astype(np.float32)
    ear = Ear(VoiceActivity())
    ear.open()
    return ear, [signal for chunk in np.array_split(samples, 37) for signal in ear.feed(chunk)]


def test_a_quick_word_is_a_turn_and_keeps_its_beginning():
    ear, found = signals(quiet(1), voiced(0.15), quiet(0.2))
    assert found == [Signal.BEGAN, Signal.PAUSED]
    assert np.abs(ear.speech()[: HEARING_RATE // 5]).max() < 0.01 < ear.speech().max()


def test_a_click_and_steady_noise_are_no_turn():
    assert not signals(quiet(1), voiced(0.04), quiet(1))[1]
    assert not signals(quiet(10), noise=0.1)[1]
