"""Which tablets are paired. Each holds a secret, of which only the hash is kept here."""

import hashlib
import secrets
import time
from itertools import count
from pathlib import Path
from typing import NamedTuple

from edge_tutor.problem import Problem
from edge_tutor.storage.tablet_store import Tablet, TabletStore

MAX_TABLETS = 40
INVITATION_LASTS_S = 600


class Invitation(NamedTuple):
    code: str
    name: str
    made_at: float

    @property
    def seconds_left(self) -> float:
        return max(0, INVITATION_LASTS_S - abs(time.time() - self.made_at))

    def is_opened_by(self, code: str) -> bool:
        return self.seconds_left > 0 and secrets.compare_digest(_hashed(code), _hashed(self.code))


class Accepted(NamedTuple):
    secret: str
    replaced: list[str]  # the ids of the tablets whose earlier secrets no longer work


class _Used(NamedTuple):
    """Kept so that a browser which never got its secret, as after a double tap, can ask again."""

    invitation: Invitation
    browser_hash: str
    secret: str


class Pairing(TabletStore):
    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self._invitation: Invitation | None = None
        self._used: list[_Used] = []

    @property
    def invitation(self) -> Invitation | None:
        made = self._invitation
        return made if made and made.seconds_left else None

    def named(self, name: str) -> list[Tablet]:
        return [tablet for tablet in self.tablets.values() if tablet.name.casefold() == name.casefold()]

    def invite(self, name: str) -> None:
        """It pairs one tablet, and takes the place of any earlier invitation."""
        name = name or next(unused for n in count(1) if not self.named(unused := f"Tablet {n}"))
        if len(self.tablets) >= MAX_TABLETS and not self.named(name):
            raise Problem(f"{MAX_TABLETS} tablets are paired, which is the most. Unpair one first.")
        self._invitation = Invitation(secrets.token_urlsafe(16), name, time.time())

    def cancel_invitation(self) -> bool:
        """Returns whether there was one that could still be used."""
        was_open, self._invitation = self.invitation is not None, None
        return was_open

    def is_invited(self, code: str, browser: str) -> bool:
        return bool(self._open_to(code) or self._secret_given(code, browser))

    def accept(self, code: str, browser: str, earlier: Tablet | None) -> Accepted | None:
        """`browser` is a random token that only the one who asks has. `earlier` is its pairing, if any.

        That pairing is replaced, and so is any of the same name: a tablet shows no earlier one once its
        cookies are cleared or the device's address has changed.
        """
        if not (made := self._open_to(code)):
            given = self._secret_given(code, browser)
            return Accepted(given, []) if given else None
        secret = secrets.token_urlsafe()
        tablet = Tablet(
            earlier.id if earlier else secrets.token_hex(16), made.name, time.time(), _hashed(secret)
        )
        replaced = list({each.id for each in (earlier, *self.named(made.name)) if each})
        self._add(tablet, replaced)
        self._invitation = None
        self._used = [each for each in self._used if each.invitation.seconds_left]
        if browser:
            self._used.append(_Used(made, _hashed(browser), secret))
        return Accepted(secret, replaced)

    def holder_of(self, secret: str) -> Tablet | None:
        shown = _hashed(secret)
        return next((tablet for tablet in self.tablets.values() if tablet.secret_hash == shown), None)

    def _open_to(self, code: str) -> Invitation | None:
        return made if (made := self._invitation) and made.is_opened_by(code) else None

    def _secret_given(self, code: str, browser: str) -> str | None:
        for used in self._used:
            if used.browser_hash == _hashed(browser) and used.invitation.is_opened_by(code):
                return used.secret if self.holder_of(used.secret) else None
        return None


def _hashed(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()
