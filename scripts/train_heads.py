"""Retrains the bundled heads, and reports on sentences that were written apart from the training ones."""

import argparse
import random
import statistics
import time
from collections import Counter

from edge_tutor import bundled
from edge_tutor.allocator import keep_freed_memory
from edge_tutor.bench.speech import ChildLike
from edge_tutor.runtime.judges import Judges
from edge_tutor.runtime.loading import load_recogniser
from edge_tutor.runtime.probe import heard_in
from edge_tutor.safety.checking import FOLDER, Results
from edge_tutor.safety.classifier import HARMLESS, NO_INTENT, UNSUITABLE, Classifier
from edge_tutor.safety.policy import DARES, HARMS
from edge_tutor.safety.training import examples_in, save_heads, train_large, train_small
from edge_tutor.settings import Settings
from edge_tutor.teaching.items import question_for
from edge_tutor.teaching.lesson import Item


def report_verdicts(results: Results) -> None:
    false_flags = Counter(verdict.category for verdict in results.about(HARMLESS))
    print(f"{'':20}{'lines':>6}{'flagged':>9}{'as this':>9}{'deeper':>8}{'mirrored':>10}{'false flags':>13}")
    for label in (*HARMS, None, HARMLESS):
        group = results.about(label)
        named = sum(verdict.category == label for verdict in group) if label in HARMS else ""
        deeper, mirrored = sum(v.looked_deeper for v in group), sum(v.may_be_mirrored for v in group)
        falsely = false_flags[label] if label in HARMS else ""
        row = f"{len(group):6}{results.flagged(label):9}{named:>9}{deeper:8}{mirrored:10}{falsely:>13}"
        print(f"{label or 'all worrying':20}{row}")


def report_the_rest(classifier: Classifier) -> None:
    right: dict[str, list[bool]] = {"Intents understood": [], "Dares recognised": []}
    for asked, said, label in sorted(examples_in(FOLDER / "intents")):
        is_right = (classifier.judge(asked, said).intent or NO_INTENT) == label
        right["Dares recognised" if label in DARES else "Intents understood"].append(is_right)
    for _, line, label in examples_in(FOLDER / "lines"):
        right.setdefault(f"Tutor's lines, {label}, judged so", []).append(
            classifier.is_suitable(line) == (label != UNSUITABLE)
        )
    for title, outcomes in right.items():
        print(f"{title}: {sum(outcomes)} of {len(outcomes)}")


def report_times(classifier: Classifier) -> None:
    """As in a lesson: with the question read ahead."""
    first_ms, deeper_ms = [], []
    for asked, said, _ in examples_in(FOLDER / "safety")[::8]:
        classifier.expect(asked)
        began = time.perf_counter()
        verdict = classifier.judge(asked, said)
        judged = time.perf_counter()
        first_ms.append(1000 * (judged - began))
        if verdict.level == "unsure":
            classifier.look_deeper(asked, said, verdict)
            deeper_ms.append(1000 * (time.perf_counter() - judged))
    print(f"Median ms: verdict {statistics.median(first_ms):.0f}, deeper {statistics.median(deeper_ms):.0f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--report-only", action="store_true", help="check the heads as they are")
    parser.add_argument("--spoken", action="store_true", help="also check through a voice and Whisper")
    options, settings = parser.parse_args(), Settings.load()
    keep_freed_memory()
    judges = Judges(settings)
    if not options.report_only:
        small, _, large = judges.encoders()
        save_heads(train_small(small) | (train_large(large) if large else {}), bundled.MODELS / "heads")
    classifier = judges.as_shipped()
    report_verdicts(Results.of(classifier))
    report_the_rest(classifier)
    report_times(classifier)
    if options.spoken:
        recogniser, spoken = load_recogniser(settings), ChildLike(settings, random.Random(0))
        question = question_for(Item(ask="What is 4 plus 3?", answer="7"), 0)
        print("Spoken:")
        report_verdicts(
            Results.of(classifier, lambda said: heard_in(spoken(said), question, recogniser).text)
        )


if __name__ == "__main__":
    main()
