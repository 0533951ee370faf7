"""A model may use numbers, as long as it was given them, they are true, and the answer stays hidden."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from edge_tutor.dialogue.limits import Limits
from edge_tutor.dialogue.validation import refusal
from edge_tutor.english.numbers import number_name
from edge_tutor.llm.crediting import own_words
from edge_tutor.teaching.items import question_for
from edge_tutor.teaching.lesson import Item

UNTRUE, UNKNOWN, TELLS = (
    "say only what is true",
    "use only the numbers that you were given",
    "do not tell the answer",
)
UNSEEN = "do not guess how they worked"


def limits(ask="What is 8 plus 5?", answer=13, **more):
    return Limits(question_for(Item(ask=ask, answer=answer, things="frogs"), 0), **more)


STEP = limits(happening="true step", facts="8 + 2 = 10 is true; 3 are left", child_said="12 or 14 or 6 or 7")


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Yes, eight and two is ten!", None), ("Start at eight, and count on five.", None),
        ("There are eight frogs here.", None), ("It is more than ten.", None),
        ("Go one frog at a time.", None),
        ("Eight and three is not ten.", None), ("Now add eight and five.", None),
        ("Think of nine.", UNKNOWN), ("Seven and five make ten.", UNTRUE),
        ("Double eight is fourteen.", UNTRUE),
        ("There are six frogs.", UNTRUE), ("You have eight frogs in all.", UNTRUE),
        ("Five is more than eight.", UNTRUE), ("It is less than ten.", UNTRUE),
        ("Count five, six, eight, ten, twelve.", UNTRUE),
        ("It comes to ten and three.", TELLS), ("Try one more than twelve.", TELLS),
        ("It is the number after twelve.", TELLS), ("It is between twelve and fourteen.", TELLS),
        ("It is a ten and three ones.", TELLS),
        ("That's the right answer!", "do not say it is right"), ("What comes next?", "ask nothing"),
    ],
)  # fmt: skip
def test_numbers_sums_and_counts(text, reason):
    assert refusal(text, STEP) == reason


@given(st.integers(2, 20), st.integers(2, 20), st.integers(2, 40), st.sampled_from(["is", "makes", "equals"]))
def test_a_sum_passes_only_if_it_is_true(left, right, result, verb):
    line = f"{number_name(left)} plus {number_name(right)} {verb} {number_name(result)}."
    known = limits("What is 48 plus 37?", 85, child_said=f"{left} or {right} or {result}")
    assert refusal(line, known) == (None if left + right == result else UNTRUE)


def test_a_true_sum_that_settles_a_yes_or_no_is_kept_back():
    assert refusal("Five plus two is seven.", limits("Is 7 the same as 5 plus 2?", "yes")) == TELLS


def test_once_it_is_answered_the_whole_sum_may_be_said():
    assert refusal("Eight and five make thirteen!", limits(outcome="right")) is None


@pytest.mark.parametrize(
    ("text", "sign"),
    [
        ("You counted on from eight!", "their strategy was count on"),
        ("Great job using your fingers.", "their strategy was fingers"),
        ("You made a ten first.", "their strategy was make ten"),
        ("You worked it out in your head!", "their strategy was in my head"),
        ("Great counting!", "their strategy was count all"),
    ],
)
def test_a_method_is_praised_only_if_it_was_seen(text, sign):
    right = limits("What is 8 plus 2?", 10, outcome="right")
    assert refusal(text, right) == UNSEEN
    assert refusal(text, replace(right, facts=sign)) is None


@pytest.mark.parametrize(
    "text", ["Maybe you counted a frog twice.", "Try counting on.", "Counting on will help."]
)
def test_a_method_may_be_suggested(text):
    assert refusal(text, limits(outcome="wrong")) is None


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("A new puppy must keep your gran busy!", None),
        ("Your brother must love that puppy.", "mention only who they mentioned"),
        ("Thank you for telling me about your puppy.", "reply to what they said"),
        ("It's good to hear about your nan.", "reply to what they said"),
    ],
)
def test_a_reply_to_talk(text, reason):
    assert refusal(text, limits(happening="talk", child_said="my nan's got a new puppy")) == reason


def test_a_mishap_is_not_cheered():
    told = limits(happening="talk", child_said="i had a nosebleed at lunch")
    assert refusal("A nosebleed is a funny thing to have!", told) == "be gentle about what went wrong"
    assert refusal("A nosebleed is no fun at all.", told) is None


def test_words_from_the_tip_or_the_authored_line_are_not_the_models():
    line, told = "You can do this! Count both groups together.", limits(tip="count both groups together")
    assert own_words(line, told) == {0, 1, 2, 3}
    assert own_words(line, replace(told, authored="You can do this!")) == set()
