"""Keeps the screen and the log in agreement."""

from collections.abc import Callable, Collection
from typing import Any

from edge_tutor.log.events import ScreenChanged
from edge_tutor.log.trajectory import Trajectory
from edge_tutor.screen.view import Board, View
from edge_tutor.teaching.choices import as_choices
from edge_tutor.teaching.progress import Progress


class Display:
    def __init__(self, log: Trajectory, view: View, draw: Callable[[View], None]) -> None:
        self._log = log
        self._draw = draw
        self.view = view
        self.board = view.board  # as last drawn; two answers to pick between may be covering its choices
        self._asking: object = None
        self.private_captions: set[str] = set()

    def show(self, board: Board | None = None, **changes: Any) -> None:
        """The phase, the path through the lesson and the talk button follow from the log."""
        progress = Progress.of(self._log)
        self.board = board or self.board
        if (
            asking := (progress.item, progress.twin, progress.variant, progress.on_step, progress.side_step)
        ) != self._asking:
            self._asking, changes["question"] = asking, self.view.question + 1
        changes.setdefault("word_ms", ())  # the page times them from the view's arrival
        is_behind_them = progress.twin or progress.variant.is_extra or not progress.is_open
        view = self.view.but(
            phase=progress.phase,
            done=self.view.total if progress.phase == "finished" else max(0, progress.item + is_behind_them),
            board=self.board.but(choices=as_choices(progress.between)) if progress.between else self.board,
            hold_to_talk=self.view.hold_to_talk or progress.hold_to_talk,
            **changes,
        )
        if view != self.view:
            self.view = view
            self._draw(view)
            is_private = view.caption in self.private_captions
            self._log.append(ScreenChanged(view=view.but(caption="", word_ms=()) if is_private else view))

    def mark_read(self, sentence: str, read: Collection[int]) -> None:
        words = self.board.words
        if len(words) > 1 and [word.text for word in words] == sentence.split():
            marked = (word.but(mark="read") if at in read else word for at, word in enumerate(words))
            self.show(self.board.but(words=tuple(marked)))
