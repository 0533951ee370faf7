"""What the classifier needs of a language model: its activations. Calls block."""

from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

Vector = NDArray[np.float32]


class Activations(NamedTuple):
    whole: Vector
    by_word: Vector  # a row for each word, and one for the end of the line


class Encoder(Protocol):
    identity: str  # changes whenever its activations would

    def encode(self, context: str, text: str) -> Activations:
        """A language model's activations on `text`, having read `context`."""
