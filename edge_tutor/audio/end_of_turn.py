"""When speech begins, pauses and ends, as a pure function. Time is counted in frames of audio."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from edge_tutor.audio.samples import FRAME_S

LONGEST_TURN_S = 60
MOST_SPEECH_S = 27  # with long pauses cut short

_VOICE_TO_BEGIN = 4  # 80 ms: longer than a click, shorter than the quickest "two"
_VOICE_TO_INTERRUPT = 5  # a false alarm costs more, but the echo canceller chops up a longer run
_QUIET_TO_LISTEN = 7  # 140 ms: recognition starts here, and is dropped if the child goes on
_AFTER_LETTING_GO = 7  # children let go of the button on their last sound


class Signal(Enum):
    BEGAN = auto()
    PAUSED = auto()  # worth recognising what there is so far
    RESUMED = auto()  # that work is void
    YIELDED = auto()  # the pause is long enough for the tutor to speak


@dataclass(frozen=True)
class SpeechState:
    length: int = 0  # frames since it began; 0 while nobody is speaking
    voiced: int = 0  # frames of voice in a row
    quiet: int = 0  # frames since the last voice
    longest_pause: int = 0  # of those that the child went on from
    paused: bool = False
    endpointing_delay: int | None = None  # the quiet that ends the turn, once it is known what was said
    yielded: bool = False
    let_go: int = 0  # frames since the talk button was released
    is_over_length: bool = False

    def waiting_for(self, seconds: float) -> "SpeechState":
        """A turn that has yielded does so again once the new wait is over."""
        delay = 0 if self.is_over_length else round(seconds / FRAME_S)
        return replace(self, endpointing_delay=delay, yielded=False)


def advance(
    turn: SpeechState, is_voice: bool, *, over_the_tutor: bool = False
) -> tuple[SpeechState, Signal | None]:
    """A yielded turn can still resume: it is over only when the tutor has had its say."""
    voiced = turn.voiced + 1 if is_voice and not turn.is_over_length else 0
    is_speech = voiced >= (_VOICE_TO_INTERRUPT if over_the_tutor else _VOICE_TO_BEGIN)
    if not turn.length:
        return SpeechState(voiced if is_speech else 0, voiced), Signal.BEGAN if is_speech else None
    if not turn.paused:
        turn = replace(turn, length=turn.length + 1, voiced=voiced, quiet=0 if voiced else turn.quiet + 1)
        return (replace(turn, paused=True), Signal.PAUSED) if turn.quiet >= _QUIET_TO_LISTEN else (turn, None)
    turn = replace(turn, length=turn.length + 1, voiced=voiced, quiet=turn.quiet + 1)
    if is_speech:
        longest_pause = max(turn.longest_pause, turn.quiet - voiced)
        return SpeechState(turn.length, voiced, longest_pause=longest_pause), Signal.RESUMED
    has_waited = turn.endpointing_delay is not None and turn.quiet >= turn.endpointing_delay
    if has_waited and not (voiced or turn.yielded):
        return replace(turn, yielded=True), Signal.YIELDED
    return turn, None


def advance_by_button(turn: SpeechState, is_voice: bool, is_held: bool) -> tuple[SpeechState, Signal | None]:
    """With hold-to-talk the button alone begins and ends a turn, whatever the room is doing."""
    is_held = is_held and not turn.is_over_length
    if not turn.length or (turn.paused and is_held):
        signal = Signal.RESUMED if turn.length else Signal.BEGAN
        return (SpeechState(turn.length + 1), signal) if is_held else (turn, None)
    if turn.paused:
        turn = replace(turn, length=turn.length + 1, quiet=turn.quiet + 1)
        is_over = turn.endpointing_delay is not None and not turn.yielded
        return (replace(turn, yielded=True), Signal.YIELDED) if is_over else (turn, None)
    quiet, let_go = 0 if is_voice else turn.quiet + 1, 0 if is_held else turn.let_go + 1
    turn = replace(turn, length=turn.length + 1, quiet=quiet, let_go=let_go)
    return (replace(turn, paused=True), Signal.PAUSED) if turn.let_go >= _AFTER_LETTING_GO else (turn, None)
