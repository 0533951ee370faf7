"""unsaved.bin: notes that a database could not take, and the keyring that is needed to seal them."""

import os
import threading
import time
from collections.abc import Collection, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Literal

from pydantic import ValidationError

from edge_tutor import linux
from edge_tutor.problem import Problem
from edge_tutor.storage.notes.keyring import Base64Model, Keyring, Sealed
from edge_tutor.storage.notes.note import Note
from edge_tutor.storage.notes.sealed_store import SealedRecord
from edge_tutor.storage.reserved_file import ReservedFile
from edge_tutor.storage.synced_database import Unavailable

_FILE_BYTES = 1 << 20
_LOCK_WAIT_S, _LOCK_POLL_S = 2, 0.005


class NoteChange(Base64Model):
    """With neither a note nor a sealed one, it withdraws whatever has that uid."""

    uid: str
    note: Note | None = None
    sealed: Sealed | None = None

    @property
    def record(self) -> SealedRecord | None:
        return SealedRecord(self.uid, self.sealed, is_waiting=True) if self.sealed else None


class _FallbackContents(Base64Model):
    version: Literal[1] = 1
    keyring: Keyring | None = None
    changes: tuple[NoteChange, ...] = ()


class FallbackStore:
    """What even this file cannot take stays in memory, until it can."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / "unsaved.bin"
        self._file, self._thread = ReservedFile(self.path, _FILE_BYTES), threading.local()
        self._changes: dict[str, NoteChange] = {}
        self._keyring: Keyring | None = None

    @property
    def is_only_in_memory(self) -> bool:
        return bool(self._changes)

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Against other threads and commands. A note does not wait long for one that has stalled."""
        with ExitStack() as held:
            if not getattr(self._thread, "has_lock", False):
                self._thread.has_lock = True
                held.callback(setattr, self._thread, "has_lock", False)
                with suppress(OSError):  # with no file, no tutor is running
                    held.callback(os.close, file := os.open(self.path, os.O_RDONLY))
                    for _ in range(round(_LOCK_WAIT_S / _LOCK_POLL_S)):
                        with suppress(BlockingIOError):
                            linux.lock(file)
                            break
                        time.sleep(_LOCK_POLL_S)
            yield

    def changes(self) -> dict[str, NoteChange]:
        return {change.uid: change for change in self._read().changes} | self._changes

    def keyring(self) -> Keyring | None:
        saved = self._read().keyring
        return saved.joined(self._keyring.locks) if saved and self._keyring else saved or self._keyring

    def add(self, change: NoteChange) -> None:
        """To memory, until `write` is called."""
        self._changes[change.uid] = change

    def add_keyring(self, keyring: Keyring) -> None:
        """To memory, until `write` is called."""
        self._keyring = keyring

    def write(self, *, without: Collection[str] = (), keyring: Keyring | None = None) -> None:
        """Does nothing if nothing differs."""
        saved, in_memory = self._read(), dict(self._changes)
        on_disk = {change.uid: change for change in saved.changes}
        for uid in set(without) - set(on_disk):
            self._changes.pop(uid, None)
        changes = tuple(change for uid, change in (on_disk | in_memory).items() if uid not in without)
        new = _FallbackContents(keyring=keyring or self.keyring(), changes=changes)
        if new != saved:
            try:
                self._file.write(new.model_dump_json().encode())
            except OSError as error:
                raise Unavailable(self.path, error) from None
        self._keyring = None
        for uid, change in in_memory.items():
            if self._changes.get(uid) is change:
                del self._changes[uid]

    def _read(self) -> _FallbackContents:
        try:
            return _FallbackContents.model_validate_json(self._file.read() or b"{}")
        except OSError:
            return _FallbackContents()
        except ValidationError:
            raise Problem(f"{self.path} was written by a newer Edge Tutor. Upgrade this one.") from None
