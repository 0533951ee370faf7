"""Whichever page is open, if one is."""

import asyncio
from typing import Any

from edge_tutor.log.view import View

Outbox = asyncio.Queue[dict[str, Any] | bytes | None]  # None: another page has taken over


class Screen:
    def __init__(self) -> None:
        self.outbox: Outbox | None = None

    def send(self, message: dict[str, Any] | bytes) -> None:
        if self.outbox:
            self.outbox.put_nowait(message)

    def draw(self, view: View) -> None:
        self.send({"type": "view", "view": view.model_dump(mode="json")})

    def notice(self, text: str) -> None:
        self.send({"type": "notice", "text": text})
