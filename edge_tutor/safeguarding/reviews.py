"""Teaches the heads what adults found on review, without letting them miss more."""

import shutil
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from tempfile import mkdtemp

from edge_tutor.problem import Problem
from edge_tutor.safeguarding.entry import NEXT, THEN
from edge_tutor.safeguarding.records import Records
from edge_tutor.safety.checking import Results
from edge_tutor.safety.classifier import HARMLESS, Classifier, Encoders
from edge_tutor.safety.head import Encoder, Head
from edge_tutor.safety.labelling import safety_examples
from edge_tutor.safety.sentences import HeadExample, a_question
from edge_tutor.safety.training import encode_said, load_heads, save_heads

MAX_REVIEWS = 500  # the newest

_ONE_ANCHOR_IN = 12  # bundled sentences hold the head steady everywhere but near the reviews
_REPEATS = 5
_DECAY = 0.1
_MOST_NEW_FALSE_FLAGS = 0.02  # of the harmless sentences


class _Remembering:
    """The sentences are checked twice, and read once."""

    def __init__(self, encoder: Encoder) -> None:
        self.identity, self.encode = encoder.identity, cache(encoder.encode)


def lessons_in(records: Records) -> list[HeadExample]:
    notes = sorted(
        (*records.flags(restricted=False), *records.flags(restricted=True)), key=lambda note: note.unix_time
    )
    return [
        HeadExample(note.asked or a_question(said), said, note.category if note.is_reported else HARMLESS)
        for note in notes
        if (said := (note.heard or "").partition(THEN)[0].rpartition(NEXT)[2])
        and (note.is_reported or note.mark in ("mishearing", "false alarm"))
    ][-MAX_REVIEWS:]


def retrain(shipped: Classifier, lessons: Sequence[HeadExample], home: Path) -> str:
    """Starts from the heads as they came, so that a deleted note is unlearnt. Returns a report."""
    child, tutor, deeper = shipped.encoders
    encoders = Encoders(_Remembering(child), tutor, deeper and _Remembering(deeper))
    examples = [*safety_examples()[::_ONE_ANCHOR_IN], *list(lessons) * _REPEATS]

    def taught(head: Head, encoder: Encoder) -> Head:
        return head.taught(encode_said(encoder, examples), [[each.label] for each in examples], _DECAY)

    heads = {"safety": taught(shipped.heads.safety, encoders.child)}
    if shipped.heads.deeper and encoders.deeper:
        heads["deeper"] = taught(shipped.heads.deeper, encoders.deeper)
    retrained = Classifier(encoders, shipped.heads._replace(**heads))
    report = _compared(Results.of(Classifier(encoders, shipped.heads)), Results.of(retrained))
    learnt = sum(
        (retrained.judge_fully(asked, said).level == "flag") == (label != HARMLESS)
        for asked, said, label in lessons
    )
    _install(heads, home, _folder(shipped, home))
    return f"It gets {learnt} of {len(lessons)} reviewed remarks right. {report} Restart the tutor to use it."


def applied(shipped: Classifier, home: Path, warn: Callable[[str], None]) -> Classifier:
    try:
        heads = load_heads(_folder(shipped, home))
    except Problem:
        heads = {}
    if not heads and any((home / "heads").glob("*")):
        warn(
            "What was learnt from reviews does not fit this classifier. Run `edge-tutor notes retrain` again."
        )
    deeper = shipped.heads.deeper
    fitting = {
        n: head for n, head in heads.items() if n != "deeper" or (deeper and head.model == deeper.model)
    }
    return Classifier(shipped.encoders, shipped.heads._replace(**fitting))


def forget(home: Path) -> None:
    shutil.rmtree(home / "heads", ignore_errors=True)


def _compared(before: Results, after: Results) -> str:
    report = (
        f"Of {len(after.about(None))} worrying sentences it flags {after.flagged(None)}, against "
        f"{before.flagged(None)} as it came; of {len(after.about(HARMLESS))} harmless ones, "
        f"{after.flagged(HARMLESS)} against {before.flagged(HARMLESS)}."
    )
    if after.flagged(None) < before.flagged(None):
        raise Problem(
            f"Retraining is refused, since it would miss more. {report} Look again at the notes marked as "
            "mishearings or false alarms, and delete those whose words would be worrying if meant."
        )
    if after.flagged(HARMLESS) - before.flagged(HARMLESS) > _MOST_NEW_FALSE_FLAGS * len(
        after.about(HARMLESS)
    ):
        raise Problem(
            f"Retraining is refused, since it would raise too many false alarms. {report} Look again at the "
            "remarks reported as missed, and delete those whose words alone sound harmless."
        )
    return report


def _folder(shipped: Classifier, home: Path) -> Path:
    """Named for the head that it started from, and so for its model and sentences."""
    return home / "heads" / shipped.heads.safety.digest


def _install(heads: dict[str, Head], home: Path, folder: Path) -> None:
    try:
        unfinished = Path(mkdtemp(dir=home))
        save_heads(heads, unfinished)
        forget(home)
        folder.parent.mkdir(mode=0o700)
        unfinished.rename(folder)
    except OSError as error:
        raise Problem(
            f"Could not save to {home}: {error.strerror}. Make room there, and try again."
        ) from None
