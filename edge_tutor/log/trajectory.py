"""A lesson's events in order, and forks of them that may never happen."""

from collections import deque
from collections.abc import Callable, Iterator, Mapping, Reversible
from itertools import islice

from edge_tutor.log.events import Event


def standing(history: Reversible[Event]) -> Iterator[Event]:
    """The newest first, without those that a reopened turn made void."""
    backwards = reversed(history)
    for event in backwards:
        if event.type == "turn_reopened":
            deque(islice(backwards, event.voids), maxlen=0)
        yield event


class Trajectory:
    def __init__(
        self,
        record: Callable[[Event], None] | None = None,
        erase: Callable[[Mapping[int, Event]], None] | None = None,
    ) -> None:
        self._events: list[Event] = []
        self._record, self._erase = record, erase

    def __len__(self) -> int:
        return len(self._events)

    def __iter__(self) -> Iterator[Event]:
        return iter(self._events)

    def __reversed__(self) -> Iterator[Event]:
        return reversed(self._events)

    @property
    def is_recorded(self) -> bool:
        return self._record is not None

    def append(self, *events: Event) -> None:
        for event in events:
            self._events.append(event)
            if self._record:
                self._record(event)

    def erase(self, replacements: Mapping[int, Event]) -> None:
        """The one change to the past: words that turn out to be private give way, by position."""
        for at, event in replacements.items():
            self._events[at] = event
        if self._erase and replacements:
            self._erase(replacements)

    def fork(self) -> "Fork":
        return Fork(self)


class Fork:
    """Holds events back from a trajectory until it is committed, and passes them on from then."""

    def __init__(self, trunk: Trajectory) -> None:
        self._trunk = trunk
        self.start = len(trunk)  # how many events came before it
        self._held: list[Event] = []
        self.committed = False

    def __iter__(self) -> Iterator[Event]:
        yield from self._trunk
        yield from self._held

    def __reversed__(self) -> Iterator[Event]:
        yield from reversed(self._held)
        yield from reversed(self._trunk)

    def append(self, *events: Event) -> None:
        if self.committed:
            self._trunk.append(*events)
        else:
            self._held.extend(events)

    def commit(self) -> None:
        self.committed = True
        self._trunk.append(*self._held)
        self._held.clear()
