"""A backup as a folder: the store, the notes, a teacher's own files, the policy, and a manifest."""

import re
import shutil
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from edge_tutor.config.settings import Settings, home
from edge_tutor.formats.yaml_file import content_of
from edge_tutor.problem import Problem
from edge_tutor.storage.copying import copy_store, store_bytes
from edge_tutor.storage.files import make_folder
from edge_tutor.storage.settings_file import settings_in_file
from edge_tutor.storage.store import Store

VERSION = 2

MANIFEST, STORE, POLICY = "backup.json", "log.db", "policy.yaml"
NOTES = ("notes.db", "restricted.db")
OWN_FILE = re.compile(r"(lessons|sounds)(/[^/.\\][^/\\]*){1,2}")
SETTINGS = ("mode", "child", "turns", "voice_speed", "keep_days")  # the rest suit one device, or are secret

MAX_MANIFEST_BYTES = 1 << 20
MAX_OWN_FILE_BYTES = 64 << 20  # a larger file is no lesson, and no letter's sound

NOT_WHOLE = "This is not a whole Edge Tutor backup, so nothing was changed. Choose another."


class _BackupHeading(BaseModel):
    format: Literal["edge-tutor backup"]
    version: int


class BackupManifest(_BackupHeading):
    model_config = ConfigDict(allow_inf_nan=False)

    settings: dict[str, str] = Field(max_length=100)
    unix_time: float | None = Field(None, ge=0, le=1e11)
    policy: Literal["own", "bundled"] | None = None  # None: the backup does not say
    # These two are for undoing a restore: where the policy was, and the own files that the restore added.
    policy_path: str = ""
    added: list[str] = Field([], fail_fast=True)

    @classmethod
    def parse(cls, text: bytes) -> "BackupManifest":
        try:
            if _BackupHeading.model_validate_json(text).version > VERSION:
                raise Problem("This backup is from a newer Edge Tutor. Upgrade this one to restore it.")
            manifest = cls.model_validate_json(text)
            manifest.settings = {name: each for name, each in manifest.settings.items() if name in SETTINGS}
            Settings.model_validate(manifest.settings)
        except ValidationError:
            raise Problem(NOT_WHOLE) from None
        return manifest

    @classmethod
    def of(cls, folder: Path) -> "BackupManifest":
        try:
            return cls.parse((folder / MANIFEST).read_bytes())
        except FileNotFoundError:
            raise Problem(NOT_WHOLE) from None


def own_files(folder: Path) -> list[str]:
    """A teacher's lessons and sounds, by their paths within a home or a backup."""
    paths = sorted([*folder.glob("lessons/**/*"), *folder.glob("sounds/*")])
    small = [path for path in paths if path.is_file() and path.stat().st_size <= MAX_OWN_FILE_BYTES]
    return [name for path in small if OWN_FILE.fullmatch(name := path.relative_to(folder).as_posix())]


def backup_bytes(store: Store) -> int:
    """At most."""
    files = [home() / name for name in (*NOTES, *own_files(home()))]
    return store_bytes(store) + sum(path.stat().st_size for path in files if path.exists())


def copy_all_but_notes(store: Store, folder: Path, *, added: Sequence[str] | None = None) -> None:
    """`added` is given for the copy that a restore keeps."""
    make_folder(folder)
    copy_store(store, folder / STORE)
    for name in own_files(home()):
        make_folder((folder / name).parent)
        shutil.copyfile(home() / name, folder / name)
    in_file = settings_in_file()
    settings = {name: value for name, value in in_file.items() if name in SETTINGS and value}
    manifest = BackupManifest(
        format="edge-tutor backup", version=VERSION, settings=settings, unix_time=time.time()
    )
    with suppress(Problem):  # a policy that has gone is no reason to go without a backup
        if policy := own_policy():
            (folder / POLICY).write_bytes(policy)
        manifest.policy = "own" if policy else "bundled"
    if added is not None:
        manifest.added, manifest.policy_path = list(added), in_file.get("policy", "")
    (folder / MANIFEST).write_text(manifest.model_dump_json(exclude_defaults=True), encoding="utf-8")
    make_private(folder)


def make_private(folder: Path) -> None:
    for path in folder.rglob("*"):
        path.chmod(0o700 if path.is_dir() else 0o600)


def own_policy() -> bytes | None:
    settings = Settings.load()
    return content_of(settings.path("policy")) if settings.policy else None
