"""Keeps the screen and the log in agreement."""

from collections.abc import Callable
from typing import Any

from edge_tutor.log.events import ScreenChanged
from edge_tutor.log.trajectory import Trajectory
from edge_tutor.log.view import View
from edge_tutor.teaching.progress import Progress


class Stage:
    def __init__(self, log: Trajectory, total: int, draw: Callable[[View], None]) -> None:
        self._log = log
        self._draw = draw
        self.view = View(total=total)

    def show(self, **changes: Any) -> None:
        """The phase and the path through the lesson are not set: they follow from the log."""
        progress = Progress.of(self._log)
        done = max(0, progress.item + (progress.twin or not progress.is_open))
        view = self.view.but(phase=progress.phase, done=done, **changes)
        if view != self.view:
            self.view = view
            self._draw(view)
            self._log.append(ScreenChanged(view=view))
