"""Which screen has the tutor, and when another may take it."""

import math

from edge_tutor.scheduler import now
from edge_tutor.screen.view import Phase
from edge_tutor.web.resume_point import THE_DEVICE

_KEPT_FOR_S = 45.0  # after a child's last touch
_TIME_TO_SIGN_IN_S = 30.0


class ScreenLease:
    def __init__(self, place: str = THE_DEVICE, *, is_new: bool = False) -> None:
        self.place = place
        self._made_at = now() if is_new else -math.inf
        self._used_at = -math.inf

    def used(self) -> None:
        self._used_at, self._made_at = now(), -math.inf

    def yields_to(self, place: str, phase: Phase, *, calling_from: str | None, is_next: bool) -> bool:
        if place == self.place:
            return True
        if phase == "grown_up":  # the child who needs one is at that screen
            return place == calling_from
        is_in_use = phase == "lesson" or (phase != "who" and now() - self._used_at < _KEPT_FOR_S)
        return is_next and not is_in_use and now() - self._made_at >= _TIME_TO_SIGN_IN_S
