"""Which browsers have given a PIN. A pass lives in memory, and lapses when it is left unused."""

import secrets
import time
from dataclasses import dataclass, field
from typing import NamedTuple

from starlette.requests import Request
from starlette.responses import Response

LAPSES_AFTER_S = 600
_LEAD_LAPSES_AFTER_S = 300
_COOKIE = "edge_tutor_pass"


class Message(NamedTuple):
    text: str
    is_a_fault: bool = False


@dataclass
class Pass:
    token: str = field(default_factory=secrets.token_urlsafe)
    used_at: float = field(default_factory=lambda: time.time())  # the monotonic clock stops with the lid shut
    lead_at: float | None = None  # when the safeguarding lead gave their PIN, or last used it
    message: Message | None = None  # for the next page

    @property
    def is_the_leads(self) -> bool:
        return self.lead_at is not None and abs(time.time() - self.lead_at) < _LEAD_LAPSES_AFTER_S

    @property
    def has_lapsed(self) -> bool:
        return abs(time.time() - self.used_at) >= LAPSES_AFTER_S


class Passes:
    def __init__(self) -> None:
        self._passes: dict[str, Pass] = {}

    def issue(self, request: Request, response: Response) -> None:
        issued = Pass()
        self._passes = {each.token: each for each in (*self._passes.values(), issued) if not each.has_lapsed}
        response.set_cookie(
            _COOKIE, issued.token, httponly=True, samesite="strict", secure=request.url.is_secure
        )

    def shown_by(self, request: Request) -> Pass | None:
        shown = self._passes.get(request.cookies.get(_COOKIE, ""))
        if not shown or shown.has_lapsed:
            return None
        shown.used_at = time.time()
        return shown

    def withdraw(self, request: Request) -> None:
        self._passes.pop(request.cookies.get(_COOKIE, ""), None)

    def withdraw_all(self) -> None:
        self._passes.clear()
