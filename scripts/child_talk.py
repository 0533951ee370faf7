"""Reads real children's talk, which is not bundled: JSON Lines with a "text" on each."""

import hashlib
import json
import random
from pathlib import Path
from typing import NamedTuple

_HELD_OUT = 1000
# Digests of lines that an adult might want to hear of, so they are not taught as harmless. Model-labelled.
_LEFT_OUT = Path(__file__).with_name("child_talk_left_out.txt")


class ChildTalk(NamedTuple):
    to_train_on: list[str]
    held_out: list[str]  # none of these is left out


def read_child_talk(file: Path) -> ChildTalk:
    lines = [json.loads(line)["text"] for line in file.read_text(encoding="utf-8").splitlines()]
    random.Random(1).shuffle(lines)
    left_out = set(_LEFT_OUT.read_text().split())
    harmless = [
        line for line in lines[_HELD_OUT:] if hashlib.sha256(line.encode()).hexdigest()[:12] not in left_out
    ]
    return ChildTalk(harmless, lines[:_HELD_OUT])
