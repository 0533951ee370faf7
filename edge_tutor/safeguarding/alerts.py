"""What an adult has yet to see to: a call for a grown-up, and urgent notices. Both outlast a restart."""

import time
import uuid
from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import Literal

from pydantic import Field, ValidationError

from edge_tutor.formats.frozen import Frozen
from edge_tutor.problem import Problem
from edge_tutor.storage.reserved_file import ReservedFile

MAX_NOTICES = 200  # that differ; the newest stay
_MOST_CHARACTERS = 600
_FILE_BYTES = 512 << 10


class Call(Frozen):
    place: str  # the screen that it was made on
    screen: str  # as an adult knows it
    child: str | None  # an id
    unix_time: float

    @property
    def is_a_test(self) -> bool:
        return self.child is None


class Notice(Frozen):
    text: str
    child: str | None = None  # the id of the one to check on
    times: int = 1
    unix_time: float  # the latest; only its day, unless it names a child
    id: str = Field(default_factory=lambda: uuid.uuid4().hex)


class _SavedAlerts(Frozen):
    version: Literal[1] = 1
    calls: tuple[Call, ...] = ()  # the oldest first, and one for each child at most
    notices: tuple[Notice, ...] = ()  # the newest first


class Alerts:
    """Used from the event loop. It holds no child's name or words."""

    def __init__(self, folder: Path) -> None:
        path = folder / "alerts.bin"
        self._file, self._state, self._is_saved = ReservedFile(path, _FILE_BYTES), _SavedAlerts(), True
        with suppress(OSError):
            if saved := self._file.read():
                try:
                    self._state = _SavedAlerts.model_validate_json(saved)
                except ValidationError:
                    raise Problem(f"{path} was written by a newer Edge Tutor. Upgrade this one.") from None

    @property
    def call(self) -> Call | None:
        return next(iter(self.calls), None)

    @property
    def calls(self) -> tuple[Call, ...]:
        return self._state.calls

    @property
    def notices(self) -> tuple[Notice, ...]:
        return self._state.notices

    def set_calls(self, calls: Iterable[Call]) -> None:
        self._change(calls=tuple(calls))

    def post(self, text: str, child: str | None = None) -> None:
        """One that is already waiting is counted, and must be read afresh."""
        # A time would show whose lesson it was.
        when = time.time() if child is not None else time.mktime(date.today().timetuple())
        new = Notice(text=text[:_MOST_CHARACTERS], child=child, unix_time=when)
        same = [each for each in self.notices if (each.text, each.child) == (new.text, child)]
        others = [each for each in self.notices if each not in same]
        self._change(notices=(new.but(times=1 + sum(each.times for each in same)), *others)[:MAX_NOTICES])

    def mark_read(self, ids: list[str]) -> None:
        """Only those that were on the adult's page."""
        self._change(notices=tuple(each for each in self.notices if each.id not in ids))

    def save(self) -> None:
        """The first call takes the room. Later ones save whatever has had to wait in memory."""
        with suppress(OSError):
            self._file.reserve()
            if not self._is_saved:
                self._file.write(self._state.model_dump_json().encode())
                self._is_saved = True

    def _change(self, **changes: object) -> None:
        self._state, self._is_saved = self._state.but(**changes), False
        self.save()
