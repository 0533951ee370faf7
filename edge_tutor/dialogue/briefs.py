"""Briefs for replies that code can word by itself, and that a converser may word better."""

from collections.abc import Sequence
from dataclasses import replace

from edge_tutor.dialogue.context import LessonContext
from edge_tutor.dialogue.limits import Outcome
from edge_tutor.dialogue.move import Brief
from edge_tutor.dialogue.situation import Happening
from edge_tutor.dialogue.vocabulary import Say


def brief_for(
    context: LessonContext, happening: Happening, line: str, facts: Sequence[str], child_said: str | None
) -> Brief:
    """`line` is said unless the converser writes one that passes. `facts` are true, and keep the answer."""
    situation = replace(context.situation(happening, child_said), facts="; ".join(facts))
    outcome: Outcome = "right" if happening == "strategy" and not context.progress.is_open else None
    return Brief(situation, context.limits(outcome, child_said=child_said or ""), Say(text=line))
