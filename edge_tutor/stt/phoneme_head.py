"""A small CTC head on Whisper's encoder. It hears phonemes, and knows no words."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load_file

from edge_tutor.stt.ctc import Posteriors

FILE = "phonemes.safetensors"  # in a listener's folder; only a trained one has it
FRAME_S = 0.02


class PhonemeHead:
    def __init__(self, file: Path) -> None:
        self._weights = {name: each.astype(np.float32) for name, each in load_file(file).items()}

    def __call__(self, encoded: NDArray[np.float32]) -> Posteriors:
        """Each frame is read with its neighbours."""
        weights, padded = self._weights, np.pad(encoded, ((1, 1), (0, 0)))
        in_context = np.hstack([padded[:-2], encoded, padded[2:]])
        hidden = np.maximum(in_context @ weights["hidden.weight"].T + weights["hidden.bias"], 0)
        logits = hidden @ weights["output.weight"].T + weights["output.bias"]
        raised = np.exp(logits - logits.max(axis=1, keepdims=True))
        return np.asarray(raised / raised.sum(axis=1, keepdims=True), np.float32)
