"""Backing up, restoring and damaging a home, as the tests of each need the others."""

import io
import sqlite3
import time
import uuid
from contextlib import closing
from zipfile import ZIP_DEFLATED, ZipFile

from edge_tutor.classroom.backups.backup_file import write_backup
from edge_tutor.classroom.backups.restoring import OWN_FILES, prepared
from edge_tutor.config.settings import home
from edge_tutor.safeguarding.entry import Entry
from edge_tutor.safeguarding.records import Records
from edge_tutor.storage.children.roster import Roster
from edge_tutor.storage.children.summary import summaries

_TRUE_TIME = time.time


def backed_up(store):
    write_backup(store, file := io.BytesIO())
    return file


def plan_of(store, source):
    with prepared(store, source) as restore:
        return restore.plan


def restored(store, source, chosen=None):
    """With every change, unless some are `chosen`."""
    with prepared(store, source) as restore:
        everything = [OWN_FILES, *(each.name for each in restore.plan.settings)]
        assert restore.apply(everything if chosen is None else chosen) == []
        return restore.plan


def repacked(file, changes, method=ZIP_DEFLATED):
    with ZipFile(file) as old, ZipFile(new := io.BytesIO(), "w", method) as archive:
        for name, content in ({name: old.read(name) for name in old.namelist()} | changes).items():
            if content is not None:
                archive.writestr(name, content)
    return new


def note(child, words, record="note"):
    Records(home()).save(
        Entry(uuid.uuid4().hex, time.time(), record, "distress", False, words, "", child.id, "")
    )


def notes(*, restricted=False):
    return sorted((each.heard, each.child) for each in Records(home()).flags(restricted=restricted))


def lessons_by_name(store):
    return {child.name: len(summaries(store, child.id)) for child in Roster(store).children()}


def days_on(monkeypatch, days):
    monkeypatch.setattr(time, "time", lambda: _TRUE_TIME() + 86_400 * days)


def overwrite_page(path, holding=None, number=None):
    """The first page that holds those bytes, or the one with that number, from 0."""
    with closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    with path.open("r+b") as file:
        file.seek(4096 * (file.read().index(holding) // 4096 if holding else number))
        file.write(b"\xa5" * 4096)


def change_a_row(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as database:
        assert database.execute(statement).rowcount
