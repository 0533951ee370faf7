"""The JSON Lines listing of real recordings. Reading it needs no aligner."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Literal

from pydantic import BaseModel

from listener.recording import ADULT

_ONE_IN = 5  # speakers is held out


class CorpusRow(BaseModel):
    audio: str
    text: str
    speaker: str
    age: int | Literal["adult"]
    word_scores: list[float] = []

    @property
    def years(self) -> int:
        return ADULT if self.age == "adult" else self.age


def rows_in(listing: Path) -> list[CorpusRow]:
    """A recording's path may be relative to the listing."""
    rows = [CorpusRow(**json.loads(line)) for line in listing.read_text(encoding="utf-8").splitlines()]
    return [row.model_copy(update={"audio": str(listing.parent / row.audio)}) for row in rows]


def held_out_speakers(rows: Iterable[CorpusRow]) -> set[str]:
    """Evenly spread over the ages."""
    by_age = sorted({(row.years, row.speaker) for row in rows})
    return {speaker for _, speaker in by_age[2::_ONE_IN]}
