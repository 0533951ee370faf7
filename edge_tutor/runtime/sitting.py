"""Begins a child's next lesson from what their earlier ones showed."""

from typing import NamedTuple

from edge_tutor.log.events import Knowledge
from edge_tutor.log.store import Store
from edge_tutor.log.trajectory import Trajectory
from edge_tutor.settings import Settings
from edge_tutor.teaching.learner import LASTING, Learner


class Sitting(NamedTuple):
    log: Trajectory
    knowledge: Knowledge | None = None


def next_sitting(store: Store | None, settings: Settings) -> Sitting:
    """A guest has no store."""
    return (
        Sitting(store.new_sitting(_child(settings)), recalled(store, settings))
        if store
        else Sitting(Trajectory())
    )


def recalled(store: Store, settings: Settings) -> Knowledge:
    """At school, one child who is not named may not be the same as the last."""
    child = _child(settings)
    return (
        Learner()
        .after(*(store.history(child, LASTING) if child or settings.mode == "home" else []))
        .knowledge
    )


def _child(settings: Settings) -> str:
    return " ".join(settings.child.casefold().split())
