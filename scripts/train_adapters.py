"""Trains the bundled adapters on the examples in models/training."""

import argparse
import random
import zlib
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import lora
import torch
from token_trees import Tokens

from edge_tutor.config import bundled
from edge_tutor.config.settings import Settings
from edge_tutor.llm import eager
from edge_tutor.llm.engines.llama import Weights
from edge_tutor.llm.engines.llama_model import LlamaModel
from edge_tutor.llm.examples import examples_for
from edge_tutor.models.catalogue import catalogue
from edge_tutor.models.model_store import ModelStore
from edge_tutor.problem import Problem

_ONE_HELD_OUT_IN = 30
_MOST_HELD_OUT = 80


class TrainingRecipe(NamedTuple):
    frozen_share: float  # of the layers, from the bottom
    epochs: int
    rank: int = 8


RECIPES = {
    "eager-smollm2-360m": TrainingRecipe(0.25, 2),
    "converser-smollm2-360m": TrainingRecipe(0.5, 1, 16),
}


def texts(role: str) -> Iterator[tuple[str, str]]:
    """What the model is given in a lesson, and what it should go on with."""
    for given, reply in examples_for(role, bundled.MODELS / "training" / role):
        if role == "eager":
            yield eager.prompt(given, is_tuned=True)[1], f" {reply}\n"
        else:
            yield given, f" {reply}"


def tokenised(pairs: Sequence[tuple[str, str]], weights: Weights) -> list[Tokens]:
    writer = LlamaModel(weights, size=256, threads=1, temperature=0)
    return [
        Tokens([*writer.tokens([], given + rest), weights.last_token], len(writer.tokens([], given)))
        for given, rest in pairs
    ]


def train(name: str, pairs: Sequence[tuple[str, str]], settings: Settings) -> None:
    recipe, model = RECIPES[name], ModelStore(settings).from_catalogue(catalogue()[name.partition("-")[2]])
    examples = tokenised(pairs, Weights(model.path, model.identity))
    random.Random(0).shuffle(examples)
    held_out = min(len(examples) // _ONE_HELD_OUT_IN, _MOST_HELD_OUT)
    print(f"{name}: {len(examples)} examples, {sum(len(each.whole) for each in examples)} tokens", flush=True)
    torch.manual_seed(0)
    llama = lora.Llama.load(model.path, recipe.frozen_share, recipe.rank)
    adapter = bundled.MODELS / "adapters" / f"{name}.gguf"
    checkpoint = adapter.with_suffix(f".{zlib.crc32(repr((recipe, examples)).encode()):08x}.checkpoint")
    lora.train(llama, examples[held_out:], examples[:held_out], recipe.epochs, checkpoint)
    llama.save(adapter, model.identity)
    checkpoint.unlink(missing_ok=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=RECIPES, action="append", help="train just this one")
    names = parser.parse_args().only or RECIPES
    try:  # every example is checked before the first long wait
        pairs = {name: list(texts(name.partition("-")[0])) for name in names}
        for name in names:
            train(name, pairs[name], Settings.load())
    except Problem as problem:
        parser.exit(1, f"{problem}\n")


if __name__ == "__main__":
    main()
