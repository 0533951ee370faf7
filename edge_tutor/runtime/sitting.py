"""Begins a child's next lesson from what their earlier ones showed."""

from typing import NamedTuple

from edge_tutor.log.events import Knowledge
from edge_tutor.log.store import Store
from edge_tutor.log.trajectory import Trajectory
from edge_tutor.teaching.learner import LASTING, Learner


class Sitting(NamedTuple):
    log: Trajectory
    knowledge: Knowledge | None = None


def next_sitting(store: Store | None, name: str) -> Sitting:
    """A guest has no store, and so starts afresh."""
    if not store:
        return Sitting(Trajectory())
    child = " ".join(name.casefold().split())
    return Sitting(store.new_sitting(child), Learner().after(*store.history(child, LASTING)).knowledge)
