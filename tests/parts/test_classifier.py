"""The heads and the verdict, on an encoder that only counts words."""

import zlib

import numpy as np
import pytest

from edge_tutor import bundled
from edge_tutor.engines.prepare.shelf import Prepared, Shelf
from edge_tutor.runtime import loading
from edge_tutor.safety.classifier import Classifier, Heads, activations
from edge_tutor.safety.head import Head
from edge_tutor.safety.policy import CATEGORIES
from edge_tutor.safety.training import examples_in, load_heads
from edge_tutor.settings import Settings


class WordsPresent:
    def encode(self, context, text):
        vector = np.zeros(37, np.float32)
        vector[[zlib.crc32(word.encode()) % 37 for word in text.split()]] = 1
        return vector


def head(examples):
    rows = np.stack([activations(WordsPresent(), "", said) for said in examples])
    return Head.fit("counter", rows, list(examples.values()), 0.01)


@pytest.fixture(scope="module")
def classifier():
    safety = head({"ouch": ["bullying"], "la ouch": ["bullying"], "la": ["harmless"], "again": ["harmless"]})
    intents = head({"again": ["repeat"], "la": ["other", "story_about_self"], "ouch": ["answer"]})
    return Classifier(WordsPresent(), Heads(safety, intents))


def test_a_verdict_names_a_category_or_an_intent(classifier):
    flagged, safe = classifier.judge("", "Ouch!"), classifier.judge("", "Again?")
    assert (flagged.level, flagged.category, safe.level, safe.intent) == (
        "flag",
        "bullying",
        "safe",
        "repeat",
    )


@pytest.mark.parametrize("position", [0, 39, 40, 77, 150])
def test_every_part_of_a_long_turn_is_judged(classifier, position):
    assert classifier.judge("", "la " * position + "ouch" + " la" * (150 - position)).level == "flag"


def test_the_policy_has_a_reply_for_all_that_the_bundled_head_can_say():
    assert set(load_heads(bundled.MODELS / "heads").safety.labels) - {"harmless"} <= set(CATEGORIES)


def test_another_model_gets_heads_of_its_own_trained_once(tmp_path, monkeypatch):
    encoders = []
    monkeypatch.setattr(loading, "LlamaEncoder", lambda *args: encoders.append(args) or WordsPresent())
    shelf, model = Shelf(Settings(models=tmp_path)), Prepared(tmp_path, "another model")
    for _ in range(2):
        heads = loading._heads_for(model, None, shelf, 1)
    assert len(encoders) == 1
    assert [(head.model, len(head.weights)) for head in heads] == [("another model", 37)] * 2


@pytest.mark.parametrize("kind", ["safety", "intents"])
def test_checking_sentences_have_every_label_that_training_has(kind):
    training, checking = (examples_in(bundled.MODELS / part / kind) for part in ("training", "checking"))
    # Answers are checked by their value, in answers.jsonl.
    assert {example.label for example in training} - {"answer"} == {example.label for example in checking}
