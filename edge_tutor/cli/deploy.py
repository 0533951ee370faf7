"""`edge-tutor doctor` and `edge-tutor bundle`."""

import json
import shlex
import sys
from contextlib import redirect_stdout
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from edge_tutor.cli import models
from edge_tutor.config.settings import Settings
from edge_tutor.deploy.checks.finding import Finding
from edge_tutor.deploy.set_up import set_up_lines
from edge_tutor.problem import Problem

_BUNDLE = Path("edge-tutor-bundle")
_COLOURS = {"ok": "green", "warning": "yellow", "fault": "red"}
_STATUS_WIDTH, _CHECK_WIDTH = 9, 12


def doctor(
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON line for each finding.")] = False,
) -> None:
    """Check the microphone, speaker, models and machine, and say how to mend each."""
    from edge_tutor.deploy.checks.everything import all_findings

    faulty = []
    for finding in all_findings(lambda text: print(text, file=sys.stderr)):
        typer.echo(json.dumps(asdict(finding)) if as_json else _readable(finding))
        if finding.status == "fault":
            faulty.append(finding.check)
    if not as_json:
        print("", *set_up_lines(always_with_code=True), sep="\n")
    if faulty:
        raise Problem(f"To mend before a class: {', '.join(dict.fromkeys(faulty))}. Each remedy is above.")


def _readable(finding: Finding) -> str:
    status = typer.style(finding.status.ljust(_STATUS_WIDTH), fg=_COLOURS[finding.status])
    lines = f"{finding.detail}\n{finding.remedy}".splitlines()
    indent = "\n" + " " * (_STATUS_WIDTH + _CHECK_WIDTH)
    return status + finding.check.ljust(_CHECK_WIDTH) + indent.join(lines)


def bundle(
    folder: Annotated[Path, typer.Argument(help="A new folder, or an earlier bundle to replace.")] = _BUNDLE,
    portable: Annotated[
        bool, typer.Option("--portable", help="Add a llama.cpp for any x86 processor with AVX2.")
    ] = False,
) -> None:
    """Make one folder that installs the tutor, its models and your lessons on a machine with no network."""
    from edge_tutor.deploy import llama_builds, wheels
    from edge_tutor.deploy.bundle import bundled_models, check_destination, write_bundle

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
