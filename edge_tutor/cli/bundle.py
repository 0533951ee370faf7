"""`edge-tutor bundle`."""

import shlex
import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import Annotated

import typer

from edge_tutor.cli import models
from edge_tutor.config.settings import Settings


def bundle(
    folder: Annotated[Path, typer.Argument(help="A new folder, or an earlier bundle to replace.")] = Path(
        "edge-tutor-bundle"
    ),
    portable: Annotated[
        bool, typer.Option("--portable", help="Add a llama.cpp for any x86 processor with AVX2.")
    ] = False,
) -> None:
    """Make one folder that installs the tutor, its models and your lessons on a machine with no network."""
    from edge_tutor.deploy import llama_builds, wheels
    from edge_tutor.deploy.bundle import check_destination, write_bundle
    from edge_tutor.deploy.bundled_models import bundled_models

    settings = Settings.load()
    check_destination(folder)
    packages = wheels.needed_by(wheels.TUTOR)
    portable_wheel = llama_builds.portable_wheel() if portable else None
    with redirect_stdout(sys.stderr):
        models.prepare()  # which also shows that they load
    manifest = write_bundle(folder, packages, bundled_models(settings), portable_wheel)

    size = sum(checksum.size for checksum in manifest.files.values())
    processor = "any processor with AVX2" if portable else "a processor with this one's instructions"
    print(
        f"The bundle is in {folder} ({size / 1e9:.1f} GB). It needs Linux on {manifest.architecture}, "
        f"Python {manifest.python} and {processor}.\n"
        f"To install it, run its install.sh there, as in: sh {shlex.quote(str(folder / 'install.sh'))}"
    )
