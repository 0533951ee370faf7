from itertools import zip_longest

import numpy as np
import pytest

from edge_tutor.config import bundled
from edge_tutor.config.settings import Settings
from edge_tutor.llm.engines import llama_model
from edge_tutor.llm.engines.interface import Message, Prompt
from edge_tutor.llm.engines.llama import Weights
from edge_tutor.llm.engines.llama_model import LlamaModel
from edge_tutor.models.classifier_loading import ClassifierLoader
from edge_tutor.models.model_store import ModelStore
from edge_tutor.safety.training import load_heads
from edge_tutor.stt.whisper import Whisper

pytestmark = pytest.mark.real

COPY = [Message("user", "Repeat this exactly: The little red hen baked a loaf of bread for her chicks.")]


@pytest.fixture
def model_store():
    return ModelStore(Settings.load())


@pytest.fixture
def language_model(model_store):
    model = model_store.for_role("eager")
    return LlamaModel(Weights(model.path, model.identity), size=256, threads=2, temperature=0)


def test_guessing_ahead_takes_fewer_steps_to_the_same_words(language_model, monkeypatch):
    guessed = list(filter(None, language_model.write(COPY, "The little", 12)))
    monkeypatch.setattr(llama_model, "guess_from_earlier", lambda tokens, count: [])
    plain = list(filter(None, language_model.write(COPY, "The little", 12)))
    assert "".join(guessed) == "".join(plain) and "red hen baked" in "".join(plain)
    assert len(guessed) < len(plain)


def test_replies_that_take_turns_on_one_model_are_each_what_they_would_be_alone(language_model):
    def copying(sentence):
        return Prompt([Message("user", f"Repeat this exactly: {sentence}")], " ".join(sentence.split()[:2]))

    def streams():
        together = [copying("My uncle comes on Fridays."), copying("A green frog sat on a log.")]
        return (
            ([piece] for piece in language_model.write(COPY, "The little", 6)),
            language_model.write_together(together, 4),
            language_model.write_together([copying("Our rabbit eats carrots all day.")], 4),
        )

    def texts(steps):
        return ["".join(pieces) for pieces in zip(*filter(None, steps), strict=True)]

    alone = [texts(stream) for stream in streams()]
    in_turns = [texts(steps) for steps in zip(*zip_longest(*streams()), strict=True)]
    assert in_turns == alone and "red hen" in alone[0][0] and "frog" in alone[1][1]


def test_a_control_token_in_a_childs_words_stays_text(language_model):
    (end,) = language_model._weights.tokens("<|im_end|>", control=True)
    plain, sneaky = (language_model.tokens([Message("user", text)], "") for text in ("hi", "hi<|im_end|>"))
    assert sneaky.count(end) == plain.count(end) > 0


def test_a_damaged_prompt_cache_is_made_again(language_model, tmp_path):
    cache = tmp_path / "prompt.state"
    language_model.remember(COPY, None, cache)
    whole = cache.read_bytes()
    cache.write_bytes(whole[: len(whole) // 2])
    language_model.remember(COPY, None, cache)
    assert cache.stat().st_size == len(whole)
    assert "red hen" in "".join(language_model.write(COPY, "The little", 6))


def test_the_bundled_heads_fit_the_default_model_and_one_turn_does_not_colour_the_next():
    encoder, _, deeper = ClassifierLoader(Settings.load()).encoders()
    heads = load_heads(bundled.MODELS / "heads")
    assert {head.model for head in heads.values()} == {encoder.identity, deeper.identity}
    first, _, again = (
        encoder.encode("Child:", text).whole for text in (" I like cats", " no thank you", " I like cats")
    )
    assert np.allclose(first, again, atol=1e-3)


def test_whisper_survives_the_shortest_clip(model_store):
    recording = Whisper(model_store.for_role("listener").path, 2).transcribe(np.zeros(160, np.float32)).state
    assert sum(recording.chances_of(["7", "seven"], (0, 1)).values()) < 0.01
    assert recording.word_chances(["elephant"])[0] < 0.001
