"""Turn-taking as a pure function. Time is counted in frames of audio."""

from dataclasses import dataclass, replace
from enum import Enum, auto

FRAME_S = 0.02

_VOICE_TO_BEGIN = 4  # 80 ms: longer than a click, shorter than the quickest "two"
_VOICE_TO_RESUME = 3
_QUIET_TO_LISTEN = 7  # 140 ms: recognition starts here, and is dropped if the child goes on
_LONGEST_TURN = 1000  # 20 s


class Signal(Enum):
    BEGAN = auto()
    PAUSED = auto()  # worth recognising what there is so far
    RESUMED = auto()  # that work is void
    YIELDED = auto()  # the pause is long enough for the tutor to speak


@dataclass(frozen=True)
class Turn:
    length: int = 0  # frames since it began; 0 while nobody is speaking
    voiced: int = 0  # frames of voice in a row
    quiet: int = 0  # frames since the last voice
    paused: bool = False
    patience: int | None = None  # the quiet that ends the turn, once it is known what was said
    yielded: bool = False

    @property
    def is_over_length(self) -> bool:
        return self.length >= _LONGEST_TURN

    def waiting_for(self, seconds: float) -> "Turn":
        return replace(self, patience=0 if self.is_over_length else round(seconds / FRAME_S))


def advance(turn: Turn, is_voice: bool) -> tuple[Turn, Signal | None]:
    """A yielded turn can still resume: it is over only when the tutor has begun to speak."""
    voiced = turn.voiced + 1 if is_voice and not turn.is_over_length else 0
    if not turn.length:
        if voiced < _VOICE_TO_BEGIN:
            return Turn(voiced=voiced), None
        return Turn(length=voiced, voiced=voiced), Signal.BEGAN
    length = turn.length + 1
    if not turn.paused:
        quiet = 0 if voiced else turn.quiet + 1
        paused = quiet >= _QUIET_TO_LISTEN
        return Turn(length, voiced, quiet, paused), Signal.PAUSED if paused else None
    if voiced >= _VOICE_TO_RESUME:
        return Turn(length, voiced), Signal.RESUMED
    turn = replace(turn, length=length, voiced=voiced, quiet=turn.quiet + 1)
    if turn.patience is not None and turn.quiet >= turn.patience and not (voiced or turn.yielded):
        return replace(turn, yielded=True), Signal.YIELDED
    return turn, None
