"""The vocabulary of turn-taking: its state, the events that change it, and the effects that it asks for."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from edge_tutor.audio.end_of_turn import Signal
from edge_tutor.dialogue.policy import Cue
from edge_tutor.log.events import ChildTapped
from edge_tutor.safeguarding.disclosures import Flag
from edge_tutor.screen.view import Board, Face, View


class Listening(Enum):
    CLOSED = auto()  # no voice can begin a turn
    OPEN = auto()
    SPEAKING = auto()
    PAUSED = auto()  # all that was said is being recognised
    ANSWERED = auto()  # the reply has begun, but the child may still carry on


@dataclass(frozen=True)
class TurnState:
    number: int
    cue: Cue
    board: Board  # as it was before the turn
    has_speech: bool = False  # a tap may come with speech too, which still needs its verdict
    may_speak: bool = False
    is_decided: bool = False
    is_committed: bool = False
    flag: Flag | None = None  # that it answers, whenever that was raised
    times_held: int = 0


@dataclass(frozen=True)
class TurnTaking:
    current: TurnState | None = None  # whose reply is being prepared or played
    held: TurnState | None = None  # whose reply is stopped until it is known what cut in
    listening: Listening = Listening.CLOSED
    turns: int = 0
    reopenings: int = 0  # of the child's present turn
    nudge_at: float = 0
    must_pause: bool = False  # once the reply is over
    is_away: bool = False  # the page is closed
    is_stopped: bool = False

    def is_running(self, number: int) -> bool:
        return any(turn and turn.number == number for turn in (self.current, self.held))


class Conditions(NamedTuple):
    """What turn-taking reads and does not own, as it is when an event comes."""

    now: float
    view: View
    board: Board
    owed: Flag | None  # the gravest flag that has had no reply
    has_microphone: bool
    can_interrupt: bool  # the microphone does not hear the tutor, or the child has the talk button
    by_button: bool
    waits: float  # times the usual, for a child who needs longer
    is_thinking: bool = False  # they have asked for time, or are in the middle of their working


# Events


class Occurrence(Enum):
    LESSON_BEGAN = auto()
    LESSON_STOPPED = auto()
    PAGE_CLOSED = auto()
    NUDGE_DUE = auto()
    REOPENING_ENDED = auto()
    MICROPHONE_STOPPED = auto()
    ENGINE_IS_SLOW = auto()
    VERDICT_SETTLED = auto()


@dataclass(frozen=True)
class Typed:
    text: str


@dataclass(frozen=True)
class DelayChosen:
    turn: int
    seconds: float


@dataclass(frozen=True)
class Decided:
    turn: int
    flag: Flag | None


@dataclass(frozen=True)
class Committed:
    turn: int


@dataclass(frozen=True)
class Finished:
    turn: int
    was_the_child: bool  # and not a noise or an echo


@dataclass(frozen=True)
class Failed:
    turn: int


TurnReport = DelayChosen | Decided | Committed | Finished | Failed
TurnEvent = Signal | ChildTapped | Typed | Occurrence | TurnReport


# Effects


class Command(Enum):
    OPEN_DETECTOR = auto()
    CLOSE_DETECTOR = auto()
    DISMISS_SOUND = auto()
    DISMISS_FALSE_ALARM = auto()  # the detector then needs more proof before a voice may interrupt
    CHECK_SPEECH = auto()  # gives the safety lane what the detector holds
    OVERTAKE_SPEECH = auto()  # the child went on, so a longer hearing will follow
    WATCH_MICROPHONE = auto()
    STOP_TIMERS = auto()
    SAY_HOLD_ON = auto()
    RESUME_THINKING = auto()
    MARK_FLAGS_ANSWERED = auto()


@dataclass(frozen=True)
class StartTurn:
    turn: TurnState


@dataclass(frozen=True)
class CancelTurn:
    turn: int
    void: Board | None = None  # if what it did is undone: the board to go back to


@dataclass(frozen=True)
class LetSpeak:
    turn: int


@dataclass(frozen=True)
class StopSpeaking:
    """Until `LetSpeak`, when a line that was cut short starts over."""

    turn: int


@dataclass(frozen=True)
class SetEndpointingDelay:
    seconds: float


@dataclass(frozen=True)
class StartTimer:
    event: Occurrence
    seconds: float


@dataclass(frozen=True)
class ShowFace:
    face: Face


@dataclass(frozen=True)
class CheckText:
    text: str


@dataclass(frozen=True)
class LogTap:
    tap: ChildTapped


@dataclass(frozen=True)
class DeferFlag:
    """Its reply is owed again: in this lesson, or after it if it is over."""

    flag: Flag
    is_lesson_over: bool


Effect = (
    Command
    | StartTurn
    | CancelTurn
    | LetSpeak
    | StopSpeaking
    | SetEndpointingDelay
    | StartTimer
    | ShowFace
    | CheckText
    | LogTap
    | DeferFlag
)
