"""Trains a LoRA adapter on a llama GGUF's own quantized weights, so that it learns around their rounding."""

import math
import random
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import gguf
import torch
from token_trees import Tokens, TokenTree, trees_of
from torch import Tensor
from torch.nn import functional
from tqdm import tqdm

_ADAPTED = ("attn_v", "attn_output", "ffn_up", "ffn_down")
_LEARNING_RATE = 1.5e-3
_WARM_UP_STEPS = 15
_STEPS_BETWEEN_CHECKPOINTS = 10
# bfloat16 is several times faster where the processor has it, and far slower where it has not.
_NUMBERS = torch.bfloat16 if torch.cpu._is_avx512_bf16_supported() else torch.float32


@dataclass
class Llama:
    weights: dict[str, Tensor]
    settings: dict[str, float]
    first_adapted: int
    adapter: dict[str, tuple[Tensor, Tensor]]

    @classmethod
    def load(cls, path: Path, frozen_share: float, rank: int = 8) -> "Llama":
        reader = gguf.GGUFReader(path)
        settings = {key: field.contents() for key, field in reader.fields.items() if key.startswith("llama.")}
        weights = {
            each.name.removesuffix(".weight"): torch.tensor(gguf.dequantize(each.data, each.tensor_type)).to(
                _NUMBERS if len(each.shape) > 1 else torch.float32
            )
            for each in reader.tensors
        }
        layers = settings["llama.block_count"]
        first, adapter = round(frozen_share * layers), {}
        for name in (f"blk.{layer}.{part}" for layer in range(first, layers) for part in _ADAPTED):
            outputs, inputs = weights[name].shape
            down, up = torch.randn(rank, inputs) / math.sqrt(inputs), torch.zeros(outputs, rank)
            adapter[name] = down.requires_grad_(), up.requires_grad_()
        return cls(weights, settings, first, adapter)

    def below_the_adapter(self, tree: TokenTree) -> Tensor:
        """As the frozen layers leave it, which never changes."""
        return self._through(self.weights["token_embd"][tree.tokens].float(), tree, 0, self.first_adapted)

    def loss(self, tree: TokenTree, hidden: Tensor) -> Tensor:
        """Summed over the replies' tokens."""
        hidden = self._through(hidden, tree, self.first_adapted, int(self.settings["llama.block_count"]))
        output = "output" if "output" in self.weights else "token_embd"
        logits = self._times(output, self._normed("output_norm", hidden[tree.asked_at])).float()
        return functional.cross_entropy(logits, torch.tensor(tree.targets), reduction="sum")

    def save(self, path: Path, trained_on: str) -> None:
        writer, rank = gguf.GGUFWriter(path, "llama"), len(next(iter(self.adapter.values()))[0])
        writer.add_type(gguf.GGUFType.ADAPTER)
        writer.add_string(gguf.Keys.Adapter.TYPE, "lora")
        writer.add_float32(gguf.Keys.Adapter.LORA_ALPHA, rank)  # a scale of 1
        writer.add_string("adapter.trained_on", trained_on)
        for name, halves in self.adapter.items():
            for letter, half in zip("ab", halves, strict=True):
                writer.add_tensor(f"{name}.weight.lora_{letter}", half.detach().half().numpy())
        writer.write_header_to_file()
        writer.write_kv_data_to_file()
        writer.write_tensors_to_file()
        writer.close()

    def _through(self, hidden: Tensor, tree: TokenTree, first: int, end: int) -> Tensor:
        width = int(self.settings["llama.rope.dimension_count"])
        speeds = self.settings["llama.rope.freq_base"] ** (-torch.arange(0, width, 2) / width)
        turns = torch.polar(torch.ones(()), torch.outer(torch.tensor(tree.positions), speeds))
        sees = torch.from_numpy(tree.sees())
        for block in (f"blk.{layer}" for layer in range(first, end)):
            hidden = hidden + self._attention(block, self._normed(f"{block}.attn_norm", hidden), turns, sees)
            inputs = self._normed(f"{block}.ffn_norm", hidden)
            gated = functional.silu(self._times(f"{block}.ffn_gate", inputs)) * self._times(
                f"{block}.ffn_up", inputs
            )
            hidden = hidden + self._times(f"{block}.ffn_down", gated)
        return hidden

    def _attention(self, block: str, inputs: Tensor, turns: Tensor, sees: Tensor) -> Tensor:
        heads = (-1, 2 * turns.shape[1])
        query, key, value = (
            self._times(f"{block}.attn_{part}", inputs).float().unflatten(-1, heads).transpose(0, 1)[None]
            for part in "qkv"
        )
        query, key = (
            torch.view_as_real(torch.view_as_complex(each.unflatten(-1, (-1, 2))) * turns).flatten(-2)
            for each in (query, key)
        )
        mixed = functional.scaled_dot_product_attention(query, key, value, sees, enable_gqa=True)
        return self._times(f"{block}.attn_output", mixed[0].transpose(0, 1).flatten(-2).to(_NUMBERS))

    def _normed(self, name: str, hidden: Tensor) -> Tensor:
        epsilon = self.settings["llama.attention.layer_norm_rms_epsilon"]
        return functional.rms_norm(hidden, hidden.shape[-1:], self.weights[name], epsilon).to(_NUMBERS)

    def _times(self, name: str, inputs: Tensor) -> Tensor:
        outputs = functional.linear(inputs, self.weights[name])
        if name in self.adapter:
            down, up = (half.to(_NUMBERS) for half in self.adapter[name])
            outputs = outputs + functional.linear(functional.linear(inputs, down), up)
        return outputs


def train(
    model: Llama, examples: Sequence[Tokens], held_out: Sequence[Tokens], epochs: int, checkpoint: Path
) -> None:
    """A run that was stopped carries on from its checkpoint."""
    trees = trees_of(examples)
    order = [
        at for epoch in range(epochs) for at in random.Random(epoch).sample(range(len(trees)), len(trees))
    ]
    print(f"Packed into {sum(len(tree.tokens) for tree in trees)} tokens", flush=True)
    below = lru_cache(len(trees) if epochs > 1 else 0)(lambda at: model.below_the_adapter(trees[at]))
    parameters = [half for halves in model.adapter.values() for half in halves]
    optimiser, done = torch.optim.AdamW(parameters, _LEARNING_RATE), 0
    if checkpoint.exists():
        done, values, momentum = torch.load(checkpoint)
        torch.nn.utils.vector_to_parameters(values, parameters)
        optimiser.load_state_dict(momentum)
    for step in (progress := tqdm(range(done + 1, len(order) + 1), "Training", unit="step")):
        share = min(step / _WARM_UP_STEPS, 1 - (step - 1) / len(order))
        optimiser.param_groups[0]["lr"] = _LEARNING_RATE * share
        at = order[step - 1]
        (loss := model.loss(trees[at], below(at)) / len(trees[at].targets)).backward()
        torch.nn.utils.clip_grad_norm_(parameters, 1)
        optimiser.step()
        optimiser.zero_grad()
        progress.set_postfix(loss=f"{loss.item():.2f}", refresh=False)
        if step % _STEPS_BETWEEN_CHECKPOINTS == 0:
            values = torch.nn.utils.parameters_to_vector(parameters).detach()
            torch.save((step, values, optimiser.state_dict()), checkpoint)
    with torch.no_grad():
        checks = trees_of(held_out)
        total = sum(model.loss(tree, model.below_the_adapter(tree)).item() for tree in checks)
        print(f"Held-out loss: {total / sum(len(tree.targets) for tree in checks):.3f}")
