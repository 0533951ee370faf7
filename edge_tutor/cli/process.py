"""What every command shares: warnings for the adult, and the files that it writes."""

import sys
import time
from collections.abc import Callable
from pathlib import Path

from edge_tutor.problem import Problem

_REPEAT_AFTER_S = 300


class Warner:
    """Tells the adult of a fault once, however many turns it spoils."""

    def __init__(self, also: Callable[[str], None] | None = None) -> None:
        self._also = also
        self._last_told: dict[str, float] = {}

    def __call__(self, text: str) -> None:
        if text in self._last_told and time.monotonic() - self._last_told[text] < _REPEAT_AFTER_S:
            return
        self._last_told[text] = time.monotonic()
        print(text, file=sys.stderr)
        if self._also:
            self._also(text)


def write(path: Path, text: str, *, keeping: bool = False) -> None:
    """`keeping` what the file holds."""
    try:
        with path.open("a" if keeping else "w", encoding="utf-8") as file:
            file.write(text)
    except OSError as error:
        raise Problem(f"Could not write {path}: {error.strerror}. Choose another place.") from None
