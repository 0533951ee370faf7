"""A linear classifier over a language model's activations, and what it needs of that model."""

import hashlib
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple, Protocol, Self
from zipfile import BadZipFile

import numpy as np
from numpy.typing import NDArray

from edge_tutor.problem import Problem

_VERSION = 1
_STEPS = 400
_MOMENTUM = 0.9
_LEARNING_RATE = 0.02

Vector = NDArray[np.float32]
Labels = Sequence[Collection[str]]  # a row with several labels is any one of them


class Activations(NamedTuple):
    whole: Vector
    by_word: Vector  # a row for each word, and one for the end of the line


class Encoder(Protocol):
    identity: str  # changes whenever its activations would

    def encode(self, context: str, text: str) -> Activations:
        """A language model's activations on `text`, having read `context`. It blocks."""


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
    def load(cls, path: Path) -> Self:
        try:
            with np.load(path) as saved:
                if saved["version"] > _VERSION:
                    raise Problem(
                        f"{path} was written by a newer Edge Tutor. Upgrade this one, or delete it."
                    )
                labels = tuple(saved["labels"].tolist())
                return cls(str(saved["model"]), labels, saved["weights"], saved["bias"])
        except (OSError, ValueError, KeyError, EOFError, BadZipFile):
            raise Problem(f"{path} is damaged. Delete its folder, and start again.") from None

    @classmethod
    def blank(cls, model: str, width: int, labels: Labels) -> Self:
        """One that knows these labels, and has yet to be taught."""
        names = tuple(sorted({name for row in labels for name in row}))
        weights = np.zeros((width, len(names)), np.float32)
        return cls(model, names, weights, weights[0])

    def taught(
        self, rows: Vector, labels: Labels, decay: float, steps: int = _STEPS, counts: Vector | None = None
    ) -> Self:
        """Softmax regression on standardised rows of activations. `decay` holds it near to what it was.

        `counts` says how many rows each row is worth.
        """
        shares = np.ones(len(labels), np.float32) if counts is None else counts / counts.mean()
        allowed = np.array([[name in row for name in self.labels] for row in labels])
        mean, spread = rows.mean(axis=0), rows.std(axis=0) + 1e-6
        inputs = np.column_stack([(rows - mean) / spread, np.ones(len(labels), np.float32)])
        known = rows @ self.weights + self.bias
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
