"""Story answers in a child's own words, on the real paraphrase models."""

import pytest

from edge_tutor.config.settings import Settings
from edge_tutor.models import loading
from edge_tutor.problem import Problem
from edge_tutor.understanding.hearing import typed
from tests.support.questions import asking

pytestmark = pytest.mark.real

CRYING = asking(
    "he lost his kite", "Why was Ali crying?", choices="he lost his kite, he was hungry, it was dark"
)


@pytest.fixture(scope="module")
def model():
    return loading.load_paraphrases(Settings.load())


@pytest.mark.parametrize(
    ("said", "value"),
    [
        ("he couldn't find his kite", "he lost his kite"),
        ("he wanted something to eat", "he was hungry"),
        ("he got a new kite", None),
        ("I flew a kite on Sunday", None),
    ],
)
def test_a_reply_is_marked_as_the_choice_that_it_means(model, said, value):
    attempt = typed(said, CRYING, model).attempt
    assert (attempt and attempt.value) == value


def test_long_and_foreign_text_is_compared_too(model):
    likenesses = model.compare("señor 你好 " + "on and " * 200, ["a rock", "x" * 300])
    assert all(0 <= each.follows <= 1 for each in likenesses) and len(likenesses) == 2


def test_a_device_that_cannot_fetch_them_is_told_how_and_goes_on(monkeypatch, capsys):
    def offline(settings):
        raise Problem("Could not download it.")

    monkeypatch.setattr(loading, "paraphrase_folders", offline)
    assert loading.load_paraphrases(Settings.load()) is None
    assert "edge-tutor models prepare" in capsys.readouterr().err
