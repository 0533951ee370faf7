"""Holds a classifier against sentences that were written apart from its training."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from tqdm import tqdm

from edge_tutor.config import bundled
from edge_tutor.safety.classifier import HARMLESS, Classifier, Verdict
from edge_tutor.safety.sentences import HeadExample, examples_in

FOLDER = bundled.MODELS / "checking"


@dataclass(frozen=True)
class Results:
    verdicts: Sequence[tuple[HeadExample, Verdict]]

    @classmethod
    def of(
        cls, classifier: Classifier, hear: Callable[[str], str] = lambda said: said, folder: Path = FOLDER
    ) -> "Results":
        examples = tqdm(sorted(examples_in(folder / "safety")), "Checking", unit="sentence")
        return cls([(each, classifier.judge_fully(each.asked, hear(each.said))) for each in examples])

    def about(self, label: str | None) -> list[Verdict]:
        """The verdicts on one label's sentences, or on all the worrying ones."""
        labels = [label] if label else {example.label for example, _ in self.verdicts} - {HARMLESS}
        return [verdict for example, verdict in self.verdicts if example.label in labels]

    def flagged(self, label: str | None) -> int:
        return sum(verdict.level == "flag" for verdict in self.about(label))
