"""A linear classifier over a language model's activations."""

import hashlib
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from zipfile import BadZipFile

import numpy as np

from edge_tutor.problem import Problem
from edge_tutor.safety.encoder import Vector

_VERSION = 1
_STEPS = 400
_MOMENTUM = 0.9
_LEARNING_RATE = 0.02

Labels = Sequence[Collection[str]]  # a row with several labels is any one of them


@dataclass(frozen=True)
class Head:
    model: str  # the identity of the encoder whose activations it learnt from
    labels: tuple[str, ...]
    weights: Vector
    bias: Vector

    @property
    def digest(self) -> str:
        return hashlib.sha256(self.weights.tobytes()).hexdigest()[:12]

    def chances(self, activations: Vector) -> dict[str, float]:
        return dict(zip(self.labels, _softmax(activations @ self.weights + self.bias).tolist(), strict=True))

    def save(self, path: Path) -> None:
        np.savez(
            path, version=_VERSION, model=self.model, labels=self.labels, weights=self.weights, bias=self.bias
        )

    @classmethod
    def load(cls, path: Path) -> "Head":
        try:
            with np.load(path) as saved:
                if saved["version"] > _VERSION:
                    raise Problem(
                        f"{path} was written by a newer Edge Tutor. Upgrade this one, or delete it."
                    )
                return cls(
                    str(saved["model"]), tuple(saved["labels"].tolist()), saved["weights"], saved["bias"]
                )
        except (OSError, ValueError, KeyError, EOFError, BadZipFile):
            raise Problem(f"{path} is damaged. Delete its folder, and start again.") from None

    @classmethod
    def fit(
        cls,
        model: str,
        activations: Vector,
        labels: Labels,
        decay: float,
        steps: int = _STEPS,
        counts: Vector | None = None,
    ) -> "Head":
        names = tuple(sorted({name for row in labels for name in row}))
        weights = np.zeros((activations.shape[1], len(names)), np.float32)
        return cls(model, names, weights, weights[0]).taught(activations, labels, decay, steps, counts)

    def taught(
        self,
        activations: Vector,
        labels: Labels,
        decay: float,
        steps: int = _STEPS,
        counts: Vector | None = None,
    ) -> "Head":
        """Softmax regression on standardised activations. `decay` holds it near to what it was.

        `counts` says how many rows each row is worth.
        """
        shares = np.ones(len(labels), np.float32) if counts is None else counts / counts.mean()
        allowed = np.array([[name in row for name in self.labels] for row in labels])
        mean, spread = activations.mean(axis=0), activations.std(axis=0) + 1e-6
        inputs = np.column_stack([(activations - mean) / spread, np.ones(len(labels), np.float32)])
        known = activations @ self.weights + self.bias
        change = np.zeros((inputs.shape[1], len(self.labels)), np.float32)
        velocity = np.zeros_like(change)
        for _ in range(steps):
            scores = known + inputs @ change
            errors = _softmax(scores) - _softmax(np.where(allowed, scores, -np.inf))
            gradient = ((errors.T * shares) @ inputs).T / len(labels)
            gradient[:-1] += decay * change[:-1]
            velocity = _MOMENTUM * velocity - _LEARNING_RATE * gradient
            change += velocity
        scaled = change[:-1] / spread[:, np.newaxis]
        return replace(self, weights=self.weights + scaled, bias=self.bias + change[-1] - mean @ scaled)


def _softmax(scores: Vector) -> Vector:
    raised: Vector = np.exp(scores - scores.max(axis=-1, keepdims=True))
    raised /= raised.sum(axis=-1, keepdims=True)
    return raised
