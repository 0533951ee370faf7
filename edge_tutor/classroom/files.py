"""Files in the tutor's home, which only their owner may read."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from edge_tutor.problem import Problem
from edge_tutor.settings import home

_SCRATCH = ".unfinished-"


@contextmanager
def scratch() -> Iterator[Path]:
    """A folder for work in hand. A message about a file in it gives only the file's name."""
    home().mkdir(parents=True, exist_ok=True, mode=0o700)
    with TemporaryDirectory(prefix=_SCRATCH, dir=home()) as folder:
        try:
            yield Path(folder)
        except Problem as problem:
            raise Problem(str(problem).replace(f"{folder}/", "")) from None


def clear_scratch() -> None:
    """A power cut can leave half a backup behind."""
    for folder in home().glob(f"{_SCRATCH}*"):
        shutil.rmtree(folder)


def write_private(path: Path, content: bytes) -> None:
    """Whole or not at all."""
    with scratch() as folder:
        (draft := folder / "draft").touch(mode=0o600)
        draft.write_bytes(content)
        path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
        shutil.move(draft, path)
