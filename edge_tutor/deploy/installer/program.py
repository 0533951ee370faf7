"""Unpacks the wheels into an environment of their own, and tries it before anything depends on it."""

import ctypes
import json
import platform
import shutil
import signal
import subprocess
import venv
from pathlib import Path
from zipfile import ZipFile

from edge_tutor import linux
from edge_tutor.deploy.installer.compatibility import MAKE_IT_ALIKE, PYTHON
from edge_tutor.deploy.installer.manifest import LIBRARIES, WHEELS, Manifest
from edge_tutor.problem import Problem

RELEASE_PREFIX = "release-"


def python_of(release: Path) -> Path:
    return release / "bin" / "python"


def unpack(bundle: Path, manifest: Manifest, llama_wheel: str, release: Path) -> None:
    # A bundle's wheels hold only what belongs in site-packages, so neither pip nor ensurepip is needed.
    venv.create(release, symlinks=True, with_pip=False)
    packages = release / "lib" / f"python{PYTHON}" / "site-packages"
    wheels = {f"{WHEELS}/{name}" for name in manifest.under(WHEELS)} - set(manifest.llama_builds)
    for wheel in (*sorted(wheels), llama_wheel):
        with ZipFile(bundle / wheel) as archive:
            for member in archive.infolist():
                unpacked = Path(archive.extract(member, packages))
                if member.external_attr >> 16 & 0o100:
                    unpacked.chmod(0o755)
    for library in manifest.under(LIBRARIES):
        try:
            ctypes.CDLL(library)
        except OSError:  # llama.cpp looks beside itself
            shutil.copyfile(bundle / LIBRARIES / library, packages / "llama_cpp" / "lib" / library)


def try_out(release: Path, manifest: Manifest) -> None:
    done = _run(release, "edge_tutor.deploy.trial")
    if done.returncode == -signal.SIGILL:
        raise Problem(f"This processor is too old for the bundle's engines. {MAKE_IT_ALIKE}")
    if done.returncode:
        raise Problem(
            f"The bundle's engines do not load here ({last_error_line(done)}). It was made with glibc "
            f"{manifest.glibc}, and this machine has {platform.libc_ver()[1] or 'none'}. {MAKE_IT_ALIKE}"
        )


def places(release: Path) -> tuple[Path, Path]:
    """The tutor's home and its models' folder, which only the tutor's own settings can tell."""
    done = _run(release, "edge_tutor.deploy.places")
    if done.returncode:
        raise Problem(done.stderr.strip())
    home, models = json.loads(done.stdout)
    return Path(home), Path(models)


def what_to_set_up(release: Path) -> list[str]:
    """With the set-up code. If this fails, the tutor says the same when it starts."""
    return _run(release, "edge_tutor.deploy.set_up").stdout.splitlines()


def last_error_line(done: subprocess.CompletedProcess[str]) -> str:
    return done.stderr.strip().rpartition("\n")[2] or f"exit status {done.returncode}"


def remove_earlier(release: Path) -> bool:
    """Returns whether one had to stay, since a tutor is running from it. The next install removes that."""
    earlier = set(release.parent.glob(f"{RELEASE_PREFIX}*")) - {release}
    running = linux.running_programs()
    in_use = {folder for folder in earlier if bytes(python_of(folder)) in running}
    for folder in earlier - in_use:
        shutil.rmtree(folder, ignore_errors=True)
    return bool(in_use)


def _run(release: Path, module: str) -> subprocess.CompletedProcess[str]:
    return subprocess.run([python_of(release), "-I", "-m", module], capture_output=True, text=True)
