"""The copies that the tutor keeps by itself, each a folder under `backups` in its home."""

import re
import shutil
import threading
import time
from collections.abc import Iterable
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal, NamedTuple, cast

from edge_tutor.storage.files import sync

CopyKind = Literal["automatic", "before-restore", "damaged"]

# Held while a copy is made or used, so that none is made from records that are half deleted.
COPYING = threading.RLock()

_NAME = re.compile(r"([0-9]+)-(automatic|before-restore|damaged)-([0-9]{8}T[0-9]{6}Z)")
_TIME = "%Y%m%dT%H%M%SZ"


class KeptCopy(NamedTuple):
    number: int  # orders them, since the clock may not
    kind: CopyKind
    unix_time: float
    folder: Path

    @property
    def name(self) -> str:
        return self.folder.name


def copies_in(home: Path, *kinds: CopyKind) -> list[KeptCopy]:
    """The newest first."""
    found = []
    for folder in home.glob("backups/*/"):
        if (name := _NAME.fullmatch(folder.name)) and (not kinds or name[2] in kinds):
            when = datetime.strptime(name[3], _TIME).replace(tzinfo=UTC).timestamp()
            found.append(KeptCopy(int(name[1]), cast(CopyKind, name[2]), when, folder))
    return sorted(found, reverse=True)


def backups_in(home: Path) -> list[KeptCopy]:
    """Those that can be restored."""
    return copies_in(home, "automatic", "before-restore")


def next_copy(home: Path, kind: CopyKind) -> KeptCopy:
    number, now = 1 + max((each.number for each in copies_in(home)), default=0), int(time.time())
    name = f"{number:04}-{kind}-{datetime.fromtimestamp(now, UTC):{_TIME}}"
    return KeptCopy(number, kind, now, home / "backups" / name)


def remove_copies(copies: Iterable[KeptCopy]) -> None:
    for each in copies:
        shutil.rmtree(each.folder)
        sync(each.folder.parent)
