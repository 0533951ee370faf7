"""Reads children's names, as a teacher types them or a school's system exports them. Nothing else is read."""

import re
from collections.abc import Iterable
from pathlib import Path

from edge_tutor.formats import spreadsheet
from edge_tutor.formats.spreadsheet import SheetRow
from edge_tutor.problem import Problem
from edge_tutor.storage.children.child import MAX_NAME_CHARACTERS, Child, name_key

_WHOSE = "(?:student|pupil|child|learner)?s?"
_HEADINGS = {  # of their letters alone. Where two columns suit, the earlier pattern's is taken
    "first": (
        "(preferred|chosen)(first|fore|given)name",
        "(legal)?((first|fore|given|christian)names?|first|fname)",
    ),
    "last": (
        "(preferred|chosen)(last|sur|family)name",
        "(legal)?((last|sur|family)name|last|lname|lastinitial)",
    ),
    "whole": (
        "(full|legal|display)?names?(of(student|pupil|child))?",
        "(name)?(lastfirst|firstlast)(middle|m)?|surnameforename",
        "children|",  # "Pupil", alone
    ),
    "known_as": ("(preferred|chosen|nick)name|knownas|goesby",),
    "said_as": ("(name)?pronunciation|saidas|pronounced",),
}
_OTHER_HEADING = re.compile(r"\b(id|grade|class|year|dob|birth|gender|e-?mail|teacher|parent|upn)\b", re.I)
_FOOTER = re.compile(
    r"(grand |sub)?totals?\b.*|(count|page|printed|generated|exported|source|notes?)(:| \d| on\b| by\b).*"
    r"|end of .*|\d+ (students|pupils|children|records|rows)\b.*|#.*",
    re.I,
)
_NUMBERING = re.compile(r"^(\d+[.)]?\s+|[-*\N{BULLET}]\s+)")


def typed_children(text: str) -> list[Child]:
    """One on each line. Cells that were pasted from a spreadsheet come with tabs between them."""
    lines = [(f"Line {number}", line.strip()) for number, line in enumerate(text.splitlines(), 1)]
    for where, line in lines:
        if line.count(",") > 1:
            raise Problem(f"{where} seems to hold several names. Put each on a line of its own.")
    return _distinct((where, _in_order(_NUMBERING.sub("", line)), "") for where, line in lines if line)


def children_in(path: Path) -> list[Child]:
    if path.suffix.lower() in spreadsheet.WORKBOOKS:
        raise Problem(f"{path}: {spreadsheet.IS_A_WORKBOOK}")
    rows = spreadsheet.rows_in(path, lambda rows: max(map(_sense, rows), default=0))
    heading = max(rows, key=_sense, default=[])
    if not _sense(heading):
        return _without_headings(path, rows)
    columns, found = _columns(heading), []
    for row in rows[rows.index(heading) + 1 :]:
        if _FOOTER.fullmatch(row[0].text) or [cell.text for cell in row] == [cell.text for cell in heading]:
            continue
        cells = {cell.column: cell.text for cell in row}
        part = {name: cells.get(columns.get(name, -1), "") for name in _HEADINGS}
        where, name = f"{path}:{row[0].line}", _in_order(part["whole"])
        if "first" in columns and ("last" in columns or not name):
            name = f"{_cased(part['known_as'] or part['first'])} {_cased(part['last'])}".strip()
        elif "last" in columns:  # "Name" beside "Surname"
            name = f"{name} {_cased(part['last'])}".strip()
        elif len(heading) == 1 and len(row) == 2:  # "Surname, Forename" without its quotation marks
            name = _in_order(f"{row[0].text}, {row[1].text}")
        if name:
            found.append((where, name, part["said_as"]))
    return _distinct(found)


def _columns(row: SheetRow) -> dict[str, int]:
    plain = {cell.column: re.sub("[^a-z]", "", cell.text.lower()) for cell in row}
    return {
        part: found[0]
        for part, patterns in _HEADINGS.items()
        if (
            found := [
                column
                for pattern in patterns
                for column, text in plain.items()
                if len(text) > 1 and re.fullmatch(f"{_WHOSE}(?:{pattern})", text)
            ]
        )
    }


def _sense(row: SheetRow) -> int:
    """How like a row of headings it is."""
    columns = _columns(row)
    return 100 * len(columns) + min(len(row), 99) if {"first", "whole"} & columns.keys() else 0


def _without_headings(path: Path, rows: list[SheetRow]) -> list[Child]:
    if any(
        len(row) > 1 or re.search(r"[;\t|]", row[0].text) or _OTHER_HEADING.search(row[0].text)
        for row in rows
    ):
        raise Problem(
            f"{path}:{rows[0][0].line}: no column is headed Name, or First name and Last name. "
            "Add those headings above the children's names."
        )
    return _distinct((f"{path}:{row[0].line}", _in_order(row[0].text), "") for row in rows)


def _in_order(name: str) -> str:
    last, comma, first = name.partition(",")
    return " ".join(map(_cased, (f"{first} {last}" if comma else name).split()))


def _cased(name: str) -> str:
    """Many systems give a surname in capitals. Two letters may be initials."""
    return name.title() if name.isupper() and len(name) > 2 else name


def _distinct(found: Iterable[tuple[str, str, str]]) -> list[Child]:
    children: dict[str, Child] = {}
    for where, name, said_as in found:
        if max(len(name), len(said_as)) > MAX_NAME_CHARACTERS or not any(map(str.isalpha, name)):
            raise Problem(f"{where}: '{name[:30]}' does not look like a name. Correct it or remove it.")
        if damage := spreadsheet.damage_to(name):
            raise Problem(f"{where}: {damage}")
        if name_key(name) in children:
            raise Problem(
                f"{where}: {name} is listed twice. Remove one, or if they are two children, add an initial."
            )
        children[name_key(name)] = Child(name=name, said_as=said_as)
    if not children:
        raise Problem("No names were found. Give one child on each line.")
    return list(children.values())
