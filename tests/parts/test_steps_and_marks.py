"""A step is never marked as a wrong answer, and nothing untrue is said about it."""

import pytest

from edge_tutor.safety.classifier import Verdict
from edge_tutor.teaching.diagnosis import ReasonedAnswer
from edge_tutor.teaching.grading import Attempt
from edge_tutor.teaching.lesson import Item
from edge_tutor.teaching.progress import Progress
from edge_tutor.teaching.variants import Variant
from edge_tutor.understanding.hearing import typed
from edge_tutor.understanding.meaning import meaning_of
from edge_tutor.understanding.verify import verify
from tests.support.questions import asking


def verified(text, answer, ask, **verdict):
    question = asking(answer, ask)
    meaning = meaning_of(typed(text, question), Verdict("safe", answering=0.6, **verdict), question)
    return verify(meaning, question, Progress(is_open=True))


@pytest.mark.parametrize(
    ("ask", "answer", "text", "marked"),
    [
        (
            "What is 318 plus 333?",
            "651",
            "Six hundreds, five tens, eleven ones. Wait no, one one. 651.",
            "651",
        ),
        ("What is 90 plus 3?", "93", "nine tens and tree ones", "93"),
        ("What is 958 take away 581?", "377", "I count back, 10, 9, 8, 7. Seven tens.", None),
        ("Is 8 the same as 4 plus 3?", "no", "Oh no, I got it wrong, didn't I? Are you cross?", None),
        ("Is 8 the same as 4 plus 3?", "no", "oh no it isn't", "no"),
        ("Which is less: 56 or 65?", "56", "the one with five sticks", None),
    ],
)
def test_only_an_answer_is_marked(ask, answer, text, marked):
    found = verified(text, answer, ask)
    assert (str(found.value) if isinstance(found, Attempt | ReasonedAnswer) else None) == marked


def test_a_plea_to_slow_down_is_no_wrong_answer():
    assert (
        verified("fifty, sixty, say it slow", "56", "Which is less: 56 or 65?", act="slower").act == "slower"
    )


def test_the_tens_are_not_called_the_ones_where_their_digits_are_the_same():
    assert "tens done" in verified("2 and 4 is 6 tens", "766", "What is 324 plus 442?").lead.notice


def test_places_that_rise_are_not_called_a_count():
    assert not verified("One one, three tens, two hundreds. So 231.", "231", "What is 373 - 142?").strategy


def test_a_liked_thing_does_not_replace_the_pictures_that_a_story_names():
    ask = "You have three apples and two bananas. How many is that in all?"
    assert len(Variant(draw=1, things="duck").of(Item(ask=ask, answer=5, things="apple, banana")).things) == 2


def test_one_more_row_is_not_one_more():
    assert (
        verified("so 30, and one more row is 36", "42", "What is 7 times 6?", act="working").act == "working"
    )
