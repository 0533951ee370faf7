"""Puts the models in their folder and the teacher's lessons in the tutor's home."""

import hashlib
import json
import os
import shutil
from pathlib import Path
from zipfile import ZipFile

from edge_tutor.deploy.installer.compatibility import check_room
from edge_tutor.deploy.installer.manifest import (
    COPY_AGAIN,
    MODEL_CHECKSUMS,
    MODELS,
    OWN_FILES,
    Manifest,
    sha256_of,
)
from edge_tutor.problem import Problem


def write_whole(path: Path, content: bytes, mode: int) -> None:
    """A power cut leaves the old file or the new one."""
    path.parent.mkdir(parents=True, exist_ok=True)
    unfinished = path.with_name(f".{path.name}.unfinished")
    with unfinished.open("wb") as stream:
        os.fchmod(stream.fileno(), mode)
        stream.write(content)
        stream.flush()
        os.fsync(stream.fileno())
    unfinished.replace(path)


def add_models(bundle: Path, manifest: Manifest, models: Path) -> None:
    """One that is there and whole stays, and a damaged one is replaced."""
    for name in sorted({path.partition("/")[0] for path in manifest.under(MODELS)}):
        files, folder = manifest.under(f"{MODELS}/{name}"), models / name
        if not all(checksum.fits(folder / file) for file, checksum in files.items()):
            check_room(models, sum(checksum.size for checksum in files.values()))
            unfinished = models / f"{name}.unfinished"
            shutil.rmtree(unfinished, ignore_errors=True)
            for file, checksum in files.items():
                (copy := unfinished / file).parent.mkdir(parents=True, exist_ok=True)
                flush(shutil.copyfile(bundle / MODELS / name / file, copy))
                if not checksum.fits(copy):
                    raise Problem(f"{MODELS}/{name}/{file} was misread from the bundle. {COPY_AGAIN}")
            shutil.rmtree(folder, ignore_errors=True)
            unfinished.rename(folder)
        write_whole(folder / MODEL_CHECKSUMS, json.dumps(files).encode(), 0o644)


def flush(path: Path) -> None:
    with path.open("rb") as stream:
        os.fsync(stream.fileno())


def add_own_files(bundle: Path, home: Path, record: Path) -> list[str]:
    """Returns those left alone as they were written or changed here. `record` holds what bundles brought."""
    brought: dict[str, str] = json.loads(record.read_bytes()) if record.exists() else {}
    left_alone = []
    home.mkdir(parents=True, exist_ok=True, mode=0o700)
    with ZipFile(bundle / OWN_FILES) as archive:
        for name in archive.namelist():
            if Path(name).is_absolute() or ".." in Path(name).parts:
                raise Problem(f"{OWN_FILES} names a file outside the tutor's home. {COPY_AGAIN}")
            content, path = archive.read(name), home / name
            digest = hashlib.sha256(content).hexdigest()
            if path.exists() and sha256_of(path) not in (digest, brought.get(name)):
                left_alone.append(name)
            else:
                write_whole(path, content, 0o600)
                brought[name] = digest
    write_whole(record, json.dumps(brought).encode(), 0o600)
    return left_alone
