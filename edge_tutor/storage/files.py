"""Files in the tutor's home, which only their owner may read."""

import errno
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from edge_tutor.config.settings import home
from edge_tutor.problem import Problem

SPARE_BYTES = 100 << 20  # that copying records must leave free, for lessons and notes
UNSCRUBBED = ".unscrubbed"  # is there while deleted words may linger in the store

_SCRATCH = ".unfinished-"


@contextmanager
def scratch() -> Iterator[Path]:
    """A folder for work in hand. A message about a file in it gives only the file's name."""
    make_folder(home())
    with TemporaryDirectory(prefix=_SCRATCH, dir=home()) as folder:
        try:
            yield Path(folder)
        except Problem as problem:
            problem.args = (str(problem).replace(f"{folder}/", ""),)
            raise


def clear_scratch() -> None:
    """A power cut can leave half a backup behind."""
    for folder in home().glob(f"{_SCRATCH}*"):
        shutil.rmtree(folder)


def free_bytes() -> int:
    return shutil.disk_usage(home()).free


def need_room(size: int, purpose: str) -> None:
    if (lacking := size + SPARE_BYTES - free_bytes()) > 0:
        raise Problem(f"The disk has too little room {purpose}. Free at least {(lacking >> 20) + 1:,} MB.")


def write_private(path: Path, content: bytes) -> None:
    """Whole or not at all, and on the disk when this returns."""
    with scratch() as folder:
        (draft := folder / "draft").touch(mode=0o600)
        draft.write_bytes(content)
        put_in_place(draft, path)


def put_in_place(draft: Path, path: Path) -> None:
    """Moves a file, or a folder of files, so that a power cut leaves either what was there or all of this."""
    for each in (*draft.rglob("*"), draft):
        sync(each)
    make_folder(path.parent)
    try:
        draft.replace(path)
    except OSError as error:
        if error.errno != errno.EXDEV:
            raise
        # Its folder is a link to another disk, and a rename is atomic only within one.
        with TemporaryDirectory(prefix=_SCRATCH, dir=path.parent) as folder:
            put_in_place(Path(shutil.move(draft, folder)), path)
    sync(path.parent)


def make_folder(folder: Path) -> None:
    if not folder.is_dir():
        make_folder(folder.parent)
        folder.mkdir(mode=0o700, exist_ok=True)
        sync(folder.parent)


def sync(path: Path) -> None:
    """A file's content, or a folder's list of names.

    Never for a database that is open: closing any descriptor of a file drops this process's locks on it.
    """
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    except OSError as error:
        if error.errno != errno.EINVAL:  # some network and memory-stick file systems cannot sync a folder
            raise
    finally:
        os.close(descriptor)
