import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from edge_tutor.english.numbers import LARGEST_NUMBER, number_name, numbers_in
from edge_tutor.tts.speakable import speakable


@given(st.integers(0, LARGEST_NUMBER))
def test_every_number_is_read_back_from_its_name_and_its_numeral(number):
    assert numbers_in(f"{number_name(number)} or {number} or {number:,}") == [number] * 3


@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        ("one, two, three", [1, 2, 3]),
        ("nineteen twenty twenty-one", [19, 20, 21]),
        ("a hundred and five", [105]),
        ("one hundred and then six", [100, 6]),
        ("someone often weighs", []),
    ],
)
def test_numbers_in_a_run_stay_apart(text, numbers):
    assert numbers_in(text) == numbers


@pytest.mark.parametrize(
    ("text", "spoken"),
    [
        ("7 - 2 = 5", "seven minus two equals five"),
        ("10 - ? = 4", "ten minus blank equals four"),
        ("5 x __ = 20", "five times blank equals twenty"),
        ("What is 1/2 of 10?", "What is one half of ten?"),
        ("3 < 5", "three is less than five"),
        ("4 + __ = 6", "four plus blank equals six"),
        ("It is 3:00, not 3:05.", "It is three o'clock, not three oh five."),
        ("Find the letter A in IT.", "Find the letter eigh in it."),
        ("**Well** done \N{PARTY POPPER} <b>you</b> [[ bæd ]]", "Well done you"),
        ("A well-known cat", "A well-known cat"),
    ],
)
def test_text_is_made_speakable(text, spoken):
    assert speakable(text) == spoken


@given(st.text(max_size=80) | st.text("0123456789:.,+-[]<>= a", max_size=40))
def test_the_voice_never_gets_a_digit_or_a_symbol(text):
    assert not re.search(r"[\d\[\]<>=+*_#]", speakable(text))
