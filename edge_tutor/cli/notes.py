"""`edge-tutor notes`: what the safety check has flagged, and an adult's review of it."""

import json
import re
import sys
import time
from collections import Counter
from collections.abc import Collection
from typing import Annotated, cast

import typer

from edge_tutor.cli.chat import MAX_LINE_CHARACTERS
from edge_tutor.english import words
from edge_tutor.problem import Problem
from edge_tutor.safety.policy import HARMS, Policy
from edge_tutor.safety.records import Mark, Note, Records, is_restricted
from edge_tutor.settings import Settings, home
from edge_tutor.yaml_file import did_you_mean

app = typer.Typer()

_MARKS = ("real", "mishearing", "false_alarm")
_Id = Annotated[str, typer.Argument(metavar="ID", help="As listed, such as 7 or R2.")]


@app.callback(invoke_without_command=True)
def notes(
    context: typer.Context,
    restricted: Annotated[
        bool, typer.Option("--restricted", help="Show the safeguarding lead's records. Asks for their PIN.")
    ] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON line for each note.")] = False,
) -> None:
    """Show and review safety notes. With no command, lists them, urgent ones first."""
    if context.invoked_subcommand:
        return
    records = _records(unlocked=restricted)
    listed = records.flags(restricted=restricted)
    waiting = sum(note.mark in (None, "missed") for note in records.flags(restricted=True))
    if waiting and not restricted:
        print(
            f"Restricted records waiting for the safeguarding lead: {waiting}.",
            file=sys.stderr if as_json else None,
        )
    if as_json:
        sys.stdout.writelines(f"{json.dumps(note._asdict())}\n" for note in listed)
        return
    print(*(_shown(note) for note in listed if note.heard), sep="", end="")
    if counts := Counter(note.category for note in listed if not note.heard):
        print(
            f"Counted, with no words kept: {', '.join(f'{name} {count}' for name, count in counts.items())}."
        )
    if not listed:
        print(f"There are no {'restricted records' if restricted else 'notes'}.")


@app.command()
def mark(note: _Id, finding: Annotated[str, typer.Argument(help="real, mishearing or false-alarm.")]) -> None:
    """Say what a flag turned out to be."""
    chosen = cast(Mark, _one_of(_MARKS, finding, "finding").replace("_", " "))
    _records(unlocked=is_restricted(note)).mark(note, chosen)
    print(f"Marked as {chosen}." + " `edge-tutor notes retrain` learns from this." * (chosen != "real"))


@app.command()
def missed(
    category: Annotated[str, typer.Argument(help=", ".join(HARMS))],
    said: Annotated[list[str], typer.Argument(help="The child's words. Change any personal details.")],
) -> None:
    """Report something worrying that was not flagged."""
    category, text = _one_of(HARMS, category, "category"), " ".join(said)
    if not words(text) or len(text) > MAX_LINE_CHARACTERS:
        raise Problem(f"Give the child's words, in at most {MAX_LINE_CHARACTERS} characters.")
    record = Policy.named_in(Settings.load()).categories[category].record
    text = text.encode(errors="replace").decode()
    note = Records(home()).keep(
        "note" if record in ("count", "nothing") else record, category, text, missed=True
    )
    print(f"Kept as {note}. `edge-tutor notes retrain` learns from this. Nobody has been told.")


@app.command()
def delete(note: _Id) -> None:
    """Delete a note and its words for good."""
    _records(unlocked=is_restricted(note)).delete(note)
    print("Deleted.")


@app.command()
def pin() -> None:
    """Set or change the safeguarding lead's PIN."""
    records = _records(unlocked=Records(home()).pin.is_set)
    code = records.pin.set(typer.prompt("New PIN", hide_input=True, confirmation_prompt=True, err=True))
    print(f"The PIN is set. Keep this recovery code away from the device; it is shown only now: {code}")


@app.command()
def retrain(
    undo: Annotated[bool, typer.Option("--undo", help="Go back to the classifier as it came.")] = False,
) -> None:
    """Teach the classifier the mishearings, false alarms and missed remarks. Asks for any PIN."""
    from edge_tutor.runtime.judges import Judges
    from edge_tutor.safety import reviews

    records = _records(unlocked=Records(home()).pin.is_set)
    if undo:
        reviews.forget(home())
        print("The classifier is as it came. Restart the tutor to use it.")
        return
    if not (lessons := reviews.lessons_in(records)):
        raise Problem("There is nothing to learn from. Use `notes mark` or `notes missed` first.")
    print(reviews.retrain(Judges(Settings.load()).as_shipped(), lessons, home()))


def _records(*, unlocked: bool) -> Records:
    records = Records(home())
    if unlocked:
        if not records.pin.is_set:
            raise Problem(
                "Restricted records need a PIN. The safeguarding lead sets it: edge-tutor notes pin"
            )
        records.pin.check(typer.prompt("Safeguarding PIN", hide_input=True, err=True))
    return records


def _one_of(names: Collection[str], typed: str, kind: str) -> str:
    if (name := re.sub("[ -]", "_", typed.strip().lower())) not in names:
        raise Problem(f"{typed[:40]!r} is not a {kind}. {did_you_mean(name[:40], names)}")
    return name


def _shown(note: Note) -> str:
    when = time.strftime("%Y-%m-%d %H:%M", time.localtime(note.unix_time))
    state = f"  [{note.mark}]" if note.mark else "  URGENT" if note.urgent else ""
    source = "Reported by an adult" if note.mark == "missed" else "Machine transcript, may be wrong"
    asked = f"      Open question: {note.asked!r}\n" if note.asked else ""
    return f"{note.id:>4}  {when}  {note.category}{state}\n      {source}: {note.heard!r}\n{asked}"
