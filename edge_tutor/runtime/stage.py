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
        self.private_captions: set[str] = set()

    def show(self, **changes: Any) -> None:
        """The phase and the path through the lesson are not set: they follow from the log."""
        progress = Progress.of(self._log)
        done = max(0, progress.item + (progress.twin or not progress.is_open))
        view = self.view.but(phase=progress.phase, done=done, **changes)
        if view != self.view:
            self.view = view
            self._draw(view)
            is_private = view.caption in self.private_captions
            self._log.append(ScreenChanged(view=view.but(caption="") if is_private else view))
