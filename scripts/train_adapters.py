"""Trains the bundled adapters on the examples in models/training."""

import argparse
import random
import zlib
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import lora
import torch
from token_trees import Tokens

from edge_tutor.config import bundled
from edge_tutor.config.settings import Settings
from edge_tutor.llm import eager
from edge_tutor.llm.engines.llama import Weights
from edge_tutor.llm.engines.llama_model import LlamaModel
from edge_tutor.llm.examples import converser_passes, eager_examples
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


Texts = Sequence[tuple[str, str]]  # what the model is given in a lesson, and what it should go on with


def passes(role: str) -> list[Texts]:
    folder = bundled.MODELS / "training" / role
    if role == "converser":
        return [[(given, f" {reply}") for given, reply in each] for each in converser_passes(folder)]
    examples = eager_examples(folder)
    return [[(eager.prompt(given, is_tuned=True)[1], f" {reply}\n") for given, reply in examples]]


def tokenised(pairs: Texts, weights: Weights) -> list[Tokens]:
    writer = LlamaModel(weights, size=256, threads=1, temperature=0)
    return [
        Tokens([*writer.tokens([], given + rest), weights.last_token], len(writer.tokens([], given)))
        for given, rest in pairs
    ]


def train(name: str, texts: Sequence[Texts], settings: Settings) -> None:
    recipe, model = RECIPES[name], ModelStore(settings).from_catalogue(catalogue()[name.partition("-")[2]])
    weights, adapter = Weights(model.path, model.identity), bundled.MODELS / "adapters" / f"{name}.gguf"
    torch.manual_seed(0)
    llama = lora.Llama.load(model.path, recipe.frozen_share, recipe.rank)
    checkpoints: list[Path] = []
    for pairs in texts:
        examples = tokenised(pairs, weights)
        random.Random(0).shuffle(examples)
        held_out = min(len(examples) // _ONE_HELD_OUT_IN, _MOST_HELD_OUT)
        print(f"{name}: {len(examples)} examples, {sum(len(each.whole) for each in examples)} tokens")
        digest = zlib.crc32(repr((recipe, checkpoints, examples)).encode())
        checkpoints.append(adapter.with_suffix(f".{digest:08x}.checkpoint"))
        lora.train(llama, examples[held_out:], examples[:held_out], recipe.epochs, checkpoints[-1])
    llama.save(adapter, model.identity)
    for checkpoint in checkpoints:
        checkpoint.unlink(missing_ok=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=RECIPES, action="append", help="train just this one")
    names = parser.parse_args().only or RECIPES
    try:  # every example is checked before the first long wait
        texts = {name: passes(name.partition("-")[0]) for name in names}
        for name in names:
            train(name, texts[name], Settings.load())
    except Problem as problem:
        parser.exit(1, f"{problem}\n")


if __name__ == "__main__":
    main()
