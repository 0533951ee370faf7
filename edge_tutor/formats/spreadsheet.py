"""Reads the cells of a spreadsheet that was saved as CSV, and undoes what was done to them unasked."""

import csv
import io
import re
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from edge_tutor.formats.yaml_file import MAX_VALUES, content_of
from edge_tutor.problem import Problem

SUFFIXES = (".csv", ".tsv")
WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods", ".numbers")
SAVE_AS_CSV = 'In your spreadsheet program, save it as "CSV UTF-8".'
IS_A_WORKBOOK = f"a workbook cannot be read. {SAVE_AS_CSV}"

_SEPARATORS = {",": "commas", ";": "semicolons", "\t": "tabs", "|": "bars"}
_NAMED_SEPARATOR = re.compile(r'"?sep=([^\w\r\n" ])"?[,;\t ]*(?:\r\n|\r|\n)', re.I)  # Excel's first line
_MONTH = "(jan|feb|mar|apr|may|jun|jul|aug|sept?|oct|nov|dec)"
_DATE = re.compile(
    rf"\d\d?(-|/|\. ?){_MONTH}\.?([-/ ]\d{{2,4}})?|{_MONTH}[-/]\d{{1,4}}"
    r"|(\d\d?[-/.]\d\d?[-/.](\d\d|\d{4})|\d{4}[-/.]\d\d?[-/.]\d\d?)([ T]0?0:00(:00)?)?",
    re.I,
)
_FAILED_FORMULA = re.compile(r"#(NAME\?|VALUE!|REF!|DIV/0!|NUM!|N/A|ERROR!|##+)|Err:\d+")
_AS_TYPED = {
    r"0?(\d\d?:\d\d)(?::00)?(?: ?[AaPp][Mm])?": r"\1",
    r"(\d+|\d{1,3}(?:,\d{3})+)[.,]00?": r"\1",
    r"(\d{1,3})[ '\u2019](\d{3})": r"\1\2",
    "TRUE": "true",
    "FALSE": "false",
}


class Cell(NamedTuple):
    text: str
    line: int  # of the file, on which a row may take several
    row: int
    column: int  # from 0

    @property
    def name(self) -> str:
        """As a spreadsheet shows it, such as B4."""
        letters, number = "", self.column + 1
        while number:
            number, letter = divmod(number - 1, 26)
            letters = chr(ord("A") + letter) + letters
        return f"{letters}{self.row}"

    def where(self, path: Path) -> str:
        return f"{path}:{self.line}: cell {self.name}"


SheetRow = list[Cell]  # those that hold something


class _Reading(NamedTuple):
    separator: str
    rows: list[SheetRow]
    broken_at: int = 0  # the line where the reading had to stop


def rows_in(path: Path, sense: Callable[[list[SheetRow]], int]) -> list[SheetRow]:
    """Without empty rows. Unless the file names its separator, the one that makes most `sense` is taken."""
    text = _text_of(path)
    if named := _NAMED_SEPARATOR.match(text):
        readings = [_read(text[named.end() :], named[1], first_line=2)]
    else:
        readings = [_read(text, each) for each in _SEPARATORS if each in text] or [_read(text, ",")]
    ranked = sorted(((sense(each.rows), each) for each in readings), key=lambda each: -each[0])
    tied = [reading for score, reading in ranked if score == ranked[0][0]]
    best, *rivals = [reading for reading in tied if not reading.broken_at] or tied
    if best.broken_at:
        raise Problem(
            f'{path}:{best.broken_at}: a quotation mark (") in this row is not closed, or has text after it. '
            f"Remove it. Or open the file as a spreadsheet and save it again."
        )
    if rivals and ranked[0][0]:
        raise Problem(
            f"{path}:1: the columns could be parted by {_SEPARATORS[best.separator]} or by "
            f"{_SEPARATORS[rivals[0].separator]}. Add a row of headings at the top."
        )
    if len(cells := [cell for row in best.rows for cell in row]) > MAX_VALUES:
        raise Problem(f"{cells[MAX_VALUES].where(path)}: the sheet has over {MAX_VALUES} values. Split it.")
    return best.rows


def as_typed(text: str) -> str:
    """For example, "7.0" was 7 and "3:30:00 AM" was 3:30."""
    for pattern, typed in _AS_TYPED.items():
        if match := re.fullmatch(pattern, text):
            return match.expand(typed)
    return text


def damage_to(text: str) -> str | None:
    """What cannot be undone. "2-Jan" was 1/2 in one country and 2/1 in another."""
    remedy = "Format the column as Text, and type it again."
    if _DATE.fullmatch(text):
        return f"'{text}' is a date, which is what a spreadsheet makes of a fraction such as 1/2. {remedy}"
    if _FAILED_FORMULA.fullmatch(text):
        return f"'{text[:40]}' is the spreadsheet's own error, perhaps for text that began with =. {remedy}"
    return None


def _text_of(path: Path) -> str:
    content = content_of(path)
    try:
        text = content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = len(content[: error.start + 1].splitlines())
        raise Problem(f"{path}:{line}: this is not UTF-8 text. {SAVE_AS_CSV}") from None
    if "\0" in text:
        raise Problem(f"{path}:1: this is not UTF-8 text. {SAVE_AS_CSV}")
    return text


def _read(text: str, separator: str, first_line: int = 1) -> _Reading:
    # Strict, or a stray quotation mark would swallow rows. It need not mind spaces after a closing one.
    text = re.sub(rf'" +(?=[{re.escape(separator)}\r\n]|$)', '"', text)
    lines = io.StringIO(text, newline=None)
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    rows, line = [], first_line
    try:
        for number, values in enumerate(reader, 1):
            cells = [Cell(_unquoted(value), line, number, column) for column, value in enumerate(values)]
            if filled := [cell for cell in cells if cell.text]:
                rows.append(filled)
            line = first_line + reader.line_num
    except csv.Error:
        return _Reading(separator, rows, line)
    return _Reading(separator, rows)


def _unquoted(value: str) -> str:
    """Without what people put round a number to keep it as text: '1/2 and ="007"."""
    text = value.replace("\N{ZERO WIDTH SPACE}", "").strip()
    kept = re.fullmatch(r"""'([\d/:]+)|="([^"]*)\"""", text)
    return (kept[1] or kept[2]) if kept else text
