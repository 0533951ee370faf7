"""What the tutor needs of a microphone and a speaker."""

from collections.abc import Callable
from typing import Protocol

from edge_tutor.audio.samples import Clip, Samples


class Audio(Protocol):
    """A microphone and a speaker. It is used from the event loop and calls back on it."""

    def listen(self, hear: Callable[[Samples], None] | None) -> None:
        """Sends the microphone to `hear`, at `HEARING_RATE`, or to nowhere."""

    async def play(self, clip: Clip) -> None:
        """Returns once the clip has sounded. Cancelling it silences the speaker."""
