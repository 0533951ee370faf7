"""Questions are told from statements by their words alone."""

import pytest

from edge_tutor.english.asking import asks_of_the_listener, is_a_question


@pytest.mark.parametrize(
    ("said", "asks"),
    [
        ("but why does she hide them", True),
        ("um is that the big hand", True),
        ("we feed the ducks do you like ducks", True),
        ("and cork what is", True),
        ("i don't know this word", True),
        ("i bet he runs off when it's bath time", False),
        ("cause she dug a hole", False),
        ("that's what i said", False),
        ("guess what my dog is sick", False),
    ],
)
def test_a_question_is_known_without_its_mark(said, asks):
    assert is_a_question(said) == asks


@pytest.mark.parametrize(
    ("said", "is_personal"), [("do you have a nan", True), ("do you mean the top one", False)]
)
def test_a_question_about_the_tutor_is_told_from_one_about_the_work(said, is_personal):
    assert asks_of_the_listener(said) == is_personal
