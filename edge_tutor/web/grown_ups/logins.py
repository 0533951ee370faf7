"""Which browsers have given a PIN. A login lives in memory, and lapses when it is left unused."""

import secrets
import time
from dataclasses import dataclass, field
from typing import NamedTuple

from starlette.requests import Request
from starlette.responses import Response

from edge_tutor.safeguarding.lead import LeadAccess

LAPSES_AFTER_S = 600
_LEAD_LAPSES_AFTER_S = 300
_COOKIE = "edge_tutor_pass"


class FlashMessage(NamedTuple):
    text: str
    is_a_fault: bool = False


@dataclass
class Login:
    token: str = field(default_factory=secrets.token_urlsafe)
    used_at: float = field(default_factory=lambda: time.time())  # the monotonic clock stops with the lid shut
    pin_stamp: bytes = b""  # of the PIN that was given. The login is void once that PIN is changed
    unconfirmed_code: str = field(default="", repr=False)  # the teacher's recovery code
    set_up_code: str = field(default="", repr=False)  # so that it is typed once for both PIN and passphrase
    access: LeadAccess | None = None  # to restricted records
    lead_at: float = 0  # when the safeguarding lead gave their passphrase, or last used it
    message: FlashMessage | None = None  # for the next page

    @property
    def is_the_leads(self) -> bool:
        return self.access is not None and abs(time.time() - self.lead_at) < _LEAD_LAPSES_AFTER_S

    def admit_lead(self, access: LeadAccess) -> None:
        self.access, self.lead_at = access, time.time()

    @property
    def has_lapsed(self) -> bool:
        return abs(time.time() - self.used_at) >= LAPSES_AFTER_S


class Logins:
    def __init__(self) -> None:
        self._logins: dict[str, Login] = {}

    def issue(self, request: Request, response: Response, issued: Login) -> None:
        self.withdraw(request)
        self._logins = {each.token: each for each in (*self._logins.values(), issued) if not each.has_lapsed}
        response.set_cookie(
            _COOKIE, issued.token, httponly=True, samesite="strict", secure=request.url.is_secure
        )

    def shown_by(self, request: Request, *, renews: bool) -> Login | None:
        shown = self._logins.get(request.cookies.get(_COOKIE, ""))
        if not shown or shown.has_lapsed:
            return None
        if renews:
            shown.used_at = time.time()
        if not shown.is_the_leads:
            shown.access = None
        return shown

    def withdraw(self, request: Request) -> None:
        self._logins.pop(request.cookies.get(_COOKIE, ""), None)
