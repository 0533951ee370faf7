"""Flagged words, kept apart from the log so that they can be restricted and deleted."""

import copy
import os
import time
import uuid
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from pathlib import Path

from edge_tutor.problem import Problem
from edge_tutor.safeguarding.entry import Entry, note_of
from edge_tutor.safeguarding.lead import LeadAccess, SafeguardingLead
from edge_tutor.safety.policy import RecordKind
from edge_tutor.storage.loss import LossMarkers
from edge_tutor.storage.notes.fallback import NoteChange
from edge_tutor.storage.notes.keyring import Keys
from edge_tutor.storage.notes.note import HELD, Note, ReviewMark, is_restricted
from edge_tutor.storage.notes.record_backups import AddedRecords, copy_records, merge_records, refill
from edge_tutor.storage.notes.record_files import RecordFiles
from edge_tutor.storage.notes.sealed_store import SealedName, SealedRecord
from edge_tutor.storage.synced_database import SyncedDatabase, Unavailable

_LAST_WORDS_S = 20  # a note can be timed a little after its lesson's last event
_LOOK_EVERY_S = 60


class Records:
    """Locked, unless it came from `opened_with`. Making one touches no file."""

    def __init__(self, folder: Path) -> None:
        self._files = RecordFiles(folder, refill)
        self.unchanging = self._files.locked  # within it, no other thread or command saves or deletes one
        self.lead = SafeguardingLead(self._files)
        self.access: LeadAccess | None = None
        self._looked_at: float | None = None

    # For a lesson

    def save(self, entry: Entry) -> None:
        """In place of any with its `uid`. After a `Problem` it is held, and `retry` saves it."""
        self._save(entry, None)

    def retry(self) -> None:
        """Call it at the start, when it reserves room, and then every few seconds."""
        is_due = self._looked_at is None or time.monotonic() - self._looked_at >= _LOOK_EVERY_S
        if is_due or self._files.is_behind or self._files.fallback.is_only_in_memory:
            with self._files.locked():
                if self._looked_at is None:
                    self.troubles()  # which finds any damage, and seals an earlier release's records
                with suppress(Problem):
                    self._files.fallback.write(keyring=self._files.keyring_for_sealing())
                self.save_held()
        if is_due:
            self._looked_at = time.monotonic()
            # Or the files' own times would tell when the last record was made.
            for path in (self._files.sealed.file.path, self._files.fallback.path, self._files.folder):
                with suppress(OSError):
                    os.utime(path)

    def save_held(self) -> None:
        with self._files.locked(), suppress(Problem):
            held, saved, failing = self._files.fallback.changes(), [], set()
            for change in held.values():
                if (kind := (bool(change.note), bool(change.sealed))) not in failing:
                    try:
                        self._files.apply(change)
                        saved.append(change.uid)
                    except Problem:
                        failing.add(kind)  # each failure may have waited for a lock
            self._files.is_behind = bool(held)
            if held:
                self._files.fallback.write(without=saved)

    # For an adult

    @property
    def has_lead(self) -> bool:
        return self.lead.lock is not None

    def opened_with(self, access: LeadAccess | None) -> "Records":
        opened = copy.copy(self)
        opened.access = access
        return opened

    def waiting(self) -> int:
        """How many restricted records are unread, which is all that can be known while they are locked."""
        with self._files.locked():
            return sum(record.is_waiting for record in self._files.readable_sealed().records)

    def flags(self, *, restricted: bool) -> list[Note]:
        """Those not yet reviewed come first: urgent ones, then the newest. Also see `troubles`."""
        with self._files.locked():
            notes = self._restricted() if restricted else self._files.readable_notes()
        notes.sort(key=lambda note: (note.mark in (None, "missed"), note.urgent, note.unix_time))
        return notes[::-1]

    def unopened(self) -> list[SealedRecord]:
        """Restricted records that are under another secret, or damaged."""
        with self._files.locked():
            keys = self._keys()
            return [record for record in self._files.readable_sealed().records if not record.opened(keys)]

    def stop_waiting_for_unopened(self) -> None:
        """They stay, and are unread again if they are ever opened."""
        if not (self.access and self.access.is_the_leads):
            raise Problem("That needs the present lead's passphrase.")
        with self._files.locked():
            records = [record._replace(is_waiting=False) for record in self.unopened() if record.number]
            self._files.sealed.put(self._files.keyring_for_sealing(), records)

    def troubles(self) -> list[str]:
        """Why the lists may not be whole."""
        told = []
        with self._files.locked():
            for read in (self._files.notes.notes, self._files.keyring, self._files.sealed.keyring):
                try:
                    read()
                except Unavailable as problem:
                    told.append(f"Some notes or records cannot be shown. {problem}")
                except Problem as problem:
                    told.append(str(problem))
            with suppress(Problem):
                if self._files.fallback.is_only_in_memory:
                    told.append(
                        "Some notes are only in memory. Make room on the disk before the tutor stops."
                    )
                elif self._files.fallback.changes():
                    told.append("Some notes are held until they can be saved. Check that the disk has room.")
        return list(dict.fromkeys(told))

    def loss(self, *, restricted: bool) -> LossMarkers:
        """So far as one has been found. Reading the file, as `troubles` does, finds it."""
        return self._file(restricted=restricted).loss

    def dismiss_loss(self, *, restricted: bool) -> None:
        self.delete_damaged_copies(restricted=restricted)
        self.loss(restricted=restricted).clear("was-lost")

    def damaged_copies(self, *, restricted: bool) -> list[Path]:
        """Files that were found damaged or emptied, and set aside."""
        return self._file(restricted=restricted).damaged_copies()

    def exposed_copies(self) -> list[Path]:
        """Damaged files of restricted records, which a new passphrase cannot seal."""
        return [path for path in self.damaged_copies(restricted=True) if path.stat().st_size]

    def delete_damaged_copies(self, *, restricted: bool) -> None:
        if restricted and not (self.access and self.access.is_the_leads):
            raise Problem("That needs the present lead's passphrase.")
        self._file(restricted=restricted).delete_damaged_copies()

    def report_missed(
        self, record: RecordKind, category: str, words: str, child: str = "", name: str = ""
    ) -> str:
        """Returns the note's id."""
        record = "note" if record in ("count", "nothing") else record
        entry = Entry(uuid.uuid4().hex, time.time(), record, category, False, words, "", child, "", name)
        self._save(entry, "missed")
        return self._id_of(entry.uid)

    def mark(self, note_id: str, mark: ReviewMark, revision: str = "") -> str:
        """`revision` is the note's as the adult read it. Returns what it is marked as, in words."""
        with self._files.locked():
            note = self._named(note_id, revision)
            if note.is_reported and mark != "real":
                raise Problem("An adult reported this one as missed. If that was a mistake, delete it.")
            mark = "missed, read" if note.is_reported else mark
            if is_restricted(note_id):
                keyring = self._files.keyring_for_sealing()
                key = next(
                    each for each in self._files.all_sealed().records if each.uid == note.uid
                ).sealed.key
                self._files.sealed.put(keyring, [SealedRecord.of(note._replace(mark=mark), key)])
            else:
                self._files.notes.mark(note.uid, mark)
        return "read" if note.is_reported else mark

    def delete(self, note_id: str, revision: str = "") -> None:
        with self._files.locked():
            uid = self._named(note_id, revision).uid
            if is_restricted(note_id):
                self._files.erase_sealed([uid])
                self.lead.tidy(self._keys())
            else:
                self._files.erase_notes([uid])

    # For backups and deletion

    def copy_to(self, folder: Path) -> None:
        """Writes notes.db and restricted.db there, the second still sealed."""
        with self._files.locked():
            copy_records(self._files, folder)

    def merge_from(
        self, folder: Path, deleted: Collection[str] = (), *, dry_run: bool = False
    ) -> AddedRecords:
        """Adds what a backup has and this device lacks, but for the notes of the `deleted` children."""
        with self._files.locked():
            return merge_records(self._files, folder, deleted, dry_run=dry_run)

    def keep_name(self, child: str, name: str) -> None:
        """Call it before a child leaves the roster, in case a record of theirs does not hold their name."""
        with self._files.locked():
            stores = [store for store in self._files.sealed_copies() if store.contents().records]
            if stores or self._files.all_sealed().records:
                keyring = self._files.keyring_for_sealing()
                names = [SealedName.of(child, name, keyring.current.key)]
                for store in (*stores, self._files.sealed):
                    store.put(keyring.joined(its.locks if (its := store.keyring()) else ()), names=names)

    def forget(self, child: str, spans: Sequence[tuple[float, float]]) -> bool:
        """Erases a child's notes, and nameless ones from the times of their lessons.

        Of restricted records it erases only those that it can open, and that the lead has reviewed.
        Returns whether the classifier may have been taught the child's words.
        """

        def is_theirs(note: Note) -> bool:
            if note.child:
                return note.child == child
            return any(start <= note.unix_time <= end + _LAST_WORDS_S for start, end in spans)

        with self._files.locked():
            theirs, keys = self._erase_notes(is_theirs), self._keys()
            opened = [record.opened(keys) for record in self._files.all_sealed().records]
            restricted = [note for note in opened if note and is_theirs(note)]
            self._files.erase_sealed([note.uid for note in restricted if not note.is_unread])
            self.lead.tidy(keys)
        return not all(opened) or any(note.mark not in (None, "real") for note in (*theirs, *restricted))

    def expire(self, before: float) -> None:
        """Never a note that nobody has read, nor a restricted record: those are the lead's to delete."""
        with self._files.locked():
            unread = {note.uid for note in self._files.all_notes() if note.is_unread}
            self._erase_notes(lambda note: note.expires_by(before) and note.uid not in unread)

    def _save(self, entry: Entry, mark: ReviewMark | None) -> None:
        files, note = self._files, note_of(entry, mark)
        with files.locked():
            change = NoteChange(uid=entry.uid)
            if entry.record == "restricted":
                key = files.keyring_for_sealing().current.key
                change = change.but(sealed=SealedRecord.of(note, key).sealed)
            elif entry.record != "nothing":
                change = change.but(note=note)
            files.fallback.add(change)
            try:
                files.apply(change)
            except Problem as problem:
                self._files.is_behind = True
                raise self._held_after(problem) from None
            with suppress(Problem):
                files.fallback.write(without=[entry.uid])

    def _held_after(self, problem: Problem) -> Problem:
        """It names no file, which would tell a teacher that this child's record is a restricted one."""
        cause = getattr(problem, "cause", "they are from a newer Edge Tutor")
        failed = f"The safety notes could not be written ({cause})."
        try:
            self._files.fallback.write()
        except Problem:
            return Problem(
                f"{failed} This one is only in memory: make room on the disk before the tutor stops."
            )
        return Problem(f"{failed} This one is held, and will be saved later. Check that the disk has room.")

    def _erase_notes(self, is_to_go: Callable[[Note], bool]) -> list[Note]:
        files = self._files
        notes = [*files.notes.notes(), *(note for store in files.note_copies() for note in store.notes())]
        held = [each.note for each in files.fallback.changes().values() if each.note and is_to_go(each.note)]
        going = [*filter(is_to_go, notes), *held]
        files.erase_notes({note.uid for note in going})
        if held:
            files.fallback.write(without=[note.uid for note in held])
        return going

    def _file(self, *, restricted: bool) -> SyncedDatabase:
        return (self._files.sealed if restricted else self._files.notes).file

    def _keys(self) -> Keys:
        if not (keyring := self._files.keyring()):
            return {}
        if not self.access:
            return keyring.current.unprotected_keys()
        return (
            keyring.current.with_earlier(self.access.keys) if self.access.is_the_leads else self.access.keys
        )

    def _restricted(self) -> list[Note]:
        if not self.access and self.has_lead:
            raise Problem("Restricted records open only with the safeguarding lead's passphrase.")
        keys, contents = self._keys(), self._files.readable_sealed()
        names = {child: name for each in contents.names for child, name in each.opened(keys).items()}
        notes = [note for record in contents.records if (note := record.opened(keys))]
        return [note._replace(name=note.name or names.get(note.child, "")) for note in notes]

    def _named(self, note_id: str, revision: str) -> Note:
        restricted, wanted = is_restricted(note_id), note_id.strip().upper()
        for note in self._restricted() if restricted else self._files.all_notes():
            if note.id == wanted:
                if revision and revision != note.revision:
                    raise Problem("The child has added to that note, so nothing was changed. Read it again.")
                return note
        listing = "notes --restricted" if restricted else "notes"
        raise Problem(f"There is no note {note_id[:20]!r}. `edge-tutor {listing}` lists them.")

    def _id_of(self, uid: str) -> str:
        with self._files.locked():
            ids = {note.uid: note.id for note in self._files.readable_notes()}
            ids |= {
                each.uid: f"R{each.number}" for each in self._files.readable_sealed().records if each.number
            }
        return ids.get(uid, HELD)
