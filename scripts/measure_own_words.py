"""Measures how story answers in a child's own words are marked, on a file in bench/own_words.

The intent classifier is left out, so "talk marked" is what the words alone would let through.
"""

import argparse
import sys
import time
from collections import Counter
from pathlib import Path
from statistics import median, quantiles

import yaml

from edge_tutor.config.settings import Settings
from edge_tutor.models.loading import load_paraphrases
from edge_tutor.teaching.answers import as_answer
from edge_tutor.teaching.items import question_for
from edge_tutor.teaching.lesson import Item
from edge_tutor.understanding.hearing import Hearing, typed

_IN_PASSING = 0.5  # the doubt from which only the classifier can make an answer of it


def outcome(hearing: Hearing, label: str, right: str) -> str:
    is_marked = hearing.attempt and not hearing.rival and hearing.doubt < _IN_PASSING
    value = hearing.attempt.value if hearing.attempt and is_marked else None
    if label == "talk":
        return "talk marked" if value else "talk left alone"
    if label == "wrong":
        return "wrong credited" if value == right else "wrong not credited"
    kind = "right" if as_answer(label) == right else "other choice"
    if value == as_answer(label):
        return f"{kind} placed"
    return f"{kind} " + ("not marked" if not value else "credited" if value == right else "misplaced")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--no-model", action="store_true", help="use the written synonyms alone")
    args = parser.parse_args()
    model = None if args.no_model else load_paraphrases(Settings.load())
    counts, times_ms = Counter[str](), []
    for row in yaml.safe_load(args.file.read_bytes()):
        choices = tuple(row["means"])
        item = Item(ask=row["ask"], answer=choices[0], choices=choices if len(choices) > 1 else ())
        question = question_for(item, 0)
        for label, replies in (row["means"] | {"wrong": row["wrong"], "talk": row["talk"]}).items():
            for reply in replies:
                began = time.process_time()
                hearing = typed(reply, question, model)
                times_ms.append(1000 * (time.process_time() - began))
                counts[found := outcome(hearing, label, question.answer)] += 1
                if not found.endswith((" placed", "alone", "not credited")):
                    print(f"{found}: {row['ask']} {reply!r} ({label})", file=sys.stderr)
    for name, count in sorted(counts.items()):
        print(f"{name:28}{count:4}")
    print(f"CPU ms: median {median(times_ms):.0f}, p95 {quantiles(times_ms, n=20)[-1]:.0f}")


if __name__ == "__main__":
    main()
