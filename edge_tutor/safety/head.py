"""A linear classifier over a language model's activations."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from edge_tutor.engines.protocols import Vector

_STEPS = 400
_MOMENTUM = 0.9
_LEARNING_RATE = 0.02


@dataclass(frozen=True)
class Head:
    model: str  # the identity of the weights whose activations it learnt from
    labels: tuple[str, ...]
    weights: Vector
    bias: Vector

    def chances(self, activations: Vector) -> dict[str, float]:
        return dict(zip(self.labels, _softmax(activations @ self.weights + self.bias).tolist(), strict=True))

    def save(self, path: Path) -> None:
        np.savez(path, model=self.model, labels=self.labels, weights=self.weights, bias=self.bias)

    @classmethod
    def load(cls, path: Path) -> "Head":
        with np.load(path) as saved:
            return cls(str(saved["model"]), tuple(saved["labels"].tolist()), saved["weights"], saved["bias"])

    @classmethod
    def fit(cls, model: str, activations: Vector, labels: Sequence[Collection[str]], decay: float) -> "Head":
        """Softmax regression on standardised activations. A row with several labels is any one of them."""
        names = sorted({name for row in labels for name in row})
        allowed = np.array([[name in row for name in names] for row in labels])
        mean, spread = activations.mean(axis=0), activations.std(axis=0) + 1e-6
        inputs = np.column_stack([(activations - mean) / spread, np.ones(len(labels), np.float32)])
        weights = np.zeros((inputs.shape[1], len(names)), np.float32)
        velocity = np.zeros_like(weights)
        for _ in range(_STEPS):
            scores = inputs @ weights
            gradient = (
                inputs.T @ (_softmax(scores) - _softmax(np.where(allowed, scores, -np.inf))) / len(labels)
            )
            gradient[:-1] += decay * weights[:-1]
            velocity = _MOMENTUM * velocity - _LEARNING_RATE * gradient
            weights += velocity
        scaled = weights[:-1] / spread[:, np.newaxis]
        return cls(model, tuple(names), scaled, weights[-1] - mean @ scaled)


def _softmax(scores: Vector) -> Vector:
    raised: Vector = np.exp(scores - scores.max(axis=-1, keepdims=True))
    raised /= raised.sum(axis=-1, keepdims=True)
    return raised
