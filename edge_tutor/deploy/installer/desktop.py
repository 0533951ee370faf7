"""The command, the launchers and the start at boot, in the places that freedesktop.org gives them."""

import os
import re
import shlex
import shutil
import subprocess
from pathlib import Path

from edge_tutor.deploy.installer.content import write_whole

_ENTRY = "edge-tutor.desktop"


def data_folder() -> Path:
    return Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local" / "share")


def command_path() -> Path:
    return Path.home() / ".local" / "bin" / "edge-tutor"


def add_launchers(python: Path) -> None:
    script = f'#!/bin/sh\nexec {shlex.quote(str(python))} -I -m edge_tutor "$@"\n'
    write_whole(command_path(), os.fsencode(script), 0o755)
    tutor, menu = _entry("Edge Tutor", python), data_folder() / "applications"
    write_whole(menu / _ENTRY, tutor, 0o644)
    write_whole(menu / "edge-tutor-doctor.desktop", _entry("Check Edge Tutor", python, "--doctor"), 0o644)
    if (desktop := _desktop_folder()).is_dir() and desktop != Path.home():
        write_whole(desktop / _ENTRY, tutor, 0o755)  # a desktop starts only what is executable


def set_start_at_boot(python: Path, wanted: bool | None) -> bool:
    """None keeps the earlier choice. Returns the choice."""
    path = Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config") / "autostart" / _ENTRY
    if wanted is None:
        wanted = path.exists()
    if wanted:
        write_whole(path, _entry("Edge Tutor", python, "--full-screen"), 0o644)
    else:
        path.unlink(missing_ok=True)
    return wanted


def _desktop_folder() -> Path:
    """Its name depends on the user's language."""
    if not shutil.which("xdg-user-dir"):
        return Path.home() / "Desktop"
    named = subprocess.run(["xdg-user-dir", "DESKTOP"], capture_output=True).stdout.strip()
    return Path(os.fsdecode(named) or Path.home())


def _entry(name: str, python: Path, *options: str) -> bytes:
    lines = [
        "[Desktop Entry]",
        "Type=Application",
        f"Name={name}",
        "Comment=A voice tutor for maths and reading",
        " ".join([f"Exec={_quoted(python)} -I -m edge_tutor.deploy.launcher", *options]),
        "Icon=applications-education",
        "Terminal=true",  # where the adult reads what is wrong, and closing it stops the tutor
        "Categories=Education;",
    ]
    return os.fsencode("\n".join(lines) + "\n")


def _quoted(path: Path) -> str:
    """An Exec line is unescaped twice: as a value, and then as a command."""
    argument = re.sub(r'["`$\\]', r"\\\g<0>", str(path))
    return '"' + argument.replace("\\", "\\\\").replace("%", "%%") + '"'
