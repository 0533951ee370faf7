"""Edits a Piper model as it loads, so that it tells how long each phoneme lasts, and can hold one longer.

A model rounds its phonemes' lengths up in its only Ceil node. Protobuf merges whatever is appended to a
message, so the edit needs no ONNX library.
"""

import re

LEAST_FRAMES = "least_frames"  # the new input: one number for each phoneme id, or one for all
_CEIL = re.compile(rb"\x12.([\w/.:]+)\x1a.[\w/.:]+\x22\x04Ceil", re.S)  # a node's output, name and kind
_GRAPH_BYTES = 4 << 20  # the nodes come before the weights
_FLOATS = b"\x0a\x02\x08\x01"  # the type of a tensor of any shape


def with_timing(model: bytes) -> bytes | None:
    """The lengths, in frames, become its last output. None if it is not built as Piper's voices are."""
    found = list(_CEIL.finditer(model, 0, _GRAPH_BYTES))
    if len(found) != 1 or len(frames := found[0][1]) > 32:
        return None
    unheld, least = b"~" + frames[1:], LEAST_FRAMES.encode()
    node = _field(1, unheld) + _field(1, least) + _field(2, frames) + _field(4, b"Max")
    added = _field(7, _field(1, node)) + _field(7, _field(11, _floats(least)) + _field(12, _floats(frames)))
    whole, (start, end) = memoryview(model), found[0].span(1)
    return b"".join([whole[:start], unheld, whole[end:], added])


def _floats(name: bytes) -> bytes:
    return _field(1, name) + _field(2, _FLOATS)


def _field(number: int, value: bytes) -> bytes:
    """Of under 128 bytes."""
    return bytes([number << 3 | 2, len(value)]) + value
