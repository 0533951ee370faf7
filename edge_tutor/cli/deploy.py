"""`edge-tutor doctor`."""

import json
import sys
from dataclasses import asdict
from typing import Annotated

import typer

from edge_tutor.deploy.checks.finding import Finding
from edge_tutor.deploy.set_up import set_up_lines
from edge_tutor.problem import Problem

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
