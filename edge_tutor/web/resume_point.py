"""Where a screen session had got to, so that it can carry on after a crash."""

from edge_tutor.formats.frozen import Frozen
from edge_tutor.screen.view import Phase

THE_DEVICE = ""  # the place of its own screen; a tablet's is its id


class ResumePoint(Frozen):
    place: str = THE_DEVICE
    child: str | None = None
    phase: Phase = "menu"
    lesson: str = ""
    item: int = 0
