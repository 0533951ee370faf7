"""Edits a Piper model so that it reports how long each phoneme lasts, and can hold one for longer."""

from pathlib import Path

LEAST_FRAMES = "least_frames"  # the new input: one number for each phoneme id, or one for all


def with_timing(path: Path) -> bytes | None:
    """None if it is not built as Piper's voices are."""
    import onnx  # slow to import, and needed only once for each voice
    from piper.patch_voice_with_alignment import add_alignment_output

    try:
        graph = (model := onnx.load(path, "protobuf")).graph
        del graph.output[1:]  # Piper's own tool may have added the lengths already
        frames = add_alignment_output(model)
    except Exception:  # loading the file as it is will name any fault
        return None
    place = next(place for place, node in enumerate(graph.node) if frames in node.output)
    unheld = graph.node[place].output[0] = f"unheld {frames}"
    graph.node.insert(place + 1, onnx.helper.make_node("Max", [unheld, LEAST_FRAMES], [frames]))
    graph.input.append(onnx.helper.make_tensor_value_info(LEAST_FRAMES, onnx.TensorProto.FLOAT, None))
    return bytes(model.SerializeToString())
