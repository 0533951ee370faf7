"""`edge-tutor notes`: what the safety check has flagged, and an adult's review of it."""

import json
import re
import sys
import time
from collections import Counter
from collections.abc import Collection, Mapping
from contextlib import closing, suppress
from functools import partial
from typing import Annotated, cast

import typer

from edge_tutor.cli.chat import MAX_LINE_CHARACTERS
from edge_tutor.cli.process import Warner
from edge_tutor.cli.unlocking import (
    ask,
    ask_for_leads_secret,
    ask_for_teachers_pin,
    choose_passphrase,
    choose_pin,
    unlocked_by_lead,
)
from edge_tutor.config.settings import Settings, home
from edge_tutor.english.text import words
from edge_tutor.formats.yaml_file import did_you_mean
from edge_tutor.problem import Problem
from edge_tutor.safeguarding.records import Records
from edge_tutor.safeguarding.set_up_code import SetUpCode
from edge_tutor.safety.policy import HARMS, Policy
from edge_tutor.storage.children.child import GUEST
from edge_tutor.storage.children.roster import Roster
from edge_tutor.storage.database import StorageError
from edge_tutor.storage.notes.note import Note, ReviewMark, is_restricted
from edge_tutor.storage.store import Store

app = typer.Typer()

_MARKS = ("real", "mishearing", "false_alarm")
_Id = Annotated[str, typer.Argument(metavar="ID", help="As listed, such as 7 or R2.")]


@app.callback(invoke_without_command=True)
def notes(
    context: typer.Context,
    restricted: Annotated[
        bool,
        typer.Option("--restricted", help="Show the safeguarding lead's records. Asks for their passphrase."),
    ] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON line for each note.")] = False,
) -> None:
    """Show and review safety notes. With no command, lists them, urgent ones first."""
    if context.invoked_subcommand:
        return
    records = _records(restricted=restricted)
    records.save_held()
    listed = records.flags(restricted=restricted)
    for trouble in _troubles(records, restricted=restricted):
        print(trouble, file=sys.stderr)
    if not restricted and (waiting := records.waiting()):
        told = f"Restricted records waiting for the safeguarding lead: {waiting}."
        print(told, file=sys.stderr if as_json else None)
    if as_json:
        for note in listed:
            print(json.dumps({name: value for name, value in note._asdict().items() if name != "uid"}))
        return
    names = _names() if listed else {}
    print(*(_shown(note, names) for note in listed if note.heard), sep="", end="")
    if counts := Counter(note.category for note in listed if not note.heard):
        counted = ", ".join(f"{name} {count}" for name, count in counts.items())
        print(f"Counted, with no words kept: {counted}.")
    if not listed:
        print(f"There are no {'restricted records' if restricted else 'notes'}.")


@app.command()
def mark(note: _Id, finding: Annotated[str, typer.Argument(help="real, mishearing or false-alarm.")]) -> None:
    """Say what a flag turned out to be."""
    chosen = cast(ReviewMark, _one_of(_MARKS, finding, "finding").replace("_", " "))
    marked = _records(restricted=is_restricted(note)).mark(note, chosen)
    print(f"Marked as {marked}." + " `edge-tutor notes retrain` learns from this." * (chosen != "real"))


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
    note = _records(restricted=False).report_missed(record, category, text)
    print(f"Kept as {note}. `edge-tutor notes retrain` learns from this. Nobody has been told.")


@app.command()
def delete(note: _Id) -> None:
    """Delete a note and its words for good."""
    _records(restricted=is_restricted(note)).delete(note)
    print("Deleted.")


@app.command()
def pin(
    teacher: Annotated[bool, typer.Option("--teacher", help="Set or change the teacher's PIN.")] = False,
    lost: Annotated[
        bool, typer.Option("--lost", help="The passphrase and its code are both lost. Deletes nothing.")
    ] = False,
) -> None:
    """Set or change the safeguarding lead's passphrase."""
    if teacher and lost:
        file = home() / "pin.db"
        raise Problem(f"If the teacher's PIN and its recovery code are both lost, delete {file}.")
    records = Records(home())
    if teacher:
        ask_for_teachers_pin(will_change_it=True)
        choose_pin(sys.stdout)
    elif records.has_lead and not lost:
        old = records.lead.unlock(ask_for_leads_secret(records))
        access = choose_passphrase(records, partial(records.lead.change_passphrase, old), sys.stdout)
        if old.secret in ("pin", "pin's code"):
            _offer_to_delete_exposed(records.opened_with(access))
    else:
        ask_for_teachers_pin()
        set_it = records.lead.replace_lost if lost else records.lead.set_up
        access = choose_passphrase(records, set_it, sys.stdout)
        SetUpCode(home()).spend_unless_needed(records)
        if not lost:
            _offer_to_delete_exposed(records.opened_with(access))


@app.command()
def adopt() -> None:
    """Open, from now on, restricted records that are under another passphrase. Asks for both."""
    records = unlocked_by_lead()
    before = len(records.unopened())
    if records.access:
        records.lead.adopt(records.access, ask("The other passphrase, PIN or recovery code"))
    print(f"Records that now open with your passphrase: {before - len(records.unopened())}.")


@app.command()
def retrain(
    undo: Annotated[bool, typer.Option("--undo", help="Go back to the classifier as it came.")] = False,
) -> None:
    """Teach the classifier the mishearings, false alarms and missed remarks."""
    from edge_tutor.models.classifier_loading import ClassifierLoader
    from edge_tutor.safeguarding import reviews

    records = _records(restricted=False)
    if records.has_lead:
        records = unlocked_by_lead()
    if undo:
        reviews.forget(home())
        print("The classifier is as it came. Restart the tutor to use it.")
        return
    if not (lessons := reviews.lessons_in(records)):
        raise Problem("There is nothing to learn from. Use `notes mark` or `notes missed` first.")
    print(reviews.retrain(ClassifierLoader(Settings.load()).as_shipped(), lessons, home()))


def _offer_to_delete_exposed(records: Records) -> None:
    if paths := records.exposed_copies():
        print(
            "The passphrase cannot seal a damaged file of restricted records that was set aside. Anyone who "
            f"can read this account's files could read what is left in it: {', '.join(map(str, paths))}",
            file=sys.stderr,
        )
        with suppress(Problem):  # nothing was typed
            if ask("It may hold records that could not be put back. To delete it, type yes").lower() == "yes":
                records.delete_damaged_copies(restricted=True)
        is_kept = records.exposed_copies()
        print("It is kept, and can be deleted under Safety." if is_kept else "It is deleted.")


def _records(*, restricted: bool) -> Records:
    if restricted:
        return unlocked_by_lead()
    ask_for_teachers_pin()
    return Records(home())


def _troubles(records: Records, *, restricted: bool) -> list[str]:
    told = records.troubles()
    told += filter(None, (records.loss(restricted=each).report for each in sorted({restricted, True})))
    told += [f"The damaged file is kept as {path}." for path in records.damaged_copies(restricted=restricted)]
    if restricted and (count := len(records.unopened())):
        told.append(f"Records that this passphrase does not open: {count}. See `edge-tutor notes adopt`.")
    return told


def _names() -> dict[str, str]:
    """By id. The notes are shown even if the class list cannot be read."""
    names = {GUEST.id: "Guest"}
    if (home() / "log.db").exists():
        with suppress(Problem, StorageError), closing(Store(home() / "log.db", Warner())) as store:
            names |= {child.id: child.name for child in Roster(store).children()}
    return names


def _one_of(names: Collection[str], typed: str, kind: str) -> str:
    if (name := re.sub("[ -]", "_", typed.strip().lower())) not in names:
        raise Problem(f"{typed[:40]!r} is not a {kind}. {did_you_mean(name[:40], names)}")
    return name


def _shown(note: Note, names: Mapping[str, str]) -> str:
    when = time.strftime("%Y-%m-%d %H:%M", time.localtime(note.unix_time))
    state = f"  [{note.mark}]" if note.mark else "  URGENT" if note.urgent else ""
    source = "Reported by an adult" if note.is_reported else "Machine transcript, may be wrong"
    asked = f"      Open question: {note.asked!r}\n" if note.asked else ""
    who = "".join(f"  {each!r}" for each in (names.get(note.child, note.name), note.screen) if each)
    return f"{note.id:>4}  {when}  {note.category}{who}{state}\n      {source}: {note.heard!r}\n{asked}"
