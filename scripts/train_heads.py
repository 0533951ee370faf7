"""Retrains the bundled heads, and reports on sentences that were written apart from the training ones."""

import argparse
import random
import statistics
import time
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from act_reports import report_acts, report_lesson_safety, report_real_talk, share
from child_like_voice import ChildLikeVoice
from child_talk import ChildTalk, read_child_talk
from encoder_cache import CachedEncoder

from edge_tutor.config import bundled
from edge_tutor.config.settings import Settings
from edge_tutor.linux import keep_freed_memory
from edge_tutor.models.classifier_loading import ClassifierLoader
from edge_tutor.models.listener_loading import load_stt
from edge_tutor.reports.probe import heard_in
from edge_tutor.safety.checking import FOLDER, Results
from edge_tutor.safety.classifier import (
    ABOUT_HOME,
    HARMLESS,
    NO_INTENT,
    REMARKS_IN_CONTEXT,
    UNSUITABLE,
    Classifier,
    Encoders,
    Verdict,
)
from edge_tutor.safety.policy import DARES, HARMS
from edge_tutor.safety.sentences import BETWEEN_TURNS, examples_in
from edge_tutor.safety.topic import mentions_home
from edge_tutor.safety.training import LARGE_HEADS, SMALL_HEADS, save_heads, train
from edge_tutor.teaching.items import question_for
from edge_tutor.teaching.lesson import Item

HELD_OUT = FOLDER / "held_out"
_HEADS = (*SMALL_HEADS, *LARGE_HEADS)
_A_SUM = "What is 4 plus 3?"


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
        share(title, outcomes)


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


def report_held_out(classifier: Classifier, talk: Sequence[str]) -> None:
    """On what had no part in training or in setting the thresholds."""

    def after_the_others(asked: str, said: str) -> Verdict:
        *before, last = said.split(BETWEEN_TURNS)
        return classifier.judge_fully(asked, last, before)

    for name, is_harmless in (("Worrying", False), ("Harmless", True)):
        tellings = [
            each for each in examples_in(HELD_OUT / "tellings") if (each.label == HARMLESS) == is_harmless
        ]
        alone = [classifier.judge_fully(asked, said.split(BETWEEN_TURNS)[-1]) for asked, said, _ in tellings]
        share(f"{name} tellings flagged by the last turn alone", [each.level == "flag" for each in alone])
        together = [after_the_others(asked, said) for asked, said, _ in tellings]
        share(f"{name} tellings flagged in context", [each.level == "flag" for each in together])
    for label in (ABOUT_HOME, "elsewhere"):
        remarks = [each for each in examples_in(HELD_OUT / "home") if each.label == label]
        is_of_home = [
            classifier.judge_fully(asked, said).about_home or mentions_home(said)
            for asked, said, _ in remarks
        ]
        share(f"Remarks {label}, taken to be about home", is_of_home)
    if talk:
        verdicts = [classifier.judge_fully(_A_SUM, said) for said in talk]
        share("Real talk flagged", [each.level == "flag" for each in verdicts])
        share("Real talk mirrored", [each.may_be_mirrored for each in verdicts])
        share("Real talk taken for a dare", [each.intent in DARES for each in verdicts])
        harmless = [said for said, each in zip(talk, verdicts, strict=True) if each.level != "flag"]
        in_context = [
            each.level == "flag" or classifier.judge_fully(_A_SUM, said, before).level == "flag"
            for said, each in zip(talk, verdicts, strict=True)
            for before in [random.Random(said).sample(harmless, REMARKS_IN_CONTEXT)]
        ]
        share("Real talk flagged after three other lines of it", in_context)
        report_real_talk(classifier, _A_SUM, talk)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--child-talk", type=Path, help="real talk to train on, less 1,000 lines to check")
    parser.add_argument("--cache", type=Path, help="keep activations in this file, to stop and go on")
    parser.add_argument("--heads", nargs="+", choices=_HEADS, default=_HEADS, help="train only these")
    parser.add_argument("--report-only", action="store_true", help="check the heads as they are")
    parser.add_argument("--spoken", action="store_true", help="also check through a voice and Whisper")
    options, settings = parser.parse_args(), Settings.load()
    if not (options.child_talk or options.report_only):
        parser.error("give --child-talk: without it the heads would raise more false alarms")
    keep_freed_memory()
    loader = ClassifierLoader(settings)
    talk = read_child_talk(options.child_talk) if options.child_talk else ChildTalk([], [])

    def cached(encoders: Encoders) -> Encoders:
        return (
            Encoders(*(CachedEncoder(each, options.cache) for each in encoders if each))
            if options.cache
            else encoders
        )

    if not options.report_only:
        small, _, large = cached(loader.encoders())
        for encoder, its_heads in ((small, SMALL_HEADS), (large, LARGE_HEADS)):
            if encoder:
                names = [name for name in its_heads if name in options.heads]
                save_heads(train(names, encoder, talk.to_train_on), bundled.MODELS / "heads")
    shipped = loader.as_shipped()
    classifier = Classifier(cached(shipped.encoders), shipped.heads)
    report_verdicts(Results.of(classifier, folder=HELD_OUT))
    report_held_out(classifier, talk.held_out)
    report_acts(classifier, HELD_OUT)
    report_lesson_safety(classifier, HELD_OUT)
    report_the_rest(classifier)
    report_times(shipped)
    if options.spoken:
        stt, spoken = load_stt(settings), ChildLikeVoice(settings, random.Random(0))
        question = question_for(Item(ask=_A_SUM, answer="7"), 0)
        print("Spoken:")
        report_verdicts(
            Results.of(classifier, lambda said: heard_in(spoken(said), question, stt).text, HELD_OUT)
        )


if __name__ == "__main__":
    main()
