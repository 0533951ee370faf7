"""The files of safety records in one home, kept in step with each other and with the automatic backups."""

import threading
from collections.abc import Callable, Collection
from contextlib import suppress
from pathlib import Path

from edge_tutor.problem import Problem
from edge_tutor.storage.notes.fallback import FallbackStore, NoteChange
from edge_tutor.storage.notes.keyring import Keyring, Keys, LockedKey
from edge_tutor.storage.notes.note import Note
from edge_tutor.storage.notes.note_store import NoteStore
from edge_tutor.storage.notes.sealed_store import SealedContents, SealedRecord, SealedStore
from edge_tutor.storage.synced_database import Unavailable


class RecordFiles:
    """Call its methods within `locked()`."""

    def __init__(self, folder: Path, refill: Callable[["RecordFiles"], None]) -> None:
        self.folder, self.fallback = folder, FallbackStore(folder)
        self.notes = NoteStore(folder, refill=self._refill_once)
        self.sealed = SealedStore(folder, refill=self._refill_once)
        self.losses = self.notes.file.loss, self.sealed.file.loss
        self._refill, self._refilling = refill, threading.Lock()
        self.locked = self.fallback.locked
        self.is_behind = False  # a change is held, so far as this process knows

    def note_copies(self) -> list[NoteStore]:
        return [NoteStore(path.parent) for path in self.folder.glob("backups/*/notes.db")]

    def sealed_copies(self) -> list[SealedStore]:
        return [SealedStore(path.parent) for path in self.folder.glob("backups/*/restricted.db")]

    def keyring(self) -> Keyring | None:
        """The fallback's, with whatever restricted.db's adds. Each mends the loss of the other."""
        reserved = self.fallback.keyring()
        try:
            stored = self.sealed.keyring()
        except Unavailable:
            return reserved
        except Problem:
            if not reserved:
                raise
            return reserved
        if not (reserved and stored):
            keyring = reserved or stored
        elif stored.has_lead and not reserved.has_lead:
            keyring = reserved.led_by(stored.current).joined(stored.others)
        else:
            keyring = reserved.joined(stored.locks)
        if keyring and reserved and keyring != reserved:
            with suppress(Unavailable):
                self.fallback.write(keyring=keyring)
        if keyring and keyring != stored and self.sealed.file.exists:
            with suppress(Unavailable):
                self.sealed.put(keyring)
        return keyring

    def keyring_for_sealing(self) -> Keyring:
        """Never fails. Before there is a lead, the key is stored unprotected."""
        with suppress(Problem):
            if keyring := self.keyring():
                return keyring
        self.fallback.add_keyring(keyring := Keyring(current=LockedKey.unprotected()))
        return keyring

    def set_keyring(self, keyring: Keyring, keys: Keys) -> None:
        """Once the fallback has it, it holds. If the rest fails, the next `reseal` finishes it."""
        self.fallback.write(keyring=keyring)
        self.reseal(keyring, keys)

    def reseal(self, keyring: Keyring, keys: Keys) -> None:
        for store in (self.sealed, *self.sealed_copies()):
            with suppress(Problem):
                store.reseal(keyring, keys)

    def all_notes(self) -> list[Note]:
        """As they will be once the held changes are saved."""
        return self._with_held_notes(self.notes.notes())

    def readable_notes(self) -> list[Note]:
        try:
            return self.all_notes()
        except Unavailable:
            return self._with_held_notes([])

    def all_sealed(self) -> SealedContents:
        return self._with_held_records(self.sealed.contents())

    def readable_sealed(self) -> SealedContents:
        try:
            return self.all_sealed()
        except Unavailable:
            return self._with_held_records(SealedContents())

    def apply(self, change: NoteChange) -> None:
        """The new copy is written before the old one goes."""
        if change.note:
            self.notes.put([change.note])
            with suppress(Problem):  # the note is saved, and a sealed copy of it does no harm
                if self.sealed.has(change.uid):
                    self.erase_sealed([change.uid])
            return
        if change.record:
            self.sealed.put(self.keyring_for_sealing(), [change.record])
        elif self.sealed.has(change.uid):
            self.erase_sealed([change.uid])
        if self.notes.has(change.uid):
            self.erase_notes([change.uid])

    def erase_notes(self, uids: Collection[str]) -> None:
        """From the copies first, so that after a failure it is still there to be deleted again."""
        for store in (*self.note_copies(), self.notes):
            store.erase(uids)

    def erase_sealed(self, uids: Collection[str]) -> None:
        for store in (*self.sealed_copies(), self.sealed):
            store.erase(uids)

    def _refill_once(self) -> None:
        """Refilling opens both files, and each would ask for it again."""
        if self._refilling.acquire(blocking=False):
            try:
                self._refill(self)
            finally:
                self._refilling.release()

    def _with_held_notes(self, saved: list[Note]) -> list[Note]:
        held = self.fallback.changes()
        return [note for note in saved if note.uid not in held] + [
            change.note for change in held.values() if change.note
        ]

    def _with_held_records(self, saved: SealedContents) -> SealedContents:
        held = self.fallback.changes()
        records: list[SealedRecord] = [record for record in saved.records if record.uid not in held]
        return saved._replace(records=records + [each.record for each in held.values() if each.record])
