"""Remembers that a file of notes or records was lost, and how far that has been put right."""

from pathlib import Path
from typing import Literal

Marker = Literal["was-made", "was-lost", "to-refill", "was-refilled", "to-tell"]

_HOLDS = {"notes.db": "safety notes", "restricted.db": "restricted records"}


class LossMarkers:
    """Each fact is an empty file, which every process sees, and which can be made on a full disk."""

    def __init__(self, path: Path) -> None:
        self._path = path

    def has(self, marker: Marker) -> bool:
        return self._file(marker).exists()

    def set(self, marker: Marker) -> None:
        if not self.has(marker):
            self._file(marker).touch(mode=0o600)

    def clear(self, marker: Marker) -> None:
        self._file(marker).unlink(missing_ok=True)

    def found(self) -> None:
        if not self.has("to-refill"):  # or each try on a full disk would be a new loss
            self.clear("was-refilled")
            for marker in ("was-lost", "to-tell", "to-refill"):
                self.set(marker)

    @property
    def report(self) -> str:
        """Empty unless there is a loss that no adult has dismissed."""
        if not (self.has("was-lost") or self.has("to-refill")):
            return ""
        if self.has("to-refill"):
            state = "Nothing could be put back from the automatic backups yet: check that the disk has room."
        elif self.has("was-refilled"):
            state = "Those that could be read from the automatic backups have been put back."
        else:
            state = "There was no automatic backup to put them back from."
        return (
            f"The file of {_HOLDS[self._path.name]} was found damaged, emptied or missing, so some may be "
            f"lost. {state} If you saved a backup, choose it under Grown-ups, then Records, and add only the "
            "notes and records." + " Tell the safeguarding lead." * (self._path.name == "restricted.db")
        )

    def _file(self, marker: Marker) -> Path:
        return self._path.with_name(f".{self._path.name}-{marker}")
