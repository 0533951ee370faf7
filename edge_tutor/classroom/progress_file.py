"""Children and their lessons as one file, to carry to another device: gzipped JSON, a record on each line."""

import gzip
import zlib
from collections.abc import Iterator, Sequence
from typing import IO, Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from edge_tutor.classroom.child import Child
from edge_tutor.log.events import Knowledge
from edge_tutor.log.store import Correction, Store
from edge_tutor.problem import Problem

VERSION = 1
MAX_LINE_BYTES = 32 << 20
MAX_UNPACKED_BYTES = 16 << 30

_Time = Annotated[float, Field(ge=0, le=1e11)]
_Position = Annotated[int, Field(ge=0, le=1 << 31)]


class _Record(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False)


class Heading(_Record):
    format: Literal["edge-tutor progress"]
    version: int


class ChildRecord(_Record):
    type: Literal["child"] = "child"
    child: Child
    changed: _Time
    aliases: list[str]  # their ids on other devices
    carried: tuple[_Time, Knowledge] | None  # from lessons that are no longer kept


class SittingRecord(_Record):
    type: Literal["sitting"] = "sitting"
    sitting: str = Field(pattern="^[0-9a-z]{1,32}$")
    child: str
    place: _Time
    events: list[tuple[_Time, _Position, str]]  # when, the version, and the event's own JSON
    corrections: list[tuple[_Position, _Time, Correction]]


Record = ChildRecord | SittingRecord
_CODEC: TypeAdapter[Record] = TypeAdapter(Annotated[Record, Field(discriminator="type")])
DAMAGED = "This is not a whole progress file, so nothing was changed. Save it again on the other device."


def write_progress(store: Store, children: Sequence[Child], file: IO[bytes]) -> None:
    with gzip.GzipFile("", "wb", compresslevel=3, fileobj=file) as packed:
        packed.write(
            Heading(format="edge-tutor progress", version=VERSION).model_dump_json().encode() + b"\n"
        )
        for child in children:
            for record in _records_of(store, child):
                packed.write(record.model_dump_json().encode() + b"\n")


def read_progress(file: IO[bytes]) -> Iterator[Record]:
    try:
        with gzip.GzipFile(mode="rb", fileobj=file) as packed:
            if Heading.model_validate_json(packed.readline(MAX_LINE_BYTES)).version > VERSION:
                raise Problem("This file is from a newer Edge Tutor. Upgrade this one to read it.")
            while line := packed.readline(MAX_LINE_BYTES):
                if packed.tell() > MAX_UNPACKED_BYTES:
                    raise Problem("This file is too large. Save the children one at a time.")
                yield _CODEC.validate_json(line)
    except (gzip.BadGzipFile, EOFError, zlib.error, ValidationError):
        raise Problem(DAMAGED) from None


def _records_of(store: Store, child: Child) -> Iterator[Record]:
    run, whose = store.database.execute, (child.id,)
    carried = run("SELECT through, knowledge FROM carried WHERE child = ?", whose).fetchone()
    yield ChildRecord(
        child=child,
        changed=run("SELECT changed FROM children WHERE id = ?", whose).fetchone()[0],
        aliases=[alias for (alias,) in run("SELECT alias FROM aliases WHERE child = ?", whose)],
        carried=carried and (carried[0], Knowledge.model_validate_json(carried[1])),
    )
    for sitting, place in run("SELECT sitting, place FROM sittings WHERE child = ? ORDER BY place", whose):
        events = run(
            "SELECT unix_time, version, event FROM events WHERE sitting = ? ORDER BY position", (sitting,)
        )
        corrections = run(
            "SELECT position, unix_time, correction FROM corrections WHERE sitting = ?", (sitting,)
        )
        yield SittingRecord(
            sitting=sitting, child=child.id, place=place, events=list(events), corrections=list(corrections)
        )
