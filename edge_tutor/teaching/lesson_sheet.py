"""A lesson's spreadsheet as a `Document`, so that it is checked just as a YAML file is."""

import re
from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pydantic_core import ErrorDetails

from edge_tutor.formats.spreadsheet import Cell, SheetRow, as_typed, damage_to
from edge_tutor.formats.yaml_file import MAX_FAULTS_SHOWN, Document, Place, as_key, explain, tidied
from edge_tutor.problem import Problem
from edge_tutor.teaching.lesson_values import split_at_commas
from edge_tutor.teaching.sheet_layout import PAIRED, REPEATABLE, Layout, layout_of, meant_by, plain_heading

# These hold no sentences.
_VALUES = ("answer", "accept", "choices", "wrong", "grade", "level", "times", "focus", "version")
_TICKED = ("example", "together", "adapt", "placement")
_TICKS = ("x", "\N{CHECK MARK}", "\N{HEAVY CHECK MARK}")
_NO_TITLE = re.compile(r"^#|[:_]$")  # an export's comment, or a worksheet's "Name: ____"


@dataclass
class Sheet(Document):
    cells: dict[Place, Cell] = field(default_factory=dict)
    faults: list[str] = field(default_factory=list)

    @classmethod
    def of_a_lesson(cls, path: Path, lesson_keys: Collection[str]) -> "Sheet":
        """`lesson_keys` are those that a row above the headings may give, as "Grade" with "1" beside it."""
        sheet, layout = cls(path), layout_of(path)
        for row in layout.above:
            sheet._take_from_above(row, lesson_keys)
        name = " ".join(re.split(r"[\s_-]+", path.stem)).strip()
        sheet.data.setdefault("title", tidied(name[:1].upper() + name[1:]))
        rows = [[cell for cell in row if cell.column in layout.keys] for row in layout.items]
        if "words" in layout.keys.values():
            sheet.data["words"] = sheet._pairs(rows, layout.keys, ("words",))
            beside = {at + step for at, key in layout.keys.items() if key == "words" for step in (0, 1)}
            rows = [[cell for cell in row if cell.column not in beside] for row in rows]
        rows = [sheet._with_answer_in_full(row, layout) for row in rows]
        sheet.data["items"] = [
            sheet._item(row, layout.keys, ("items", index)) for index, row in enumerate(filter(None, rows))
        ]
        if sheet.faults:
            raise Problem("\n".join(sheet.faults[:MAX_FAULTS_SHOWN]))
        return sheet

    def where(self, place: Place) -> str:
        cell = self.cells.get(self._nearest(place))
        return cell.where(self.path) if cell else super().where(place)

    def _explain(self, details: ErrorDetails) -> tuple[Place, str]:
        place, text = explain(details)
        if details["type"] == "too_long" and place == ("items",):
            most = details["ctx"]["max_length"]
            return ("items", most), f"the lesson has over {most} rows. Split it into several files."
        return place, details.get("ctx", {}).get("in_a_sheet") or text

    def _take_from_above(self, row: SheetRow, known: Collection[str]) -> None:
        """The first row of one cell is the title. Rows that name no key are the teacher's own notes."""
        first, *values = row
        label, colon, rest = first.text.partition(":")
        if colon and rest.strip() and not values:
            values = [first._replace(text=rest)]
        if (key := plain_heading(label)) in known and values:
            if key != "title" and key in self.data:
                self._refuse(first, f"'{label}' is given twice. Delete one.")
            joined = values[0]._replace(text=", ".join(cell.text for cell in values))
            self.data[key] = self._value(joined, key, (key,))
        elif len(row) > 1 and (meant := meant_by(key, known)):
            self._refuse(first, f"a lesson has no '{label[:40]}'. Did you mean '{meant.capitalize()}'?")
        elif len(row) == 1 and key not in known and not _NO_TITLE.search(first.text):
            self._note(first, ("title",))
            self.data.setdefault("title", tidied(first.text))

    def _with_answer_in_full(self, row: SheetRow, layout: Layout) -> SheetRow:
        """In multiple choice, the answer B stands for what is in the column headed B."""
        choices = {cell.column: cell.text for cell in row if layout.keys[cell.column] == "choices"}
        for at, cell in enumerate(row):
            letter = cell.text.lower().strip("().")
            meant = choices.get(layout.lettered.get(letter, -1))
            if layout.keys[cell.column] != "answer" or not meant:
                continue
            if meant.lower() != letter and letter in map(str.lower, choices.values()):
                cause = f"'{cell.text}' could be that letter, or the choice '{meant[:40]}'"
                self._refuse(cell, f"{cause}. Head the columns 'Choice 1', 'Choice 2' and so on.")
            return [*row[:at], cell._replace(text=meant), *row[at + 1 :]]
        return row

    def _item(self, row: SheetRow, keys: dict[int, str], place: Place) -> dict[str, Any]:
        self._note(row[0], place)
        item: dict[str, Any] = {}
        lists: dict[str, list[str]] = defaultdict(list)
        for cell in row:
            if (key := keys[cell.column]) in ("if_asked", "reply"):
                continue
            if key not in REPEATABLE:
                item[key] = self._value(cell, key, (*place, key))
                if key == "answer" and item[key].endswith("?"):
                    self._refuse(cell, "this answer is a question. If a comma has split a cell, join it.")
            elif key == "hints" and re.fullmatch(r"\d{3}", cell.text):
                self._refuse(cell, "this hint is only a number. If a comma has split the answer, join it.")
            elif key != "wrong hint":
                self._note(cell, (*place, key))
                for part in self._parts(cell, key, keys):
                    lists[key].append(self._value(part, key, (*place, key, len(lists[key]))))
        if replies := self._pairs([row], keys, (*place, "if_asked")):
            item["if_asked"] = replies
        wrong = lists.pop("wrong", [])
        if hints := self._hints_for_wrong_answers(row, keys, place):
            item["wrong"] = hints
        if len(wrong) > len(hints) and "answer" in item:  # with no hint, they can only be there to tap
            self._note(self.cells[*place, "wrong"], (*place, "choices"))
            lists["choices"] = lists["choices"] or sorted({item["answer"], *wrong}, key=lambda x: (len(x), x))
        return item | lists

    def _parts(self, cell: Cell, key: str, keys: dict[int, str]) -> list[Cell]:
        """A list has a column for each entry, or else is all in one cell."""
        if key in ("hints", "ideas") or list(keys.values()).count(key) > 1:
            return [cell]
        return [cell._replace(text=part) for part in split_at_commas(cell.text.replace("\n", ";"))]

    def _hints_for_wrong_answers(self, row: SheetRow, keys: dict[int, str], place: Place) -> dict[str, str]:
        hints, cells = {}, {cell.column: cell for cell in row}
        for cell in (cell for cell in row if keys[cell.column] == "wrong hint"):
            if (left := cells.get(cell.column - 1)) and keys[left.column] == "wrong":
                given = as_typed(tidied(left.text)).lower()
                hints[given] = self._value(cell, "wrong hint", (*place, "wrong", as_key(given)))
            else:
                self._refuse(cell, "this hint is for no answer. Put one under 'Wrong', just to its left.")
        return hints

    def _pairs(self, rows: list[SheetRow], keys: dict[int, str], place: Place) -> dict[str, str]:
        """Each phrase in the columns of the key that ends `place`, with the reply to its right."""
        key, pairs = str(place[-1]), dict[str, str]()
        for row in rows:
            cells = {cell.column: cell for cell in row}
            for column in (column for column in keys if keys[column] == key):
                phrase, reply = cells.get(column), cells.get(column + 1)
                if phrase and reply:
                    self._note(phrase, place)
                    if (name := as_key(tidied(phrase.text))) in pairs:
                        self._refuse(phrase, f"'{phrase.text[:40]}' is given twice. Delete one.")
                    pairs[name] = self._value(reply, key, (*place, name))
                elif phrase:
                    self._refuse(
                        phrase, f"this has nothing under '{PAIRED[key]}'. Fill that in, or delete this."
                    )
                elif reply:
                    self._refuse(reply, "the cell to the left of this is empty. Fill it in, or delete this.")
        return pairs

    def _value(self, cell: Cell, key: str, place: Place) -> str:
        self._note(cell, place)
        text = tidied(cell.text)
        if damage := damage_to(text):
            self._refuse(cell, damage)
        if key in _TICKED and text.lower() in _TICKS:
            return "true"
        return as_typed(text) if key in _VALUES else text

    def _note(self, cell: Cell, place: Place) -> None:
        self.cells.setdefault(place, cell)
        self.lines.setdefault(place, cell.line)

    def _refuse(self, cell: Cell, text: str) -> None:
        self.faults.append(f"{cell.where(self.path)}: {text}")
