"""Trains the listener: a LoRA on whisper-base, and a CTC head over phonemes on its encoder."""

import argparse
import math
import random
import time
import warnings
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from faster_whisper.feature_extractor import FeatureExtractor
from huggingface_hub import hf_hub_download
from listener.checking_clips import write_checking_clips
from listener.examples import Examples
from listener.listing import held_out_speakers, rows_in
from listener.preparing import real_recordings, synthetic_readings, synthetic_recordings, synthetic_sounds
from listener.public_corpora import an4_rows, speechocean762_rows
from listener.recording import Recording
from listener.transcripts import tokens_of, vocabulary
from safetensors.torch import load_file, save_file
from torch.nn import functional

from edge_tutor.audio.samples import HEARING_RATE
from edge_tutor.config import bundled
from edge_tutor.english.phonemes import PHONEMES
from edge_tutor.linux import keep_freed_memory
from edge_tutor.models.catalogue import catalogue
from edge_tutor.stt.windows import window_s

Tensor = Any  # PyTorch is absent where the types are checked

_ENTRY = catalogue()["whisper-base"]
_LAYERS, _HEADS, _WIDTH = 6, 8, 512
_RANKS = {
    "encoder": {
        "self_attn.q_proj": 16,
        "self_attn.v_proj": 32,
        "self_attn.out_proj": 32,
        "fc1": 32,
        "fc2": 32,
    },
    "decoder": {"encoder_attn.q_proj": 16, "encoder_attn.v_proj": 16, "encoder_attn.out_proj": 16, "fc1": 8},
}
_HEAD_WIDTH, _HEAD_FRAMES = 192, 3
_HEAD_PARTS = ("hidden", "output")
_LEARNING_RATE, _HEAD_LEARNING_RATE = 7e-4, 2e-3
_SYNTHETIC_CLIPS, _READINGS = 6000, 3000
_ON_EVERYTHING, _DWELLING_ON_SLIPS = range(2400), range(2400, 3300)  # steps
_WARM_UP = 60  # steps
_COOLING = 0.6  # the share of the steps over which the rate falls to nothing
_PHONEME_WEIGHT = 0.6
_CHECKPOINT_EVERY = 100
_PROMPT = ("<|startoftranscript|>", "<|en|>", "<|transcribe|>", "<|notimestamps|>")
_IGNORED = -100


class Listener:
    """Whisper's forward pass, over frozen weights and the few that are trained."""

    def __init__(self, dtype: Any) -> None:
        file = hf_hub_download(_ENTRY.source, "model.safetensors", revision=_ENTRY.revision)
        self.frozen = {name.removeprefix("model."): each.to(dtype) for name, each in load_file(file).items()}
        self.dtype, self.trained = dtype, {}
        for side, ranks in _RANKS.items():
            for name, rank in (
                (f"{side}.layers.{n}.{k}", r) for n in range(_LAYERS) for k, r in ranks.items()
            ):
                outputs, inputs = self.frozen[f"{name}.weight"].shape
                self.trained[f"{name}.lora_a"] = torch.randn(rank, inputs) / math.sqrt(3 * inputs)
                self.trained[f"{name}.lora_b"] = torch.zeros(outputs, rank)
        for name, outputs, inputs in (
            ("hidden", _HEAD_WIDTH, _HEAD_FRAMES * _WIDTH),
            ("output", 1 + len(PHONEMES), _HEAD_WIDTH),
        ):
            self.trained[f"phonemes.{name}.weight"] = torch.randn(outputs, inputs) / math.sqrt(6 * inputs)
            self.trained[f"phonemes.{name}.bias"] = torch.zeros(outputs)
        for each in self.trained.values():
            each.requires_grad_()

    def encode(self, spectrograms: Tensor) -> Tensor:
        x = spectrograms.to(self.dtype)
        for name, stride in (("encoder.conv1", 1), ("encoder.conv2", 2)):
            x = functional.gelu(functional.conv1d(x, *self._weight_and_bias(name), stride=stride, padding=1))
        x = x.transpose(1, 2).contiguous() + self.frozen["encoder.embed_positions.weight"][: x.shape[2]]
        for layer in (f"encoder.layers.{n}" for n in range(_LAYERS)):
            x = self._feed_forward(x + self._attend(x, f"{layer}.self_attn"), layer)
        return self._norm(x, "encoder.layer_norm")

    def decode(self, tokens: Tensor, encoded: Tensor) -> Tensor:
        x = self.frozen["decoder.embed_tokens.weight"][tokens]
        x = x + self.frozen["decoder.embed_positions.weight"][: tokens.shape[1]]
        for layer in (f"decoder.layers.{n}" for n in range(_LAYERS)):
            x = x + self._attend(x, f"{layer}.self_attn", is_causal=True)
            x = self._feed_forward(x + self._attend(x, f"{layer}.encoder_attn", encoded), layer)
        return self._norm(x, "decoder.layer_norm")

    def phonemes(self, encoded: Tensor) -> Tensor:
        """Log-probabilities for each frame, from it and its neighbours. The blank comes first."""
        padded = functional.pad(encoded, (0, 0, _HEAD_FRAMES // 2, _HEAD_FRAMES // 2))
        x = torch.cat([padded[:, at : at + encoded.shape[1]] for at in range(_HEAD_FRAMES)], dim=2)
        hidden, output = (
            [self.trained[f"phonemes.{n}.{p}"] for p in ("weight", "bias")] for n in _HEAD_PARTS
        )
        x = functional.linear(x, *(each.to(self.dtype) for each in hidden)).relu()
        return functional.linear(x.float(), *output).log_softmax(dim=2)

    def _attend(self, x: Tensor, name: str, source: Tensor = None, *, is_causal: bool = False) -> Tensor:
        x = self._norm(x, f"{name}_layer_norm")
        inputs = {"q": x, "k": x if source is None else source, "v": x if source is None else source}
        queries, keys, values = (
            self._linear(each, f"{name}.{part}_proj").unflatten(2, (_HEADS, -1)).transpose(1, 2)
            for part, each in inputs.items()
        )
        # Written out, since PyTorch's fused attention is slow to run backwards on a processor.
        scores = queries * (_WIDTH // _HEADS) ** -0.5 @ keys.transpose(2, 3)
        if is_causal:
            scores = scores + torch.full(scores.shape[2:], -math.inf, dtype=self.dtype).triu(1)
        mixed = scores.softmax(dim=3) @ values
        return self._linear(mixed.transpose(1, 2).flatten(2), f"{name}.out_proj")

    def _feed_forward(self, x: Tensor, layer: str) -> Tensor:
        wide = functional.gelu(self._linear(self._norm(x, f"{layer}.final_layer_norm"), f"{layer}.fc1"))
        return x + self._linear(wide, f"{layer}.fc2")

    def _linear(self, x: Tensor, name: str) -> Tensor:
        rows = x.flatten(0, 1)
        y = functional.linear(rows, *self._weight_and_bias(name))
        if f"{name}.lora_a" in self.trained:
            down, up = (self.trained[f"{name}.lora_{half}"].to(self.dtype) for half in "ab")
            y = y.addmm_(rows @ down.T, up.T)
        return y.unflatten(0, x.shape[:2])

    def _norm(self, x: Tensor, name: str) -> Tensor:
        return functional.layer_norm(x, (_WIDTH,), *self._weight_and_bias(name))

    def _weight_and_bias(self, name: str) -> tuple[Tensor, Tensor]:
        return self.frozen[f"{name}.weight"], self.frozen.get(f"{name}.bias")


_spectrogram = FeatureExtractor()


def losses(listener: Listener, batch: Sequence[Recording]) -> tuple[Tensor, Tensor]:
    """For the words and for the phonemes. A clip counts by the root of its length, so one digit matters."""
    length = int(window_s(max(each.seconds for each in batch)) * HEARING_RATE)
    padded = [np.pad(each.samples, (0, length - len(each.samples))) for each in batch]
    encoded = listener.encode(torch.from_numpy(np.stack([_spectrogram(each, padding=0) for each in padded])))

    prompt, end = list(map(vocabulary().token_to_id, _PROMPT)), vocabulary().token_to_id("<|endoftext|>")
    texts = [[*tokens_of(each.written), end] for each in batch]
    longest = max(map(len, texts))
    wanted = torch.tensor([text + [_IGNORED] * (longest - len(text)) for text in texts])
    given = torch.cat([torch.tensor([prompt] * len(batch)), wanted[:, :-1].clamp(min=0)], dim=1)
    is_wanted = wanted != _IGNORED
    states = listener.decode(given, encoded)[:, len(prompt) - 1 :][is_wanted]
    logits = functional.linear(states, listener.frozen["decoder.embed_tokens.weight"]).float()
    weights = is_wanted.sum(dim=1, keepdim=True).rsqrt().expand_as(wanted)[is_wanted]
    for_words = (functional.cross_entropy(logits, wanted[is_wanted], reduction="none") * weights).sum()

    counts = torch.tensor([len(each.phonemes) for each in batch])
    sounds = torch.tensor([1 + PHONEMES.index(p) for each in batch for p in each.phonemes], dtype=torch.long)
    frames = torch.full([len(batch)], encoded.shape[1])
    chances = listener.phonemes(encoded).transpose(0, 1)
    by_clip = functional.ctc_loss(chances, sounds, frames, counts, reduction="none", zero_infinity=True)
    return for_words, (by_clip * (counts + 1).rsqrt()).sum()


def train(listener: Listener, examples: Examples, steps: range, rate: float, checkpoint: Path) -> None:
    """One stage, or what the checkpoint leaves of it. `rate` is a share of the full learning rate."""
    state: Any = torch.load(checkpoint) if checkpoint.exists() else {"step": 0, "trained": listener.trained}
    listener.trained = state["trained"]
    head = [each for name, each in listener.trained.items() if name.startswith("phonemes")]
    lora = [each for name, each in listener.trained.items() if not name.startswith("phonemes")]
    optimiser = torch.optim.AdamW([{"params": lora}, {"params": head}], betas=(0.9, 0.98), fused=True)
    if state["step"]:
        optimiser.load_state_dict(state["optimiser"])
    totals, began = np.zeros(3), time.monotonic()
    for step, batch in zip(range(state["step"] + 1, steps.stop + 1), examples.batches(), strict=False):
        cooled = rate * min((steps.stop - step + 1) / (_COOLING * len(steps)), 1)
        optimiser.param_groups[0]["lr"] = _LEARNING_RATE * cooled * min((step - steps.start) / _WARM_UP, 1)
        optimiser.param_groups[1]["lr"] = _HEAD_LEARNING_RATE * cooled
        for_words, for_phonemes = losses(listener, batch)
        ((for_words + _PHONEME_WEIGHT * for_phonemes) / 10).backward()
        for group in (lora, head):
            torch.nn.utils.clip_grad_norm_(group, 2.0)
        optimiser.step()
        optimiser.zero_grad()
        totals += len(batch), for_words.item(), for_phonemes.item()
        if step % _CHECKPOINT_EVERY == 0 or step == steps.stop:
            clips, words, phonemes = totals
            speed = clips / (time.monotonic() - began)
            print(f"{step}: words {words / clips:.3f}, phonemes {phonemes / clips:.3f}, {speed:.1f} clips/s")
            state = {"step": step, "trained": listener.trained, "optimiser": optimiser.state_dict()}
            torch.save(state, unfinished := checkpoint.with_suffix(".unfinished"))
            unfinished.replace(checkpoint)
            totals, began = np.zeros(3), time.monotonic()


def save(listener: Listener, file: Path) -> None:
    halved = {name: each.detach().half() for name, each in listener.trained.items()}
    save_file(halved, file, {"trained_on": f"{_ENTRY.source}@{_ENTRY.revision}"})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--speechocean762", type=Path, help="the folder of that corpus")
    parser.add_argument("--an4", type=Path, help="the folder of that corpus")
    parser.add_argument("--listing", type=Path, help="JSON Lines of recordings, as well or instead")
    parser.add_argument("--child-talk", type=Path, help='things that children said: JSON Lines with a "text"')
    parser.add_argument("--work", type=Path, required=True, help="a folder for the speech and checkpoints")
    parser.add_argument(
        "--out", type=Path, default=bundled.MODELS / "adapters/listener-whisper-base.safetensors"
    )
    parser.add_argument("--float32", action="store_true", help="faster on a processor without bfloat16")
    arguments = parser.parse_args()
    warnings.filterwarnings("ignore", "There were no voiced")  # Praat, of a lone "sss"
    rows = [
        *(speechocean762_rows(arguments.speechocean762) if arguments.speechocean762 else ()),
        *(an4_rows(arguments.an4) if arguments.an4 else ()),
        *(rows_in(arguments.listing) if arguments.listing else ()),
    ]
    if not rows:
        parser.error("name the corpora, or a listing")
    held_out = held_out_speakers(rows)
    aligned = real_recordings(rows, arguments.work)
    real = [each for each in aligned if each.speaker not in held_out]
    write_checking_clips([each for each in aligned if each.speaker in held_out], arguments.work / "held_out")
    synthetic = synthetic_recordings(_SYNTHETIC_CLIPS, arguments.child_talk, arguments.work)
    sounds, readings = synthetic_sounds(arguments.work), synthetic_readings(_READINGS, arguments.work)

    keep_freed_memory()
    torch.manual_seed(0)
    listener = Listener(torch.float32 if arguments.float32 else torch.bfloat16)
    checkpoint, chance = arguments.work / "checkpoint.pt", random.Random()
    train(listener, Examples(real, synthetic, sounds, chance), _ON_EVERYTHING, 1, checkpoint)
    train(listener, Examples(real, synthetic, sounds, chance, readings), _DWELLING_ON_SLIPS, 0.55, checkpoint)
    save(listener, arguments.out)


if __name__ == "__main__":
    main()
