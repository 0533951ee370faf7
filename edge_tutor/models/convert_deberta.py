"""Turns a DeBERTa-v3 entailment model into ONNX for short, lower-case English, without PyTorch."""

import json
import re
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import numpy_helper, parser
from safetensors.numpy import load_file

from edge_tutor.understanding.paraphrase import MOST_TOKENS

_Weights = dict[str, NDArray[Any]]

_PIECES_KEPT = 30_000  # the commonest; rarer words are spelt with shorter pieces
_PIECE = re.compile(r"\[\w+\]|\u2581?[a-z'.,?!]*|\u2581?\d{1,2}")
_BLOCK = 128  # weights that share a scale

_GRAPH = """
<ir_version: 9, opset_import: ["": 20, "com.microsoft": 1]>
entailment (int64[B, T] tokens, float[B, 1, 1, T] padding, int64[B, H, T, T] distances)
    => (float[B, 3] chances) {{
    halves = Gather(words, tokens)
    embedded = Cast<to = 1>(halves)
    x0 = LayerNormalization<epsilon = 1e-7>(embedded, norm_weight, norm_bias)
    backward = Transpose<perm = [0, 1, 3, 2]>(distances)
    {layers}
    first = Gather<axis = 1>(x{count}, zero)
    pooled = Gemm<transB = 1>(first, pooler_weight, pooler_bias)
    activated = Gelu(pooled)
    logits = Gemm<transB = 1>(activated, classifier_weight, classifier_bias)
    chances = Softmax(logits)
}}
"""
# Attention adds two terms to the usual one: each query against a distance, and each key against it.
_LAYER = """
    {query} {key} {value}
    q_split# = Reshape(query#, by_head)  q# = Transpose<perm = [0, 2, 1, 3]>(q_split#)
    k_split# = Reshape(key#, by_head)    k# = Transpose<perm = [0, 2, 1, 3]>(k_split#)
    v_split# = Reshape(value#, by_head)  v# = Transpose<perm = [0, 2, 1, 3]>(v_split#)
    k_across# = Transpose<perm = [0, 1, 3, 2]>(k#)
    by_content# = MatMul(q#, k_across#)
    q_all# = MatMul(q#, distance_key#)    by_query# = GatherElements<axis = 3>(q_all#, distances)
    k_all# = MatMul(k#, distance_query#)  k_picked# = GatherElements<axis = 3>(k_all#, backward)
    by_key# = Transpose<perm = [0, 1, 3, 2]>(k_picked#)
    summed# = Sum(by_content#, by_query#, by_key#, padding)
    scores# = Mul(summed#, scale)  shares# = Softmax(scores#)
    mixed# = MatMul(shares#, v#)  by_token# = Transpose<perm = [0, 2, 1, 3]>(mixed#)
    joined# = Reshape(by_token#, as_one)
    {attended}
    added# = Add(attended#, x#)
    middle# = LayerNormalization<epsilon = 1e-7>(added#, attended_norm_weight#, attended_norm_bias#)
    {widened}
    activated# = Gelu(widened#)
    {narrowed}
    total# = Add(narrowed#, middle#)
    x{following} = LayerNormalization<epsilon = 1e-7>(total#, narrowed_norm_weight#, narrowed_norm_bias#)
"""
_DENSE = """
    {name}_product# = com.microsoft.MatMulNBits<K = {inputs}, N = {outputs}, bits = 8, block_size = {block},
        accuracy_level = 4>({source}#, {name}_weight#, {name}_scales#)
    {name}# = Add({name}_product#, {name}_bias#)
"""
# Each dense layer's input here, and its name in the publisher's file.
_DENSE_LAYERS = {
    "query": ("x", "attention.self.query_proj"),
    "key": ("x", "attention.self.key_proj"),
    "value": ("x", "attention.self.value_proj"),
    "attended": ("joined", "attention.output.dense"),
    "widened": ("middle", "intermediate.dense"),
    "narrowed": ("activated", "output.dense"),
}
_NORMS = {"attended_norm": "attention.output.LayerNorm", "narrowed_norm": "output.LayerNorm"}


def convert(source: Path, target: Path) -> None:
    config = json.loads((source / "config.json").read_bytes())
    given = {name.removeprefix("deberta."): w for name, w in load_file(source / "model.safetensors").items()}
    heads, count = config["num_attention_heads"], config["num_hidden_layers"]
    kept = _write_tokenizer(source, target)
    weights: _Weights = {
        "words": given["embeddings.word_embeddings.weight"][kept].astype(np.float16),
        "zero": np.array(0),
        "by_head": np.array([0, 0, heads, -1]),
        "as_one": np.array([0, 0, -1]),
        "scale": np.array((3 * config["hidden_size"] / heads) ** -0.5, np.float32),
    }
    for name, theirs in (("norm", "embeddings.LayerNorm"), ("pooler", "pooler.dense"), ("classifier",) * 2):
        weights |= {f"{name}_{part}": given[f"{theirs}.{part}"] for part in ("weight", "bias")}
    layers = [_layer(n, given, heads, weights) for n in range(count)]
    model = parser.parse_model(_GRAPH.format(layers="".join(layers), count=count))
    model.graph.initializer.extend(numpy_helper.from_array(array, name) for name, array in weights.items())
    onnx.save(model, target / "model.onnx")


def _layer(n: int, given: _Weights, heads: int, weights: _Weights) -> str:
    """Its part of the graph. What that names is added to `weights`."""
    own = {name.partition(f".layer.{n}.")[2]: array for name, array in given.items()}
    dense, distances = {}, _distances(given)
    for name, (source, theirs) in _DENSE_LAYERS.items():
        weight, bias = own[f"{theirs}.weight"], own[f"{theirs}.bias"]
        outputs, inputs = weight.shape
        dense[name] = _DENSE.format(name=name, source=source, inputs=inputs, outputs=outputs, block=_BLOCK)
        blocks = weight.reshape(outputs, -1, _BLOCK)
        scales = np.abs(blocks).max(axis=2, keepdims=True) / 127
        weights[f"{name}_weight{n}"] = (np.round(blocks / scales) + 128).astype(np.uint8)
        weights |= {f"{name}_scales{n}": scales.ravel(), f"{name}_bias{n}": bias}
        if name in ("query", "key"):
            projected = (distances @ weight.T + bias).reshape(len(distances), heads, -1)
            weights[f"distance_{name}{n}"] = projected.transpose(1, 2, 0)
    for name, theirs in _NORMS.items():
        weights |= {f"{name}_{part}{n}": own[f"{theirs}.{part}"] for part in ("weight", "bias")}
    return _LAYER.format(following=n + 1, **dense).replace("#", str(n))


def _distances(given: _Weights) -> NDArray[np.float32]:
    """An embedding for each distance from -MOST_TOKENS up. Texts this short need no logarithmic buckets."""
    every = given["encoder.rel_embeddings.weight"].astype(np.float32)
    near = every[len(every) // 2 - MOST_TOKENS : len(every) // 2 + MOST_TOKENS]
    standard = (near - near.mean(axis=1, keepdims=True)) / near.std(axis=1, keepdims=True)
    scaled = standard * given["encoder.LayerNorm.weight"] + given["encoder.LayerNorm.bias"]
    return np.asarray(scaled, np.float32)


def _write_tokenizer(source: Path, target: Path) -> list[int]:
    """With only the pieces that are needed, which saves most of the model's memory. Returns their old ids."""
    tokenizer = json.loads((source / "tokenizer.json").read_bytes())
    pieces = tokenizer["model"]["vocab"]
    usable = [n for n, (piece, _) in enumerate(pieces) if _PIECE.fullmatch(piece)]
    kept = [n for at, n in enumerate(usable) if at < _PIECES_KEPT or len(pieces[n][0]) <= 2]
    tokenizer["model"]["vocab"] = [pieces[n] for n in kept]
    tokenizer["added_tokens"] = [token for token in tokenizer["added_tokens"] if token["id"] < _PIECES_KEPT]
    tokenizer["normalizer"] = None
    (target / "tokenizer.json").write_text(json.dumps(tokenizer))
    return kept
