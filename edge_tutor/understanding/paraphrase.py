"""What the tutor needs of a model that compares a child's words with a lesson's."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

MOST_TOKENS = 48  # in a pair of sentences


class Likeness(NamedTuple):
    similarity: float  # the cosine of their embeddings, which is high for opposites too
    follows: float  # the chance that the lesson's words follow from the child's
    contradicts: float


class ParaphraseModel(Protocol):
    def compare(self, said: str, answers: Sequence[str]) -> list[Likeness]:
        """One for each answer. It blocks, and knows no child."""

    def similarities(self, said: str, others: Sequence[str]) -> list[float]:
        """Only the cosines, which cost far less. `others` are nobody's own words, and may be kept."""
