"""Makes whoever keeps guessing a PIN or a passphrase wait."""

import math
import struct
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from edge_tutor.problem import Problem
from edge_tutor.storage.reserved_file import ReservedFile

_FREE_TRIES = 5
_FIRST_WAIT_S, _LONGEST_WAIT_S = 60, 3600
_COUNT = struct.Struct("<Id")  # the misses, and the time of the last
_ONE_TRY_AT_A_TIME = threading.Lock()  # or tries sent together would all be counted as the first
_UNWRITTEN: dict[Path, bytes] = {}


class AttemptLimiter:
    """The count is in reserved room, so that a full disk neither lifts the limit nor locks an adult out."""

    def __init__(self, path: Path) -> None:
        self._path, self._file = path, ReservedFile(path, _COUNT.size)

    @contextmanager
    def counted(self) -> Iterator[None]:
        """The try is a miss unless the block ends without an exception."""
        with _ONE_TRY_AT_A_TIME:
            misses, last_miss = self._read()
            wait_s = min(_FIRST_WAIT_S * 2 ** (misses - _FREE_TRIES), _LONGEST_WAIT_S)
            # A clock that was put back must not lock the records for years.
            if misses >= _FREE_TRIES and (left_s := wait_s - abs(time.time() - last_miss)) > 0:
                raise Problem(f"There were too many wrong tries. Try again in {math.ceil(left_s / 60)} min.")
            self._write(misses + 1, time.time())
            yield
            self.clear()

    def clear(self) -> None:
        self._write(0, 0)

    def _read(self) -> tuple[int, float]:
        with suppress(OSError, struct.error):
            misses, last_miss = _COUNT.unpack(_UNWRITTEN.get(self._path) or self._file.read())
            return misses, last_miss
        return 0, 0

    def _write(self, misses: int, last_miss: float) -> None:
        _UNWRITTEN[self._path] = _COUNT.pack(misses, last_miss)
        with suppress(OSError):
            self._file.write(_UNWRITTEN[self._path])
            del _UNWRITTEN[self._path]
