"""Finds the parts of a lesson's spreadsheet: what is above the headings, the columns, and the items."""

import difflib
import re
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from edge_tutor.formats.spreadsheet import Cell, SheetRow, rows_in
from edge_tutor.problem import Problem
from edge_tutor.teaching.item import HEADINGS, KEYS_BY_KIND, Item

_ROWS_ABOVE_HEADINGS = 30
_ALIKE = 0.8  # "Anwser" is a slip for "Answer", but "Marks" is none for "Make"
_NATURAL_NAMES = {
    "ask": "question, questions, question text, q, problem, problems, prompt, sum, sums, front",
    "answer": "answers, a, ans, correct, correct answer, right answer, solution, result, back",
    "read": "read aloud, word, words, sentence, sentences",
    "hints": "hint, tip, tips, help",
    "choices": "choice, option, options, answer choices, answer options",
    "wrong": "wrong answer, wrong answers, incorrect answer, distractor",
    "wrong hint": "wrong hint, wrong answer hint",
    "things": "thing, things to count",
    "picture": "pictures, image",
    "make": "maker",
}
# A heading that is only like one of these is no slip, but a teacher's own.
_EXACT_NAMES = {heading.lower(): key for key, heading in HEADINGS.items() if key != "ask"} | {
    "talk questions": "talk",
    "talk ideas": "ideas",
    "word to explain": "words",
    "words to explain": "words",
}
_USUAL_NAMES = {key: key for key in Item.model_fields if key not in _EXACT_NAMES.values()} | {
    name: key for key, names in _NATURAL_NAMES.items() for name in names.split(", ")
}
_KEYS = _USUAL_NAMES | _EXACT_NAMES
REPEATABLE = ("hints", "choices", "wrong", "wrong hint", "things", "accept", "ideas", "if_asked", "words")
PAIRED = {"words": "Meaning", "if_asked": "Tutor answers"}  # with the heading of the column to the right
_OF_THEIR_OWN = re.compile(r"#|\b(no|number|id|type|notes?)\b", re.I)  # "Question no." holds no question
_ADD_HEADINGS = "Head the columns 'Question' and 'Answer', in a row above the first question."


class Layout(NamedTuple):
    above: list[SheetRow]
    keys: dict[int, str]  # by column
    items: list[SheetRow]
    lettered: dict[str, int]  # the columns of choices that are headed A, B and so on


def layout_of(path: Path) -> Layout:
    rows = rows_in(path, _sense)
    at = _headings_among(rows)
    layout = _without_headings(path, rows) if at is None else _with_headings(path, rows, at)
    for row in layout.above:
        if len(row) > 1 and any(cell.text.endswith("?") for cell in row) and not _is_a_label(row[0]):
            raise Problem(f"{row[0].where(path)}: this question is above the headings. Move it below them.")
    return layout


def plain_heading(text: str) -> str:
    return " ".join(re.findall(r"[^\W\d_]+|\d+", re.sub(r"\([^()]*\)", "", text.lower())))


def meant_by(heading: str, known: Collection[str]) -> str | None:
    """The name that this heading is probably a slip for."""
    jumbled = [name for name in known if sorted(name) == sorted(heading)]
    return next(iter(jumbled or difflib.get_close_matches(heading, known, 1, _ALIKE)), None)


def _key_of(cell: Cell) -> str | None:
    name = plain_heading(cell.text)
    if (key := _KEYS.get(_unnumbered(name))) in REPEATABLE:
        return key
    return None if "#" in cell.text else _KEYS.get(name)


def _unnumbered(name: str) -> str:
    return re.sub(r" (\d+|[a-f])$", "", name)


def _headings_among(rows: list[SheetRow]) -> int | None:
    """The row that names most columns, since a title may be "Sums". One that names only one is on top."""
    scores = {}
    for at, row in enumerate(rows[:_ROWS_ABOVE_HEADINGS]):
        keys = {key for cell in row if (key := _key_of(cell))}
        if len(keys) > 1 and not keys.isdisjoint(KEYS_BY_KIND):
            scores[at] = len(keys)
        elif keys & KEYS_BY_KIND.keys() and all(map(_may_be_above, rows[:at])):
            is_a_title = len(row) == 1 and any(len(below) > 1 for below in rows[at + 1 : at + 2])
            scores[at] = int(not is_a_title and not (keys == {"ask"} and len(row) == 1))
    return max(filter(scores.get, scores), key=scores.__getitem__, default=None)


def _may_be_above(row: SheetRow) -> bool:
    return len(row) == 1 or _is_a_label(row[0])


def _sense(rows: list[SheetRow]) -> int:
    """Headings outweigh any number of bare pairs."""
    at = _headings_among(rows)
    if at is None:
        return sum(len(row) == 2 for row in rows)
    # A heading on its own shows no separator, so the reading that cuts up fewest rows is best.
    fits = all(row[-1].column <= rows[at][-1].column for row in rows[at:])
    return 1_000_000 * sum(bool(_key_of(cell)) for cell in rows[at]) + fits


def _with_headings(path: Path, rows: list[SheetRow], at: int) -> Layout:
    headings, keys = rows[at], dict[int, str]()
    lettered = _lettered(headings)
    for cell in headings:
        partner = PAIRED.get(keys.get(cell.column - 1, ""))
        if partner and _unnumbered(plain_heading(cell.text)) == partner.lower():
            keys[cell.column] = "reply"
            continue
        key = "choices" if cell.column in lettered.values() else _key_of(cell)
        if key in keys.values() and key not in REPEATABLE:
            raise Problem(
                f"{cell.where(path)}: '{cell.text}' repeats an earlier column. Rename or delete one."
            )
        if key:
            keys[cell.column] = key
        elif not _OF_THEIR_OWN.search(cell.text) and (
            meant := meant_by(_unnumbered(plain_heading(cell.text)), _USUAL_NAMES)
        ):
            raise Problem(
                f"{cell.where(path)}: no column is called '{cell.text[:40]}'. Did you mean "
                f"'{meant.capitalize()}'? If it is just for you, head it 'Notes'."
            )
    for cell in headings:
        if (partner := PAIRED.get(keys.get(cell.column, ""))) and keys.get(cell.column + 1) != "reply":
            raise Problem(
                f"{cell.where(path)}: '{cell.text}' needs a column '{partner}' just to its right. Add one."
            )
    if "ask" in keys.values() and "answer" not in keys.values():
        raise Problem(f"{headings[0].where(path)}: no column is headed 'Answer'. Add one, or rename one.")
    names, columns = [cell.text for cell in headings], {cell.column for cell in headings}
    items = [row for row in rows[at + 1 :] if [cell.text for cell in row] != names]
    for cell in (cell for row in items for cell in row):
        if cell.column > headings[0].column and cell.column not in columns:  # to the left are row numbers
            raise Problem(
                f"{cell.where(path)}: '{cell.text[:40]}' is in a column with no heading. Give it one, "
                "such as 'Notes', or move it. If a comma has split a cell in two, join them."
            )
    return Layout(rows[:at], keys, items, lettered)


def _lettered(headings: SheetRow) -> dict[str, int]:
    """An "A" with no "B" is short for "Answer"."""
    found = {
        name[-1]: cell.column
        for cell in headings
        if re.fullmatch(r"((answer|choice|option) )?[a-f]", name := plain_heading(cell.text))
    }
    return found if {"a", "b"} <= found.keys() else {}


def _without_headings(path: Path, rows: list[SheetRow]) -> Layout:
    start = next((at for at, row in enumerate(rows) if len(row) > 1 or _is_asking(row[0])), len(rows))
    if not (items := rows[start:]):
        raise Problem(
            f"{path}:1: there are no questions with answers beside them here. {_ADD_HEADINGS} "
            "Head a list of words to read aloud 'Read'."
        )
    first, *rest = items
    columns = [cell.column for cell in next((row for row in items if len(row) > 1), first)][:2]
    for cell in (cell for row in items for cell in row if cell.column not in columns):
        raise Problem(f"{cell.where(path)}: this is a third column, and none has a heading. {_ADD_HEADINGS}")
    stands_out = rest and all(map(_is_a_label, first)) and not any(_is_a_label(row[0]) for row in rest)
    if _key_of(first[0]) == "answer" and len(first[0].text) > 1:
        raise Problem(f"{first[0].where(path)}: no column is headed 'Question'. Add one, or rename one.")
    if stands_out or (_key_of(first[-1]) == "answer" and len(first[-1].text) > 4):
        cause = f"'{first[0].text[:40]}' is not a known heading"
        raise Problem(f"{first[0].where(path)}: {cause}. {_ADD_HEADINGS}")
    return Layout(rows[:start], dict(zip(columns, ("ask", "answer"), strict=False)), items, {})


def _is_asking(cell: Cell) -> bool:
    return bool(re.search(r"[?=]$|^\d+ *[-+x*] *\d+$", cell.text))


def _is_a_label(cell: Cell) -> bool:
    return len(cell.text.split()) < 3 and not re.search(r"[\d?]", cell.text)
