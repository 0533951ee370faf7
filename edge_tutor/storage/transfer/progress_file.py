"""Children and their lessons as one file, to carry to another device: gzipped JSON, a record on each line."""

import gzip
import re
import zlib
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import IO, Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from edge_tutor.log.events import Knowledge
from edge_tutor.problem import Problem
from edge_tutor.storage.children.child import Child
from edge_tutor.storage.children.roster import MAX_CHILDREN, Roster
from edge_tutor.storage.store import MAX_ROW_BYTES, Correction, Store
from edge_tutor.storage.transfer.restricted_turns import exportable

VERSION = 1
MAX_LINE_BYTES = 32 << 20
MAX_LINE_VALUES = 250_000  # 50,000 events. Each takes far more memory once read than in the file
MAX_UNPACKED_BYTES = 16 << 30

_MOST_HEADING_BYTES = 4 << 10
_MOST_ALIASES = 1000
_SEPARATORS = b",[{"
_TEXT_OR_SEPARATOR = re.compile(rb'"(?:[^"\\]++|\\.)*+"?|[,\[{]', re.DOTALL)

_Time = Annotated[float, Field(ge=0, le=1e11)]
_Position = Annotated[int, Field(ge=0, le=1 << 31)]


class _Record(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False)


class _ProgressHeading(_Record):
    format: Literal["edge-tutor progress"]
    version: int


class ChildRecord(_Record):
    type: Literal["child"] = "child"
    child: Child
    changed: _Time
    # Their ids on other devices.
    aliases: list[Annotated[str, Field(max_length=32)]] = Field(max_length=_MOST_ALIASES, fail_fast=True)
    carried: tuple[_Time, Knowledge] | None  # from lessons that are no longer kept


class SittingRecord(_Record):
    type: Literal["sitting"] = "sitting"
    sitting: str = Field(pattern="^[0-9a-z]{1,32}$")
    child: str
    place: _Time
    events: list[tuple[_Time, _Position, str]] = Field(fail_fast=True)  # when, the version, and its own JSON
    corrections: list[tuple[_Position, _Time, Correction]] = Field(fail_fast=True)


ProgressRecord = ChildRecord | SittingRecord
_CODEC: TypeAdapter[ProgressRecord] = TypeAdapter(Annotated[ProgressRecord, Field(discriminator="type")])
DAMAGED = "This is not a whole progress file, so nothing was changed. Save it again on the other device."
_TOO_LARGE = (
    "This file holds a lesson or a child far larger than any that Edge Tutor writes, so nothing was changed. "
    "Save it again on the other device."
)


def write_progress(store: Store, children: Sequence[Child], file: IO[bytes]) -> None:
    with gzip.GzipFile("", "wb", compresslevel=3, fileobj=file) as packed:
        packed.write(
            _ProgressHeading(format="edge-tutor progress", version=VERSION).model_dump_json().encode() + b"\n"
        )
        for child in children:
            for record in _records_of(store, child):
                packed.write(record.model_dump_json().encode() + b"\n")


def read_progress(file: IO[bytes]) -> Iterator[ProgressRecord]:
    """One line is in memory at a time."""
    children = 0
    try:
        with gzip.GzipFile(mode="rb", fileobj=file) as packed:
            if _ProgressHeading.model_validate_json(packed.readline(_MOST_HEADING_BYTES)).version > VERSION:
                raise Problem("This file is from a newer Edge Tutor. Upgrade this one to read it.")
            while line := packed.readline(MAX_LINE_BYTES):
                if not line.endswith(b"\n") and len(line) == MAX_LINE_BYTES:
                    raise Problem(_TOO_LARGE)
                record = _record_in(line)
                children += isinstance(record, ChildRecord)
                if packed.tell() > MAX_UNPACKED_BYTES or children > MAX_CHILDREN:
                    raise Problem("This file is too large. Save the children one at a time.")
                yield record
    except (gzip.BadGzipFile, EOFError, zlib.error, ValidationError):
        raise Problem(DAMAGED) from None


def _record_in(line: bytes) -> ProgressRecord:
    may_have_too_many = sum(map(line.count, _SEPARATORS)) > MAX_LINE_VALUES  # this counts within events too
    if may_have_too_many and any(islice(_TEXT_OR_SEPARATOR.finditer(line), MAX_LINE_VALUES, None)):
        raise Problem(_TOO_LARGE)
    record = _CODEC.validate_json(line)
    sizes = [len(line)] if isinstance(record, ChildRecord) else [len(each[2]) for each in record.events]
    if max(sizes, default=0) > MAX_ROW_BYTES:
        raise Problem(_TOO_LARGE)
    return record


def _records_of(store: Store, child: Child) -> Iterator[ProgressRecord]:
    run, whose = store.database.execute, (child.id,)
    carried = run("SELECT through, knowledge FROM carried WHERE child = ?", whose).fetchone()
    yield ChildRecord(
        child=child,
        changed=run("SELECT changed FROM children WHERE id = ?", whose).fetchone()[0],
        aliases=Roster(store).aliases(child.id),
        carried=carried and (carried[0], store.parsed(Knowledge.model_validate_json, carried[1])),
    )
    for sitting, place in run("SELECT sitting, place FROM sittings WHERE child = ? ORDER BY place", whose):
        events = run(
            "SELECT unix_time, version, event FROM events WHERE sitting = ? ORDER BY position", (sitting,)
        ).fetchall()
        texts = exportable(store, [text for *_, text in events])
        events = [(when, version, text) for (when, version, _), text in zip(events, texts, strict=True)]
        corrections = run(
            "SELECT position, unix_time, correction FROM corrections WHERE sitting = ?", (sitting,)
        )
        yield SittingRecord(
            sitting=sitting, child=child.id, place=place, events=events, corrections=list(corrections)
        )
