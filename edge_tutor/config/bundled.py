"""Where the files that ship with the tutor are."""

from pathlib import Path

_PACKAGE = Path(__file__).parents[1]
# A wheel carries them inside the package; a checkout has them beside it.
_ROOT = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent

BENCH = _ROOT / "bench"
LESSONS = _ROOT / "lessons"
MODELS = _ROOT / "models"
