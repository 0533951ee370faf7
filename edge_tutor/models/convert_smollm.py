"""The safetensors of SmolLM2 or SmolLM3 as a Q4_0 GGUF, one tensor in memory at a time."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import gguf
import ml_dtypes  # noqa: F401  (teaches numpy bfloat16, the type that the weights come in)
import numpy as np
from safetensors import safe_open
from tqdm import tqdm

_Type, _Token = gguf.GGMLQuantizationType, gguf.TokenType


class _Family(NamedTuple):
    architecture: gguf.MODEL_ARCH
    pre_tokenizer: str


_FAMILIES = {  # by the publisher's `model_type`
    "llama": _Family(gguf.MODEL_ARCH.LLAMA, "smollm"),
    "smollm3": _Family(gguf.MODEL_ARCH.SMOLLM3, "smaug-bpe"),
}


def convert(source: Path, target: Path) -> None:
    config = json.loads((source / "config.json").read_bytes())
    family = _FAMILIES[config["model_type"]]
    writer = gguf.GGUFWriter(target / "model.gguf", gguf.MODEL_ARCH_NAMES[family.architecture])
    _describe(writer, config)
    _add_tokenizer(writer, source, config, family.pre_tokenizer)
    names = gguf.get_tensor_name_map(family.architecture, config["num_hidden_layers"])
    heads = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}
    for name, tensor in _tensors(source, f"Quantizing {target.name.split('@')[0]}"):
        if (projection := name.split(".")[-2]) in heads:
            tensor = _interleave_rotary_halves(tensor, heads[projection])
        # The embeddings double as the output layer, where four bits cost too much accuracy.
        kind = _Type.F32 if tensor.ndim == 1 else _Type.Q8_0 if "embed_tokens" in name else _Type.Q4_0
        gguf_name = names.get_name(name, try_suffixes=(".weight",))
        assert gguf_name is not None, name
        writer.add_tensor(gguf_name, gguf.quantize(tensor, kind), raw_dtype=kind)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def _tensors(source: Path, label: str) -> Iterator[tuple[str, Any]]:
    for shard in sorted(source.glob("model*.safetensors")):
        with safe_open(shard, "numpy") as weights:
            for name in tqdm(weights.keys(), desc=label, unit="tensor"):
                yield name, weights.get_tensor(name).astype(np.float32)


def _interleave_rotary_halves(weight: Any, heads: int) -> Any:
    """The publisher rotates each head's first half against its second; llama.cpp rotates neighbours."""
    return weight.reshape(heads, 2, -1, weight.shape[1]).swapaxes(1, 2).reshape(weight.shape)


def _describe(writer: gguf.GGUFWriter, config: dict[str, Any]) -> None:
    writer.add_file_type(gguf.LlamaFileType.MOSTLY_Q4_0)
    writer.add_quantization_version(gguf.GGML_QUANT_VERSION)
    writer.add_vocab_size(config["vocab_size"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_rope_dimension_count(config["hidden_size"] // config["num_attention_heads"])


def _add_tokenizer(writer: gguf.GGUFWriter, source: Path, config: dict[str, Any], pre_tokenizer: str) -> None:
    tokenizer = json.loads((source / "tokenizer.json").read_bytes())
    added = tokenizer["added_tokens"]
    vocabulary = tokenizer["model"]["vocab"] | {each["content"]: each["id"] for each in added}
    tokens = sorted(vocabulary, key=vocabulary.get)
    kinds = {each["content"]: _Token.CONTROL if each["special"] else _Token.USER_DEFINED for each in added}
    merges = tokenizer["model"]["merges"]
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre(pre_tokenizer)
    writer.add_token_list(tokens)
    writer.add_token_types([kinds.get(each, _Token.NORMAL) for each in tokens])
    writer.add_token_merges([each if isinstance(each, str) else " ".join(each) for each in merges])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)
    writer.add_chat_template(_chat_template(source))


def _chat_template(source: Path) -> str:
    if (own_file := source / "chat_template.jinja").exists():
        return own_file.read_text("utf-8")
    return str(json.loads((source / "tokenizer_config.json").read_bytes())["chat_template"])
