"""Whichever page is open, if one is."""

import asyncio
import sys
import time
from collections import deque
from typing import Any

from edge_tutor.config.settings import home
from edge_tutor.safeguarding.alerts import Alerts
from edge_tutor.screen.view import View

_NOTICES_KEPT = 5
_SEE_THE_NOTICE = "Something could not be saved. Make room on the disk, and open Grown-ups to read more."

Outbox = asyncio.Queue[dict[str, Any] | bytes | None]  # None: another page has taken over


class Screen:
    def __init__(self) -> None:
        self.outbox: Outbox | None = None
        self._unseen_notice = ""
        self.notices: deque[tuple[float, str]] = deque(maxlen=_NOTICES_KEPT)  # for the teacher
        self.alerts = Alerts(home())

    def open(self) -> Outbox:
        outbox = self.outbox = Outbox()
        if self._unseen_notice:
            asyncio.get_running_loop().call_soon(self._show, self._unseen_notice)  # after the greeting
        return outbox

    def dismiss(self) -> None:
        if self.outbox:
            self.outbox.put_nowait(None)
        self.outbox = None

    def send(self, message: dict[str, Any] | bytes) -> None:
        if self.outbox:
            self.outbox.put_nowait(message)

    def draw(self, view: View) -> None:
        self.send({"type": "view", "view": view.model_dump(mode="json")})

    def alert(self, text: str, child: str | None = None, is_private: bool = False) -> None:
        """A notice that stays, across restarts, until an adult has read it."""
        print(_SEE_THE_NOTICE if is_private else text, file=sys.stderr)
        self.alerts.post(text, child)
        self._show(_SEE_THE_NOTICE if is_private else text)

    def notice(self, text: str) -> None:
        if not self.notices or self.notices[0][1] != text:
            self.notices.appendleft((time.time(), text))
        self._show(text)

    def _show(self, text: str) -> None:
        self._unseen_notice = "" if self.outbox else text
        self.send({"type": "notice", "text": text})
