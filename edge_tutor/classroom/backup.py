"""Everything that an adult would miss, as one zip file, and putting it back."""

import json
import re
import shutil
import sqlite3
import zlib
from contextlib import closing
from pathlib import Path
from typing import IO, Literal
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from pydantic import BaseModel, ValidationError

from edge_tutor.classroom.files import scratch, write_private
from edge_tutor.classroom.settings_file import change_settings, settings_in_file
from edge_tutor.log import store
from edge_tutor.log.database import open_database, scrub
from edge_tutor.problem import Problem
from edge_tutor.safety import records
from edge_tutor.settings import Settings, home

VERSION = 1

_DATABASES = {"log.db": store.MIGRATIONS, "notes.db": records.MIGRATIONS, "restricted.db": records.MIGRATIONS}
_OWN_FILE = re.compile(r"(lessons|sounds)(/[^/.\\][^/\\]*){1,2}")
_SETTINGS = ("mode", "child", "turns", "voice_speed", "keep_days")  # the rest suit one device, or are secret
_MANIFEST, _MOST_MANIFEST_BYTES = "backup.json", 64 << 10
_DAMAGED = "This is not a whole Edge Tutor backup, so nothing was changed. Choose another file."


class _Manifest(BaseModel):
    format: Literal["edge-tutor backup"]
    version: int
    settings: dict[str, str]


def write_backup(file: IO[bytes], *, with_restricted: bool) -> None:
    settings = {name: value for name, value in settings_in_file().items() if name in _SETTINGS and value}
    manifest = {"format": "edge-tutor backup", "version": VERSION, "settings": settings}
    with (
        scratch() as folder,
        ZipFile(file, "w", ZIP_DEFLATED, compresslevel=3, strict_timestamps=False) as archive,
    ):
        archive.writestr(_MANIFEST, json.dumps(manifest))
        for name in _databases(with_restricted):
            with closing(open_database(home() / name, _DATABASES[name])) as database:
                database.execute("VACUUM INTO ?", (str(folder / name),))
            archive.write(folder / name, name)
        for path in sorted([*home().glob("lessons/**/*"), *home().glob("sounds/*")]):
            if path.is_file() and _OWN_FILE.fullmatch(name := path.relative_to(home()).as_posix()):
                archive.write(path, name)


def restore(file: IO[bytes], *, with_restricted: bool) -> bool:
    """Checks all of it before anything changes. Returns whether restricted records were passed over."""
    with scratch() as folder:
        manifest, names = _unpack(file, folder)
        databases = [name for name in _databases(with_restricted) if name in names]
        for name in databases:
            _check(folder / name)
        for name in databases:
            with (
                closing(sqlite3.connect(folder / name)) as source,
                closing(open_database(home() / name, _DATABASES[name])) as target,
            ):
                source.backup(target)  # in one transaction, which the running tutor then sees
                scrub(target)
        for name in filter(_OWN_FILE.fullmatch, names):
            write_private(home() / name, (folder / name).read_bytes())
    change_settings({name: manifest.settings.get(name, "") for name in _SETTINGS})
    return "restricted.db" in names and not with_restricted


def _databases(with_restricted: bool) -> list[str]:
    return [name for name in _DATABASES if with_restricted or name != "restricted.db"]


def _unpack(file: IO[bytes], folder: Path) -> tuple[_Manifest, list[str]]:
    try:
        with ZipFile(file) as archive, archive.open(_MANIFEST) as text:
            manifest = _Manifest.model_validate_json(text.read(_MOST_MANIFEST_BYTES))
            if manifest.version > VERSION:
                raise Problem("This backup is from a newer Edge Tutor. Upgrade this one to restore it.")
            Settings.model_validate(manifest.settings)
            archive.getinfo("log.db")
            names = [name for name in archive.namelist() if name in _DATABASES or _OWN_FILE.fullmatch(name)]
            if 3 * sum(archive.getinfo(name).file_size for name in names) > shutil.disk_usage(folder).free:
                raise Problem("The disk has too little room for this backup. Make room, and try again.")
            archive.extractall(folder, names)
    except (BadZipFile, KeyError, EOFError, RuntimeError, zlib.error, ValidationError):
        raise Problem(_DAMAGED) from None
    return manifest, names


def _check(path: Path) -> None:
    """And brings it up to this release's format."""
    try:
        with closing(sqlite3.connect(path)) as database:
            is_ours = database.execute("PRAGMA user_version").fetchone()[0] > 0
            is_whole = is_ours and database.execute("PRAGMA quick_check").fetchone() == ("ok",)
    except sqlite3.DatabaseError:
        is_whole = False
    if not is_whole:
        raise Problem(_DAMAGED)
    open_database(path, _DATABASES[path.name]).close()
