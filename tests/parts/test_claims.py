"""The grammar of quantities."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from edge_tutor.english.claims import Bound, claims_in, reasoning_in
from edge_tutor.english.numbers import number_name
from edge_tutor.english.spanish import with_numerals


def written(text):
    return [
        str(claim).replace("\N{MINUS SIGN}", "-").replace("\N{MULTIPLICATION SIGN}", "x")
        for claim in claims_in(text)
    ]


@pytest.mark.parametrize(
    ("said", "claims"),
    [
        ("well nine and one make ten", ["9 + 1 = 10"]),
        ("Three sixes are 18.", ["3 x 6 = 18"]),
        ("I broke the seven into three and four", ["7 = 3 + 4"]),
        ("double seven is fourteen and one more is fifteen", ["7 + 7 = 14", "14 + 1 = 15"]),
        ("7 + 7 = 14 and one less is 13", ["7 + 7 = 14", "14 - 1 = 13"]),
        (
            "I took four from fourteen and that's ten, then take away two more is eight",
            ["14 - 4 = 10", "10 - 2 = 8"],
        ),
        ("30 and 20 is 50, and 6 and 3 is 9", ["30 + 20 = 50", "6 + 3 = 9"]),
        ("ten and ten is twenty and ten is thirty", ["10 + 10 = 20", "20 + 10 = 30"]),
        ("seven needs three to make ten", ["7 + 3 = 10"]),
        ("6 red apples and 4 more apples makes 10 apples", ["6 + 4 = 10"]),
        ("nine plus six is the same as ten plus five", ["9 + 6 = 10 + 5"]),
        ("three more makes ten", ["7 + 3 = 10"]),
        ("two less than nine is seven", ["9 - 2 = 7"]),
        ("double three is three plus three, that makes six", ["3 + 3 = 3 + 3", "3 + 3 = 6"]),
        ("the product of 2 and 3 is 6", ["2 x 3 = 6"]),
        ("the difference between two and nine is seven", ["9 - 2 = 7"]),
        ("my brother is 8 and my sister is 10", []),
        ("seven and five is not ten", []),
        ("this one is seven", []),
        ("it was 3:30 and 2 is 5", []),
    ],
)
def test_sums_are_found_however_they_are_put(said, claims):
    assert written(said) == claims


@pytest.mark.parametrize(
    ("said", "conclusion"),
    [
        ("six because six and three is nine", 6),
        ("double six is twelve so thirteen", 13),
        ("30 and 20 is 50 and 6 and 3 is 9 so it's 59", 59),
        ("seven eight nine ten, ten", 10),
        ("five and five is ten so", None),
        ("I know it's ten and two", None),
    ],
)
def test_a_conclusion_is_a_number_put_forward_apart_from_the_working(said, conclusion):
    assert reasoning_in(said).conclusion == conclusion


@pytest.mark.parametrize(
    ("said", "step", "slips_after"),
    [("nine, ten, eleven and twelve", 1, None), ("5 10 15 25", 5, 15), ("nine eight six five", -1, 8)],
)
def test_a_count_knows_its_step_and_where_it_slipped(said, step, slips_after):
    count = reasoning_in(said).count
    assert (count.step, count.slips_after) == (step, slips_after)


@pytest.mark.parametrize(
    ("said", "bound"),
    [
        ("will it be bigger than twenty", Bound("more", (20,))),
        ("it can't be under five", Bound("less", (5,), is_negated=True)),
        ("is it between ten and twenty", Bound("between", (10, 20))),
        ("is 9 more than 4", Bound("more", (4,), subject=9)),
        ("is it an even number", Bound("even")),
    ],
)
def test_bounds(said, bound):
    assert reasoning_in(said).bounds == (bound,)


@settings(derandomize=True, max_examples=200)
@given(
    st.integers(1, 99),
    st.sampled_from([("plus", 1), ("and", 1), ("add", 1), ("take away", -1), ("minus", -1)]),
    st.integers(1, 99),
    st.integers(0, 200),
    st.sampled_from(["is", "makes", "equals", ", that's", "gives you"]),
    st.sampled_from([str, number_name]),
)
def test_a_claim_is_true_exactly_when_its_arithmetic_is(left, operation, right, result, equals, spelt):
    for claimed in (result, abs(left + operation[1] * right)):
        (claim,) = claims_in(
            f"um I think {spelt(left)} {operation[0]} {spelt(right)} {equals} {spelt(claimed)}"
        )
        assert claim.is_true == (left + operation[1] * right == claimed)


WORDS = """0 1 2 ten twenty hundred fives and plus is so take away from double half of by divided more than
, = - 1/2 3:30"""


@settings(derandomize=True, max_examples=400)
@given(st.lists(st.sampled_from(WORDS.split()), max_size=14))
def test_any_jumble_can_be_read_and_said_back(said):
    reasoning = reasoning_in(" ".join(said))
    assert all(claim.spoken and claim.is_true in (True, False) for claim in reasoning.claims)


def test_the_last_one_of_a_count_is_not_added_on():
    assert not written("one, two, three, four, and the other one is five")
    assert written("seven and seven is fourteen and the last one is fifteen") == ["7 + 7 = 14", "14 + 1 = 15"]


def test_a_step_may_end_in_spanish():
    assert written(with_numerals("three and four is siete")) == ["3 + 4 = 7"]
    assert with_numerals("I did it once") == "I did it once"


def test_a_hesitation_does_not_break_a_count():
    reasoning = reasoning_in("One, two, three, four, uh. Five, um, six, seven.")
    assert (reasoning.count.numbers, reasoning.conclusion) == ((1, 2, 3, 4, 5, 6, 7), None)
