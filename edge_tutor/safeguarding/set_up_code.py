"""Proof of being the adult who runs the device: a code that no page ever shows."""

import hmac
from contextlib import suppress
from pathlib import Path

from edge_tutor.problem import Problem
from edge_tutor.safeguarding.records import Records
from edge_tutor.storage.auth.codes import new_code, plain
from edge_tutor.storage.auth.pin import Pin
from edge_tutor.storage.reserved_file import ReservedFile
from edge_tutor.storage.synced_database import Unavailable

WHERE_TO_FIND_IT = 'Open "Check Edge Tutor" in the applications menu, or run `edge-tutor doctor`'

_GROUPS = 2  # 40 bits, against 50 tries a second
_FILE_BYTES = 64


class SetUpCode:
    def __init__(self, folder: Path) -> None:
        self._path = folder / "set-up-code.bin"
        self._file = ReservedFile(self._path, _FILE_BYTES)

    def to_show(self) -> str:
        """The same one, until it is spent."""
        try:
            if not self._file.read():
                self._file.write(new_code(_GROUPS).encode())
            return self._file.read().decode()
        except OSError as error:
            raise Unavailable(self._path, error) from None

    def check(self, typed: str) -> None:
        with suppress(OSError):
            if (code := self._file.read().decode()) and hmac.compare_digest(plain(typed), plain(code)):
                return
        raise Problem(f"That is not the set-up code. {WHERE_TO_FIND_IT}, to see it.")

    def spend_unless_needed(self, records: Records) -> None:
        """A child may have seen it by now. It lasts until both the PIN and the lead are set up."""
        if self._path.exists() and Pin(self._path.parent).is_set and records.has_lead:
            with suppress(OSError):
                self._file.write(b"")
