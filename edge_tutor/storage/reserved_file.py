"""A small file whose room is taken in advance, so that it can still be written on a full disk."""

import os
import struct
import zlib
from pathlib import Path

_HEADER = struct.Struct("<IQI")  # a checksum of all that follows, which write it was, and the length


class ReservedFile:
    """Writes go to its two halves in turn, so a power cut leaves the old content or the new."""

    def __init__(self, path: Path, most_bytes: int) -> None:
        self._path, self._most_bytes = path, most_bytes
        self._half = _HEADER.size + most_bytes

    def reserve(self) -> None:
        """Call it while there is room."""
        os.close(self._opened())

    def read(self) -> bytes:
        return self._latest()[1]

    def write(self, content: bytes) -> None:
        """Returns once it is on the disk, and what it replaces has been overwritten."""
        if len(content) > self._most_bytes:
            raise OSError(f"{self._path.name} is full")
        number = self._latest()[0] + 1
        checked = _HEADER.pack(0, number, len(content))[4:] + content
        new = struct.pack("<I", zlib.crc32(checked)) + checked
        with os.fdopen(self._opened(), "r+b") as file:
            for half, written in ((number % 2, new), (1 - number % 2, b"")):
                file.seek(half * self._half)
                file.write(written.ljust(self._half, b"\0"))
                file.flush()
                os.fsync(file.fileno())

    def _opened(self) -> int:
        self._path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
        file = os.open(self._path, os.O_RDWR | os.O_CREAT, 0o600)
        try:
            os.posix_fallocate(file, 0, 2 * self._half)
        except OSError:
            os.close(file)
            raise
        return file

    def _latest(self) -> tuple[int, bytes]:
        whole = self._path.read_bytes() if self._path.exists() else b""
        found = [(0, b"")]
        for start in (0, self._half):
            half = whole[start : start + self._half].ljust(_HEADER.size, b"\0")
            checksum, number, length = _HEADER.unpack_from(half)
            if zlib.crc32(half[4 : _HEADER.size + length]) == checksum:
                found.append((number, half[_HEADER.size : _HEADER.size + length]))
        return max(found)
