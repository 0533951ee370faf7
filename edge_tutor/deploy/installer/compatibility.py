"""Whether this machine can run a bundle."""

import platform
import shutil
import sys
from pathlib import Path

from edge_tutor.deploy.installer.manifest import PORTABLE, Manifest
from edge_tutor.problem import Problem

PYTHON = f"{sys.version_info.major}.{sys.version_info.minor}"
MAKE_IT_ALIKE = "Make the bundle on a machine like this one, with the same system."
_SPARE_BYTES = 100_000_000  # for Python's compiled files


def check_system(manifest: Manifest) -> None:
    if (sys.platform, platform.machine()) != ("linux", manifest.architecture):
        raise Problem(
            f"This bundle is for Linux on {manifest.architecture}, and this machine is {platform.system()} "
            f"on {platform.machine()}. {MAKE_IT_ALIKE}"
        )
    if manifest.python != PYTHON:
        raise Problem(f"This bundle needs Python {manifest.python}, and this is {PYTHON}. {MAKE_IT_ALIKE}")


def quickest_build(manifest: Manifest, flags: set[str]) -> str:
    """The llama.cpp wheel for a processor with these instructions."""
    lacking = {wheel: set(needed) - flags for wheel, needed in manifest.llama_builds.items()}
    wheel = min(lacking, key=lambda wheel: len(lacking[wheel]))
    if not lacking[wheel]:
        return wheel
    remedy = "Make the bundle on this machine, or on one as old."
    if "avx2" in flags and not any(name.startswith(PORTABLE) for name in lacking):
        remedy = "Make the bundle again with `edge-tutor bundle --portable`."
    raise Problem(
        f"This bundle was made for a newer processor: this one lacks {', '.join(sorted(lacking[wheel]))}. "
        f"{remedy}"
    )


def nearest_existing(path: Path) -> Path:
    return next(folder for folder in (path.absolute(), *path.absolute().parents) if folder.exists())


def check_room(folder: Path, size: int) -> None:
    needed, free = size + _SPARE_BYTES, shutil.disk_usage(nearest_existing(folder)).free
    if needed > free:
        raise Problem(
            f"{folder} needs {needed / 1e9:.1f} GB, and its disk has {free / 1e9:.1f} GB free. Make room "
            "there and try again."
        )
