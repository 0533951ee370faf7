"""Copies the safety records for a backup, and adds a backup's to those that are here."""

from collections.abc import Collection
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from nacl.exceptions import CryptoError

from edge_tutor.problem import Problem
from edge_tutor.storage.notes.keyring import MAX_OTHER_LOCKS, Keyring, LockedKey, Sealed
from edge_tutor.storage.notes.note_store import NoteStore
from edge_tutor.storage.notes.record_files import RecordFiles
from edge_tutor.storage.notes.sealed_store import SealedContents, SealedStore
from edge_tutor.storage.synced_database import Unavailable


class AddedRecords(NamedTuple):
    notes: int
    restricted: int


def copy_records(files: RecordFiles, folder: Path) -> None:
    """With whatever is held for want of room."""
    notes, sealed = NoteStore(folder), SealedStore(folder)
    for copy in (notes.file, sealed.file):
        try:
            copy.path.unlink(missing_ok=True)
        except OSError as error:
            raise Unavailable(copy.path, error) from None
    keyring, contents = files.keyring(), files.all_sealed()
    all_notes = files.all_notes()
    if any(loss.has("to-refill") for loss in files.losses):  # this backup would push out one that has them
        raise Problem("No backup was made, since lost safety notes could not yet be put back. See Safety.")
    notes.put(all_notes)
    with sealed.file.opened():  # a backup always has both files
        pass
    if keyring:
        sealed.put(keyring, contents.records, contents.names)


def refill(files: RecordFiles) -> None:
    """After a loss, from the automatic backups. Deletion reaches those, so nothing deleted comes back."""
    folders = {store.file.path.parent for store in files.note_copies()}
    folders |= {store.file.path.parent for store in files.sealed_copies()}
    with suppress(Problem):  # it is tried again when either file is next opened
        files.all_notes()
        files.all_sealed()
        # The newest first, so that the latest review wins.
        merged = [_could_merge(files, each) for each in sorted(folders, reverse=True)]
        for loss in files.losses:
            if loss.has("to-refill") and any(merged):
                loss.set("was-refilled")
            loss.clear("to-refill")


def _could_merge(files: RecordFiles, folder: Path) -> bool:
    try:
        merge_records(files, folder)
    except Unavailable:
        raise
    except Problem:  # that backup is damaged too
        return False
    return True


def merge_records(
    files: RecordFiles, folder: Path, deleted: Collection[str] = (), *, dry_run: bool = False
) -> AddedRecords:
    their_notes, theirs = NoteStore(folder).notes(read_only=True), SealedStore(folder).contents_read_only()
    ours, held = files.all_sealed(), files.fallback.changes()
    sealed_here = {record.uid for record in ours.records} | {uid for uid in held if not held[uid].note}
    records = [record._replace(number=None) for record in theirs.records if record.uid not in sealed_here]
    # A note that has since been restricted must not come back in plain words.
    known = {note.uid for note in files.all_notes()} | sealed_here | {record.uid for record in records}
    notes = [note for note in their_notes if note.uid not in known and note.child not in deleted]
    named = {name.uid for name in ours.names}
    missing = SealedContents(
        theirs.keyring, records, [name for name in theirs.names if name.uid not in named]
    )
    keyring = _keyring_after(files.keyring(), missing, is_empty=not ours.records)
    if not dry_run:
        if keyring:
            files.fallback.write(keyring=keyring)
            files.sealed.put(keyring, records, missing.names if records else ())
            files.reseal(keyring, missing.keyring.current.unprotected_keys() if missing.keyring else {})
        if notes:
            files.notes.put(notes)
    return AddedRecords(len(notes), len(records))


def _keyring_after(ours: Keyring | None, missing: SealedContents, *, is_empty: bool) -> Keyring | None:
    """None if nothing sealed is to change."""
    keyring, theirs = ours or Keyring(current=LockedKey.unprotected()), missing.keyring
    if theirs is None:
        return None
    # Where a record is waiting for a lead, a backup must not choose who reads it.
    if theirs.has_lead and is_empty and not keyring.has_lead:
        try:
            Sealed.to(theirs.current.key, b"")
        except CryptoError:
            raise Problem("The backup's key is damaged, so nothing was changed. Choose another.") from None
        keyring = keyring.led_by(theirs.current)
    elif not missing.records:
        return None
    needed = {each.sealed.key for each in missing.records} | {each.sealed.key for each in missing.names}
    joined = keyring.joined(lock for lock in theirs.locks if lock.ids & needed)
    if len(joined.others) > max(MAX_OTHER_LOCKS, len(keyring.others)):
        raise Problem(
            "Nothing was changed: restricted records here are under too many different passphrases. Ask the "
            "safeguarding lead to open the earlier ones, under Safety, and then try again."
        )
    return joined
