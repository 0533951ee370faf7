"""The first words of a tuned converser's line.

Left to vary by chance, a small model soon talks nonsense; held to its likeliest words, it repeats itself.
So the variety comes from authored leads, and the model finishes each for this screen and this tip.
"""

import random
from functools import cache
from typing import get_args

import yaml

from edge_tutor.config import bundled
from edge_tutor.dialogue.situation import RUNGS, Situation
from edge_tutor.english.text import words
from edge_tutor.screen.pieces import AnyPiece
from edge_tutor.teaching.pictures import picture_name

_NO_THINGS = ("", "word", "words", *(piece.called for piece in get_args(AnyPiece)))


@cache
def leads() -> dict[str, dict[str, list[str]]]:
    return dict(yaml.safe_load((bundled.MODELS / "leads.yaml").read_bytes()))


def lead_for(situation: Situation, avoiding: frozenset[str], kind: str = "") -> str:
    """Of those for this kind of line, the one that begins fewest of the lines to avoid."""
    options = leads().get(kind or (RUNGS[situation.rung - 1] if situation.rung else situation.happening), {})
    keys = [f"{situation.skill} {situation.mistake}", situation.mistake, situation.skill, ""]
    if situation.screen not in _NO_THINGS:
        keys = [each for key in keys for each in (f"{key} things".strip(), key)]
    things = "things" if "," in situation.screen else situation.screen
    filled = [
        lead.format(things=things, thing=picture_name(things) or "thing")
        for lead in next((options[key] for key in (*keys, "any") if key in options), [""])
    ]
    random.shuffle(filled)
    return min(filled, key=lambda lead: sum(line.startswith(" ".join(words(lead))) for line in avoiding))
