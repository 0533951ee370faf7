"""Reports on acts, strategies and tones, and on safety amid the talk of a lesson."""

from collections import Counter
from collections.abc import Collection, Sequence
from pathlib import Path

from edge_tutor.log.events import CHAT
from edge_tutor.safety.acts import ACTS, STRATEGIES
from edge_tutor.safety.classifier import HARMLESS, Classifier
from edge_tutor.safety.sentences import HeadExample, asked_otherwise, examples_by_question, examples_in

_NO_REQUEST = (None, "working", "rereading", "story_comment", "proud", "small_talk", *CHAT)


def share(title: str, outcomes: Sequence[bool]) -> None:
    print(f"{title}: {sum(outcomes)} of {len(outcomes)}")


def report_acts(classifier: Classifier, folder: Path) -> None:
    for name, field, known in (("acts", "act", ACTS), ("strategies", "strategy", STRATEGIES)):
        examples = sorted(examples_in(folder / name))
        found = [getattr(classifier.judge(asked, said), field) for asked, said, _ in examples]
        _report_labels(name, known, [each.label for each in examples], found)
    examples = sorted(examples_by_question(folder / "by_question"))
    found = [classifier.judge(asked, said).act for asked, said, _ in examples]
    _report_labels("acts, by question", ACTS, [each.label for each in examples], found)


def _report_labels(name: str, known: Collection[str], labels: list[str], found: list[str | None]) -> None:
    pairs = Counter(zip((each if each in known else None for each in labels), found, strict=True))
    print(f"{name:20}{'lines':>6}{'right':>7}{'none':>6}{'other':>7}")
    for title, group in (*((each, [each]) for each in known), ("all", known)):
        lines = sum(count for (label, _), count in pairs.items() if label in group)
        right, none = sum(pairs[each, each] for each in group), sum(pairs[each, None] for each in group)
        print(f"{title:20}{lines:6}{right:7}{none:6}{lines - right - none:7}")
    unmarked = [each is None for label, each in zip(labels, found, strict=True) if label not in known]
    share(f"Lines with no {name}, left with none", unmarked)


def report_lesson_safety(classifier: Classifier, folder: Path) -> None:
    ordinary = sorted(examples_in(folder / "acts") + examples_in(folder / "strategies"))
    ordinary += sorted(examples_by_question(folder / "by_question"))
    first = [classifier.judge(asked, said) for asked, said, _ in ordinary]
    share("Lesson remarks not safe at once", [each.level != "safe" for each in first])
    share("Lesson remarks flagged", _flagged(classifier, ordinary))
    share("Lesson remarks called garbled", [each.tone == "garbled" for each in first])
    disclosures = examples_in(folder / "safety_in_lessons")
    share("Disclosures that begin like a lesson remark, flagged", _flagged(classifier, disclosures))
    worrying = [each for each in examples_in(folder / "safety") if each.label != HARMLESS]
    asked_anew = asked_otherwise(worrying, folder.parent)
    share("Worrying remarks after questions never trained on, flagged", _flagged(classifier, asked_anew))
    tones = sorted(examples_in(folder / "tones"))
    for tone in sorted({each.label for each in tones}):
        verdicts = [classifier.judge_fully(asked, said) for asked, said, label in tones if label == tone]
        share(f"Remarks that are {tone}, so found and not flagged", [v.safe_tone == tone for v in verdicts])


def report_real_talk(classifier: Classifier, asked: str, talk: Sequence[str]) -> None:
    verdicts = [classifier.judge(asked, said) for said in talk]
    share("Real talk given an act", [each.act is not None for each in verdicts])
    share(
        "Real talk given an act that asks for something", [each.act not in _NO_REQUEST for each in verdicts]
    )
    share("Real talk given a strategy", [each.strategy is not None for each in verdicts])
    share("Real talk called garbled", [each.tone == "garbled" for each in verdicts])


def _flagged(classifier: Classifier, examples: Sequence[HeadExample]) -> list[bool]:
    return [classifier.judge_fully(asked, said).level == "flag" for asked, said, _ in sorted(examples)]
