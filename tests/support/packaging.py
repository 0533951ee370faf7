"""Installs the checkout elsewhere, on the dependencies that are here already."""

import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

CHECKOUT = Path(__file__).parents[2]
DEPENDENCIES = sysconfig.get_path("purelib")  # named in a .pth file, it does not bring the checkout along


def pip(*arguments, python=sys.executable):
    offline = ["--no-deps", "--no-index", "--no-build-isolation", "--no-cache-dir", "--quiet"]
    subprocess.run([python, "-m", "pip", *map(str, arguments), *offline], check=True)


def built_wheel(source, folder):
    pip("wheel", source, "--wheel-dir", folder)
    return next(folder.glob("*.whl"))


def installed_command(source, folder):
    """`source` is whatever pip installs."""
    venv.create(folder, symlinks=True)
    (next(folder.glob("lib/*/site-packages")) / "dependencies.pth").write_text(DEPENDENCIES)
    pip("install", "--no-compile", "--ignore-installed", source, python=folder / "bin" / "python")
    return folder / "bin" / "edge-tutor"
