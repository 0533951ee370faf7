"""`edge-tutor notes`: what the safety check has flagged."""

import time
from typing import Annotated

import typer

from edge_tutor.safety.records import Records
from edge_tutor.settings import home


def notes(
    restricted: Annotated[
        bool, typer.Option("--restricted", help="Show the records meant for the safeguarding lead.")
    ] = False,
) -> None:
    """Show safety notes, urgent ones first."""
    records = Records(home())
    flags = records.flags(restricted=restricted)
    for flag in flags:
        when = time.strftime("%Y-%m-%d %H:%M", time.localtime(flag.unix_time))
        heard = f"machine transcript, may be wrong: {flag.heard!r}" if flag.heard else "words not kept"
        print(f"{when}  {'URGENT ' if flag.urgent else ''}{flag.category}  ({heard})")
    if not flags:
        print(f"There are no {'restricted records' if restricted else 'notes'}.")
    if not restricted and (waiting := len(records.flags(restricted=True))):
        print(f"Restricted records waiting for the safeguarding lead: {waiting}.")
