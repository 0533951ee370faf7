"""Where a desk had got to, so that it can carry on after a crash."""

from edge_tutor.log.frozen import Frozen
from edge_tutor.log.view import Phase

THE_DEVICE = ""  # the place of its own screen; a tablet's is its id


class Bookmark(Frozen):
    place: str = THE_DEVICE
    child: str | None = None
    phase: Phase = "menu"
    lesson: str = ""
    item: int = 0
