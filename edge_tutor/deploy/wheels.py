"""Packs installed packages back into wheels, so that a bundle needs no network and holds what ran here."""

import base64
import csv
import hashlib
import io
from collections.abc import Iterator
from email import message_from_string
from importlib.metadata import Distribution, PackageNotFoundError, distribution
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

import edge_tutor
from edge_tutor.config import bundled
from edge_tutor.problem import Problem

TUTOR = "edge-tutor"
_OF_THIS_INSTALL = ("RECORD", "INSTALLER", "REQUESTED", "direct_url.json")
_INSTALL_AGAIN = "Install Edge Tutor again, in a virtual environment of its own."


def needed_by(name: str) -> list[Distribution]:
    """That package, and all that it needs on this machine."""
    found: dict[str, Distribution] = {}
    waiting, seen = [(name, "")], set()
    while waiting:
        seen.add(wanted := waiting.pop())
        name, extra = wanted
        try:
            package = found[canonicalize_name(name)] = distribution(name)
        except PackageNotFoundError:
            raise Problem(f"The package {name} is missing. {_INSTALL_AGAIN}") from None
        for need in map(Requirement, package.requires or ()):
            if not need.marker or need.marker.evaluate({"extra": extra}):
                waiting += {(need.name, each) for each in ("", *need.extras)} - seen
    return [found[name] for name in sorted(found)]


def pack(package: Distribution, folder: Path) -> Path:
    tags = message_from_string(package.read_text("WHEEL") or "").get_all("Tag")
    if not (tags and package.files):
        raise Problem(f"The package {package.name} did not come from a wheel. {_INSTALL_AGAIN}")
    parts = zip(*(tag.split("-") for tag in tags), strict=True)
    tag = "-".join(".".join(sorted(set(part))) for part in parts)
    wheel = folder / f"{canonicalize_name(package.name).replace('-', '_')}-{package.version}-{tag}.whl"
    files = dict(_installed_files(package))
    about = next(name for name in files if name.count("/") == 1 and name.endswith(".dist-info/WHEEL"))
    record_name = about.removesuffix("WHEEL") + "RECORD"
    if package.name == TUTOR:  # a checkout's install is only a pointer to the checkout
        files = {name: path for name, path in files.items() if ".dist-info/" in name} | dict(_tutors_files())
    record = io.StringIO()
    with ZipFile(wheel, "w", ZIP_DEFLATED, compresslevel=1, strict_timestamps=False) as archive:
        for name, path in files.items():
            archive.write(path, name)
            digest = base64.urlsafe_b64encode(hashlib.sha256(path.read_bytes()).digest()).rstrip(b"=")
            csv.writer(record).writerow([name, f"sha256={digest.decode()}", path.stat().st_size])
        archive.writestr(record_name, f"{record.getvalue()}{record_name},,\r\n")
    return wheel


def _installed_files(package: Distribution) -> Iterator[tuple[str, Path]]:
    """Without commands and headers, which lie outside site-packages and which the tutor does not use."""
    for file in package.files or ():
        is_of_this_install = file.parts[0].endswith(".dist-info") and file.parts[1] in _OF_THIS_INSTALL
        if not (is_of_this_install or file.parts[0] == ".." or "__pycache__" in file.parts):
            yield str(file), Path(str(file.locate()))


def _tutors_files() -> Iterator[tuple[str, Path]]:
    data = {f"edge_tutor/data/{each.name}": each for each in (bundled.BENCH, bundled.LESSONS, bundled.MODELS)}
    for name, folder in {"edge_tutor": Path(edge_tutor.__file__).parent, **data}.items():
        for path in visible_files(folder):
            yield f"{name}/{path.relative_to(folder)}", path


def visible_files(folder: Path) -> Iterator[Path]:
    for path in sorted(folder.rglob("*")):
        parts = path.relative_to(folder).parts
        if path.is_file() and not any(part.startswith((".", "~", "__pycache__")) for part in parts):
            yield path
