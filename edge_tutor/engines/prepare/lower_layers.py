"""Copies a GGUF without its upper layers, for a classifier to read the middle ones."""

import re
from pathlib import Path
from typing import Any

import gguf

from edge_tutor.engines.prepare.smollm import write_out
from edge_tutor.problem import Problem

# The middle of a model holds meaning; its top is busy choosing the next word, and costs time.
KEPT_SHARE = 0.625


def convert(source: Path, target: Path) -> None:
    try:
        reader = gguf.GGUFReader(source)
    except (ValueError, IndexError):
        raise Problem(
            f"{source} is not a whole GGUF file. Fetch it again, or choose another model."
        ) from None
    architecture = reader.fields["general.architecture"].contents()
    block_count = f"{architecture}.block_count"
    layers = reader.fields[block_count].contents()
    kept = max(1, round(layers * KEPT_SHARE))

    writer = gguf.GGUFWriter(target / "model.gguf", architecture)
    for name, field in reader.fields.items():
        if name.startswith("GGUF.") or name == "general.architecture":
            continue
        value: Any = kept if name == block_count else field.contents()
        is_list = field.types[0] == gguf.GGUFValueType.ARRAY
        if is_list and name.startswith(architecture) and len(value) == layers:
            value = value[:kept]
        writer.add_key_value(name, value, field.types[0], field.types[-1] if is_list else None)
    for tensor in reader.tensors:
        layer = re.match(r"blk\.(\d+)\.", tensor.name)
        if not layer or int(layer[1]) < kept:
            writer.add_tensor(tensor.name, tensor.data, raw_dtype=tensor.tensor_type)
    write_out(writer)
