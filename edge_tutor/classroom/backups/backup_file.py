"""A backup as one zip file, which is written and read a piece at a time."""

import errno
import shutil
import struct
import zlib
from pathlib import Path
from typing import IO, cast
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from edge_tutor.classroom.backups import backup_folder
from edge_tutor.classroom.backups.backup_folder import (
    MANIFEST,
    NOT_WHOLE,
    NOTES,
    OWN_FILE,
    POLICY,
    STORE,
    BackupManifest,
)
from edge_tutor.config.settings import home
from edge_tutor.formats.yaml_file import MAX_BYTES
from edge_tutor.problem import Problem
from edge_tutor.safeguarding.records import Records
from edge_tutor.storage.files import make_folder, need_room, scratch
from edge_tutor.storage.store import Store

MAX_FILES = 5000
MAX_TOTAL_BYTES = 16 << 30
MAX_NOTES_BYTES = 64 << 20

_MOST_BYTES = {MANIFEST: backup_folder.MAX_MANIFEST_BYTES, POLICY: MAX_BYTES, STORE: MAX_TOTAL_BYTES}
_MOST_LIST_BYTES = 2 << 20  # the zip's list of its files, which is read whole
_SQLITE = b"SQLite format 3\0"
_TOO_MANY = f"A backup holds up to {MAX_FILES:,} files, and {MAX_TOTAL_BYTES >> 30} GB when unpacked."
_NOT_A_FILE_NAME = (errno.ENAMETOOLONG, errno.EEXIST, errno.EISDIR, errno.ENOTDIR, errno.EINVAL)


def write_backup(store: Store, file: IO[bytes]) -> None:
    with scratch() as folder:
        backup_folder.copy_all_but_notes(store, folder)
        Records(home()).copy_to(folder)
        names = [name for name in (MANIFEST, STORE, POLICY, *NOTES) if (folder / name).exists()]
        names += backup_folder.own_files(folder)
        if len(names) > MAX_FILES:
            raise Problem(f"{_TOO_MANY} Move what is not a lesson out of {home() / 'lessons'}.")
        with ZipFile(file, "w", ZIP_DEFLATED, compresslevel=3, strict_timestamps=False) as archive:
            for name in names:
                archive.write(folder / name, name)


def unpack(file: IO[bytes], folder: Path) -> BackupManifest:
    """Every limit is checked before anything is unpacked. No file unpacks to more than its stated size."""
    try:
        with ZipFile(cast(IO[bytes], _InPieces(file))) as archive:
            members = _members(archive)
            manifest = BackupManifest.parse(
                _beginning(archive, members.pop(MANIFEST), backup_folder.MAX_MANIFEST_BYTES)
            )
            for name in (STORE, *(name for name in NOTES if name in members)):
                if _beginning(archive, members[name], len(_SQLITE)) != _SQLITE:
                    raise Problem(NOT_WHOLE)
            need_room(sum(member.file_size for member in members.values()), "to unpack this backup")
            for name, member in members.items():
                make_folder((folder / name).parent)
                with archive.open(member) as packed, (folder / name).open("wb") as unpacked:
                    shutil.copyfileobj(packed, unpacked)
    except (
        BadZipFile,
        KeyError,
        EOFError,
        RuntimeError,
        ValueError,
        OverflowError,
        struct.error,
        zlib.error,
    ):
        raise Problem(NOT_WHOLE) from None
    except OSError as error:
        if error.errno in _NOT_A_FILE_NAME:
            raise Problem(NOT_WHOLE) from None
        raise
    backup_folder.make_private(folder)
    return manifest.model_copy(update={"added": [], "policy_path": ""})  # only a kept copy may say these


def _members(archive: ZipFile) -> dict[str, ZipInfo]:
    members = {
        member.filename: member
        for member in archive.infolist()
        if member.filename in (*_MOST_BYTES, *NOTES) or OWN_FILE.fullmatch(member.filename)
    }
    for name, member in members.items():
        most = _MOST_BYTES.get(name, MAX_NOTES_BYTES if name in NOTES else backup_folder.MAX_OWN_FILE_BYTES)
        if member.file_size > most:
            raise Problem(
                f"Nothing was changed: {name[:100]} in this backup unpacks to {member.file_size >> 10:,} KB, "
                f"and the limit is {most >> 10:,} KB. Choose another backup."
            )
        if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):  # Python unpacks other kinds all at once
            raise Problem(NOT_WHOLE)
    if (
        len(archive.infolist()) > MAX_FILES
        or sum(each.file_size for each in members.values()) > MAX_TOTAL_BYTES
    ):
        raise _too_large()
    return members


def _beginning(archive: ZipFile, member: ZipInfo, size: int) -> bytes:
    with archive.open(member) as packed:
        return packed.read(size)


def _too_large() -> Problem:
    return Problem(f"{_TOO_MANY} This one has more, so nothing was changed. Choose another.")


class _InPieces:
    """`ZipFile` takes in its list of files at one read, however long the file says that it is."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file, self.seek, self.tell, self.seekable = file, file.seek, file.tell, file.seekable

    def read(self, size: int = _MOST_LIST_BYTES) -> bytes:
        if size > _MOST_LIST_BYTES:
            raise _too_large()
        return self._file.read(size)
