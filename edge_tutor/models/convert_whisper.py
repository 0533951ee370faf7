"""Whisper's safetensors as an int8 CTranslate2 model, with any adapter merged in."""

import json
import shutil
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import WhisperSpec
from safetensors.numpy import load_file, save_file
from tqdm import tqdm

from edge_tutor.stt import phoneme_head

_HEAD = "phonemes."


class _Weights:
    def __init__(self, path: Path, adapter: dict[str, Any]) -> None:
        self._adapter = adapter
        self._tensors = {name.removeprefix("model."): value for name, value in load_file(path).items()}

    def __getitem__(self, name: str) -> Any:
        tensor = self._tensors[name].astype(np.float32)
        down, up = (self._adapter.get(name.replace(".weight", f".lora_{half}")) for half in "ab")
        return (
            tensor if down is None or up is None else tensor + up.astype(np.float32) @ down.astype(np.float32)
        )

    def linear(self, spec: Any, *names: str) -> None:
        """Several projections become one matrix. Whisper's key projection has no bias."""
        weights = [self[f"{name}.weight"] for name in names]
        biases = [
            np.zeros(len(weight), np.float32) if name.endswith("k_proj") else self[f"{name}.bias"]
            for name, weight in zip(names, weights, strict=True)
        ]
        spec.weight, spec.bias = np.concatenate(weights), np.concatenate(biases)

    def norm(self, spec: Any, name: str) -> None:
        spec.gamma, spec.beta = self[f"{name}.weight"], self[f"{name}.bias"]

    def attention(self, spec: Any, name: str, *fused: str) -> None:
        self.norm(spec.layer_norm, f"{name}_layer_norm")
        for linear, parts in zip(spec.linear, fused, strict=True):
            self.linear(linear, *(f"{name}.{part}_proj" for part in parts.split()))

    def stack(self, spec: Any, side: str) -> None:
        spec.position_encodings.encodings = self[f"{side}.embed_positions.weight"]
        self.norm(spec.layer_norm, f"{side}.layer_norm")
        for index, layer in enumerate(tqdm(spec.layer, desc=f"Converting Whisper's {side}", unit="layer")):
            name = f"{side}.layers.{index}"
            self.attention(layer.self_attention, f"{name}.self_attn", "q k v", "out")
            if side == "decoder":
                self.attention(layer.attention, f"{name}.encoder_attn", "q", "k v", "out")
            self.norm(layer.ffn.layer_norm, f"{name}.final_layer_norm")
            self.linear(layer.ffn.linear_0, f"{name}.fc1")
            self.linear(layer.ffn.linear_1, f"{name}.fc2")


def convert(source: Path, target: Path, adapter: Path | None = None) -> None:
    config, generation, tokenizer = (
        json.loads((source / f"{name}.json").read_bytes())
        for name in ("config", "generation_config", "tokenizer")
    )
    trained = load_file(adapter) if adapter else {}
    weights = _Weights(source / "model.safetensors", trained)
    encoder_size = config["encoder_layers"], config["encoder_attention_heads"]
    spec = WhisperSpec(*encoder_size, config["decoder_layers"], config["decoder_attention_heads"])
    weights.linear(spec.encoder.conv1, "encoder.conv1")
    weights.linear(spec.encoder.conv2, "encoder.conv2")
    weights.stack(spec.encoder, "encoder")
    weights.stack(spec.decoder, "decoder")
    spec.decoder.embeddings.weight = weights["decoder.embed_tokens.weight"]
    spec.decoder.projection.weight = weights["decoder.embed_tokens.weight"]

    tokens = {number: text for text, number in tokenizer["model"]["vocab"].items()}
    tokens |= {added["id"]: added["content"] for added in tokenizer["added_tokens"]}
    spec.register_vocabulary([tokens[number] for number in range(config["vocab_size"])])
    spec.config.suppress_ids = generation["suppress_tokens"]
    spec.config.suppress_ids_begin = generation["begin_suppress_tokens"]
    spec.config.alignment_heads = generation["alignment_heads"]
    spec.config.lang_ids = sorted(generation.get("lang_to_id", {}).values())

    spec.validate()
    spec.optimize(quantization="int8")
    spec.save(str(target))
    shutil.copyfile(source / "tokenizer.json", target / "tokenizer.json")
    if head := {name.removeprefix(_HEAD): each for name, each in trained.items() if name.startswith(_HEAD)}:
        save_file(head, target / phoneme_head.FILE)
