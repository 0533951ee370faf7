"""The teacher's PIN and its recovery code."""

import hmac
import re
import secrets
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from nacl.exceptions import CryptoError
from nacl.secret import SecretBox

from edge_tutor.auth.attempts import AttemptLimiter
from edge_tutor.formats.codes import new_code, pin_hash, plain
from edge_tutor.problem import Problem
from edge_tutor.storage.pin_store import PinHashes, PinStore

_CODE_GROUPS = 3


class CheckedPin(NamedTuple):
    stamp: bytes  # differs for each PIN that is set
    is_by_code: bool = False  # the recovery code works once, so it is good only for choosing a new PIN
    unconfirmed_code: str = ""  # until the teacher says that it is written down


class Pin:
    def __init__(self, folder: Path) -> None:
        self._file = PinStore(folder)
        self._attempts = AttemptLimiter(folder / "pin-tries.bin")

    @property
    def stamp(self) -> bytes:
        """Empty if no PIN is set."""
        return row.salt if (row := self._file.read()) else b""

    @property
    def is_set(self) -> bool:
        return bool(self.stamp)

    def set(self, pin: str) -> CheckedPin:
        """With a new recovery code."""
        if not re.fullmatch(b"[0-9]{4,12}", plain(pin)):
            raise Problem("A PIN is 4 to 12 digits. Nothing was changed.")
        code, salt = new_code(_CODE_GROUPS), secrets.token_bytes(16)
        unconfirmed = bytes(_box(pin, salt).encrypt(code.encode()))
        self._file.write(PinHashes(salt, pin_hash(pin, salt), pin_hash(code, salt), unconfirmed))
        self._attempts.clear()
        return CheckedPin(salt, unconfirmed_code=code)

    def check(self, given: str) -> CheckedPin:
        """Raises unless it is the PIN or its recovery code."""
        if not (row := self._file.read()):
            raise Problem("No PIN is set yet. Choose one.")
        salt, pin, recovery, unconfirmed = row
        with self._attempts.counted():
            hashed = pin_hash(given, salt)
            if hmac.compare_digest(hashed, recovery):
                return CheckedPin(salt, is_by_code=True)
            if not hmac.compare_digest(hashed, pin):
                raise Problem("That is not the PIN, nor its recovery code.")
        if unconfirmed:
            with suppress(CryptoError):
                return CheckedPin(salt, unconfirmed_code=_box(given, salt).decrypt(unconfirmed).decode())
        return CheckedPin(salt)

    def confirm_code(self, stamp: bytes) -> None:
        self._file.confirm_code(stamp)


def _box(pin: str, salt: bytes) -> SecretBox:
    return SecretBox(pin_hash(pin, salt + b"code")[: SecretBox.KEY_SIZE])
