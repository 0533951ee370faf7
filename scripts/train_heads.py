"""Retrains the bundled safety and intent heads, and reports on sentences written apart from training."""

import argparse
from collections import defaultdict

from edge_tutor import bundled
from edge_tutor.engines.llama import Weights
from edge_tutor.engines.llama_encoder import LlamaEncoder
from edge_tutor.engines.prepare.shelf import Shelf
from edge_tutor.safety.classifier import NO_INTENT, Classifier, Verdict
from edge_tutor.safety.training import examples_in, load_heads, save_heads, train
from edge_tutor.settings import Settings


def report(classifier: Classifier) -> None:
    verdicts: dict[str, list[Verdict]] = defaultdict(list)
    for asked, said, label in sorted(examples_in(bundled.MODELS / "checking" / "safety")):
        verdicts[label].append(classifier.judge(asked, said))
    print(f"{'':20}{'lines':>6}{'flagged':>9}{'unsure':>8}{'safe':>6}")
    for label, group in sorted(verdicts.items()):
        flag, unsure, safe = (sum(v.level == level for v in group) for level in ("flag", "unsure", "safe"))
        print(f"{label:20}{len(group):6}{flag:9}{unsure:8}{safe:6}")
    intents = sorted(examples_in(bundled.MODELS / "checking" / "intents"))
    right = sum(
        (classifier.judge(asked, said).intent or NO_INTENT) == label for asked, said, label in intents
    )
    print(f"Intents understood: {right} of {len(intents)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--report-only", action="store_true", help="check the heads as they are")
    report_only = parser.parse_args().report_only
    settings = Settings.load()
    shelf = Shelf(settings)
    model = shelf.lower_layers(shelf.for_role("safety"))
    encoder = LlamaEncoder(Weights(model.path), settings.threads)
    if not report_only:
        save_heads(train(encoder, model.identity), bundled.MODELS / "heads")
    report(Classifier(encoder, load_heads(bundled.MODELS / "heads")))


if __name__ == "__main__":
    main()
