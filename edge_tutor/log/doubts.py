"""Which marks a child has disputed."""

from collections.abc import Mapping

from edge_tutor.log.events import Event, Graded, MarkDoubted


def doubted_marks(events: Mapping[int, Event]) -> dict[int, int]:
    """The position of each wrong mark that is in doubt, by that of the doubt. A right mark stands."""
    doubted: dict[int, int] = {}
    latest_miss = None
    for at, event in events.items():
        if isinstance(event, Graded):
            latest_miss = None if event.right else at
        elif isinstance(event, MarkDoubted) and latest_miss is not None:
            doubted[at] = latest_miss
    return doubted
