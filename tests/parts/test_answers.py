"""What a child's words mean, and how the sound is weighed against them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from edge_tutor.english.numbers import number_name
from edge_tutor.teaching.answers import aloud
from edge_tutor.teaching.grading import grade
from edge_tutor.tts.speakable import speakable
from edge_tutor.understanding.candidates import candidates
from edge_tutor.understanding.hearing import typed
from tests.support.fakes import hearing_of, recording
from tests.support.questions import asking

SUM = asking(7, "What is 4 plus 3?")
BIG, FRACTION, TIME, LETTER, YES = map(asking, (500, "3/4", "3:30", "B", "yes"))
CHOICE = asking("a dog", "Which one barks?", choices="a cat, a dog")
WORD = asking("sea", "Where do whales live?")


def means(hearing):
    """Without the classifier, which settles the doubtful ones."""
    is_plain = hearing.attempt and hearing.doubt < 0.5 and not hearing.rival
    return hearing.attempt.value if is_plain else None


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("Seven.", "7"), ("um, is it 7?", "7"), ("six, no, seven", "7"), ("seven not six", "7"),
        ("five six seven", "7"), ("5, 6 and 7", "7"), ("4 + 3 = 7", "7"), ("seven apples", "7"), ("ate", "8"),
        ("Tree!", "3"), ("one to three for", "4"), ("twenty to", "22"), ("one hundred and five", "105"),
        ("seven and my dog can jump", "7"), ("One, two, three, done.", "3"), ("5, 6, 7 things", "7"),
        ("Seven. Oops, eight.", "8"), ("seven because four and three", "7"), ("seven, four and three", "7"),
        ("I used my fingers and got seven", "7"), ("I don't know, zero?", "0"), ("there aren't any", "0"),
        ("six, six, six", "6"), ("seven. I got two stickers", "7"), ("fifty, five oh", "50"),
        ("four plus three", None), ("my brother is seven", None), ("I'm seven", None),
        ("seven, no wait", None),
        ("is it more than five", None), ("I know this one", None), ("I want to", None), ("me too", None),
        ("", None), ("I think he is seven", None), ("it's not seven", None), ("six or seven", None),
        ("twenty... five", "25"), ("a hundred, um, and five", "105"), ("it's seven, three more", "7"),
        ("three, two went away", "3"), ("666", "6"), ("8910", "10"), ("365", "365"),
        ("one of my shoes came off", None),
        ("ten is too big", None), ("no apples left", "0"), ("3.7", None),
        ("-7", "negative seven"), ("did you say four", None),
    ],
)  # fmt: skip
def test_a_number(text, value):
    assert means(typed(text, SUM)) == value


@pytest.mark.parametrize(
    ("question", "text", "value"),
    [
        (BIG, "six oh eight", "608"), (BIG, "three sixty five", "365"), (BIG, "2 hundred and 14", "214"),
        (BIG, "one two three", "3"), (BIG, "a thousand", "1000"), (SUM, "four seven three", "3"),
        (FRACTION, "three quarters", "3/4"), (FRACTION, "is it 3 out of 4", "3/4"),
        (FRACTION, "3 4ths", "3/4"),
        (FRACTION, "a half, no, a third", "1/3"), (FRACTION, "three", "3"), (FRACTION, "3-4", "3/4"),
        (TIME, "half past three", "3:30"), (TIME, "It's 3.30.", "3:30"), (TIME, "330", "3:30"),
        (TIME, "quarter to one", "12:45"), (TIME, "three oh five", "3:05"), (TIME, "3 o'clock", "3:00"),
        (TIME, "1/2 past 3", "3:30"), (TIME, "three", "3:00"), (TIME, "I go to bed at 7:30", None),
        (LETTER, "Bee.", "b"), (LETTER, "it's a D", "d"), (LETTER, "b for ball", "b"), (LETTER, "mmm", "m"),
        (LETTER, "double you", "w"), (LETTER, "it's a", "a"), (LETTER, "I can see", None),
        (LETTER, "I have a dog", None),
        (YES, "Yeah!", "yes"), (YES, "nope", "no"), (YES, "yes, no wait, no", "no"),
        (YES, "no it is not", "no"),
        (YES, "I don't know", None), (YES, "no", "no"), (YES, "I don't think so", "no"),
        (CHOICE, "The dog!", "a dog"), (CHOICE, "cat, no, dogs", "a dog"),
        (CHOICE, "a cat not a dog", "a cat"),
        (CHOICE, "the first one", "a cat"), (CHOICE, "my dog is very ill", None),
        (TIME, "three, thirty", "3:30"), (FRACTION, "three of the four", "3/4"), (YES, "no idea", None),
        (YES, "it is a cat", None), (LETTER, "I, um, don't know", None), (LETTER, "it's an A I think", "a"),
        (WORD, "See.", "sea"), (WORD, "in the sea", "sea"),
    ],
)  # fmt: skip
def test_other_kinds_of_answer(question, text, value):
    assert means(typed(text, question)) == value


@pytest.mark.parametrize(
    ("ask", "answer", "text", "is_right"),
    [
        ("What is a nickel worth?", "5 cents", "five cents", True),
        ("What is a nickel worth?", "5 cents", "5", True),
        ("Take the s off cats.", "cat", "cats", False),
        ("Which purrs, the cat or the dog?", "cat", "dog, not the cat", False),
        ("Which hand?", "left", "left, is that right?", True),
        ("What time is it?", "half past three", "3:30", True),
        ("How much is left?", "one half", "a half", True),
        ("How much is left?", "1/2", "one and a half", False),
        ("What does cat start with?", "c", "kuh", True),
        ("How much of the pie is left?", "1/2", "two quarters", True),
        ("What is 2/4 in its simplest form?", "1/2", "two quarters", False),
    ],
)
def test_an_answer_in_other_words(ask, answer, text, is_right):
    question = asking(answer, ask)
    attempt = typed(text, question).attempt
    assert bool(attempt and grade(question, attempt).right) == is_right


@given(
    st.integers(0, 1000), st.sampled_from(["{}", "um, is it {}?", "not two thousand, {}", "it's {} I think"])
)
def test_every_number_is_understood_in_words_and_in_figures(number, frame):
    for said in (number, number_name(number)):
        assert means(typed(frame.format(said), BIG)) == str(number)


@pytest.mark.parametrize("question", [FRACTION, TIME, LETTER])
def test_the_tutor_understands_each_answer_as_it_would_say_it(question):
    for value in candidates(question):
        assert means(typed(aloud(value), question)) == value
        assert question.kind == "letter" or speakable(value) == aloud(value)


@given(
    st.text(max_size=60) | st.text("0123456789 +-,:/.", max_size=30),
    st.sampled_from([SUM, BIG, FRACTION, TIME, LETTER, YES, CHOICE, WORD]),
)
def test_any_text_gives_an_attempt_that_can_be_graded_and_said_back_or_none(text, question):
    for hearing in (typed(text, question), hearing_of(recording(text), question, 1)):
        if hearing.attempt:
            assert aloud(grade(question, hearing.attempt).answer)


@pytest.mark.parametrize(
    ("heard", "value"),
    [
        (recording("Floor", four=0.2, seven=0.01), "4"),
        (recording("Floor", four=0.001), None),
        (recording("Floor", four=0.02), None),
        (recording("Help! Help!", eight=0.02), None),
        (recording("Time", ten=0.01), None),
        (recording("I think it's floor", four=0.2), "4"),
        (recording("I sat on the floor", four=0.2), None),
        (recording("42", four=0.02), "42"),
        (recording("twenty one", twenty=0.9), "21"),
        (recording("one more thing", confidence=0.2), None),
    ],
)
def test_the_sound_is_scored_where_an_answer_would_be(heard, value):
    assert means(hearing_of(heard, SUM, 1)) == value


def test_two_close_candidates_are_left_for_the_child_to_settle():
    hearing = hearing_of(recording("It's 13.", **{"13": 0.5, "30": 0.4}), SUM, 1)
    assert (hearing.attempt.value, hearing.rival) == ("13", "30")


@given(st.integers(0, 9), st.integers(0, 9), st.lists(st.floats(0, 0.2), min_size=10, max_size=10))
def test_what_is_heard_does_not_depend_on_which_answer_is_right(one, other, chances):
    heard = recording("Floor", **{number_name(number): chance for number, chance in enumerate(chances)})
    assert hearing_of(heard, asking(one), 1) == hearing_of(heard, asking(other), 1)


def test_a_word_that_only_might_be_the_answer_earns_nothing_and_is_not_wrong():
    hearing = hearing_of(recording("Seat", sea=0.3), WORD, 1)
    assert not hearing.attempt and not hearing.is_clear
    assert means(hearing_of(recording("Dock", dog=0.3), CHOICE, 1)) == "a dog"


@pytest.mark.parametrize(
    ("choices", "text", "value"),
    [
        ("greater, less, equal", "it's bigger", "greater"),
        ("greater, less, equal", "they're the same", "equal"),
        ("ducks, frogs", "the duck", "ducks"),
        ("duck, ducks", "duck", "duck"),
    ],
)
def test_a_choice_may_be_named_in_the_childs_own_words(choices, text, value):
    question = asking(choices.split(", ")[-1], "Which is it?", choices=choices)
    assert means(typed(text, question)) == value
