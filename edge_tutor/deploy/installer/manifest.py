"""What a bundle holds, and what it needs of a machine."""

import hashlib
import json
from dataclasses import asdict, dataclass
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from edge_tutor.problem import Problem

VERSION = 1
MANIFEST, INSTALLER, SCRIPT, OWN_FILES = "manifest.json", "installer.pyz", "install.sh", "own-lessons.zip"
WHEELS, PORTABLE, LIBRARIES, MODELS = "wheels", "portable", "libraries", "models"
MODEL_CHECKSUMS = "checksums.json"  # beside an installed model's files, for `doctor`
COPY_AGAIN = "Copy the whole folder again, or make the bundle afresh on another stick."
_MOST_NAMES_SHOWN = 5


def sha256_of(path: Path) -> str:
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


class Checksum(NamedTuple):
    size: int
    sha256: str

    @classmethod
    def of(cls, path: Path) -> "Checksum":
        return cls(path.stat().st_size, sha256_of(path))

    def fits(self, path: Path) -> bool:
        try:
            return path.stat().st_size == self.size and sha256_of(path) == self.sha256
        except OSError:
            return False


@dataclass(frozen=True)
class Manifest:
    release: str
    architecture: str
    python: str
    glibc: str
    llama_builds: dict[str, list[str]]  # each wheel and the instructions that it needs, quickest first
    program_bytes: int  # once unpacked
    files: dict[str, Checksum]

    @classmethod
    def read(cls, bundle: Path) -> "Manifest":
        path = bundle / MANIFEST
        try:
            fields = json.loads(path.read_bytes())
            if fields.pop("version") != VERSION:
                raise Problem(f"{path} is from another Edge Tutor. Use the {SCRIPT} that came with it.")
            files = {name: Checksum(**checksum) for name, checksum in fields.pop("files").items()}
            manifest = cls(files=files, **fields)
        except (OSError, ValueError, KeyError, TypeError, AttributeError):
            raise Problem(f"{path} is missing or damaged. {COPY_AGAIN}") from None
        if any(name.startswith("/") or ".." in PurePosixPath(name).parts for name in files):
            raise Problem(f"{path} names a file outside the bundle. {COPY_AGAIN}")
        return manifest

    def write(self, bundle: Path) -> None:
        files = {name: checksum._asdict() for name, checksum in self.files.items()}
        fields = {"version": VERSION, **asdict(self), "files": files}
        (bundle / MANIFEST).write_text(json.dumps(fields, indent=1))

    def under(self, folder: str) -> dict[str, Checksum]:
        """By their paths within that folder."""
        prefix = f"{folder}/"
        return {name[len(prefix) :]: each for name, each in self.files.items() if name.startswith(prefix)}

    def check_files(self, bundle: Path) -> None:
        if bad := [name for name, checksum in self.files.items() if not checksum.fits(bundle / name)]:
            more = f" and {len(bad) - _MOST_NAMES_SHOWN} more" if len(bad) > _MOST_NAMES_SHOWN else ""
            names = ", ".join(bad[:_MOST_NAMES_SHOWN])
            raise Problem(f"The bundle is damaged. Missing or changed: {names}{more}. {COPY_AGAIN}")
