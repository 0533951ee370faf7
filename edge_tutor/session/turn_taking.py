"""Who may speak: one pure function from a state and an event to the next state and its effects."""

from dataclasses import replace
from typing import Any

from edge_tutor.audio.end_of_turn import Signal
from edge_tutor.dialogue.policy import PAUSE, RESUME, Cue, waits_for_verdicts
from edge_tutor.log.events import ChildTapped
from edge_tutor.safeguarding.disclosures import Flag
from edge_tutor.session.taps import is_on_offer
from edge_tutor.session.turn_events import (
    CancelTurn,
    CheckText,
    Command,
    Committed,
    Conditions,
    Decided,
    DeferFlag,
    DelayChosen,
    Effect,
    Failed,
    Finished,
    LetSpeak,
    Listening,
    LogTap,
    Occurrence,
    SetEndpointingDelay,
    ShowFace,
    StartTimer,
    StartTurn,
    StopSpeaking,
    TurnEvent,
    TurnReport,
    TurnState,
    TurnTaking,
    Typed,
)

_NUDGE_AFTER_S = 8.0
_NUDGE_A_THINKER_AFTER_S = 20.0
_AFTER_NOISE_S = 1.0  # a noise puts the nudge off no further than this
_STILL_THE_SAME_TURN_S = 0.8  # into the reply: too soon for the child to be answering it
# So that no room can keep a reply from being heard.
MOST_REOPENINGS = 2
MOST_HOLDS = 2

_CHILD_HAS_THE_TURN = (Listening.SPEAKING, Listening.PAUSED)


def step(state: TurnTaking, event: TurnEvent, conditions: Conditions) -> tuple[TurnTaking, list[Effect]]:
    transition = _Transition(state, conditions)
    if not state.is_stopped or event is Occurrence.VERDICT_SETTLED:
        transition.on(event)
    return transition.state, transition.effects


class _Transition:
    """Builds the result of one step."""

    def __init__(self, state: TurnTaking, conditions: Conditions) -> None:
        self.state, self._conditions, self._phase = state, conditions, conditions.view.phase
        self.effects: list[Effect] = []

    def on(self, event: TurnEvent) -> None:
        match event:
            case Signal.BEGAN | Signal.RESUMED:
                self._child_began(carries_on=event is Signal.RESUMED)
            case Signal.PAUSED:  # the reply is prepared in case they have finished
                self._set(listening=Listening.PAUSED)
                self._cancel_current()
                self._do(Command.CHECK_SPEECH)
                self._start("speech", has_speech=True, may_speak=False)
            case Signal.YIELDED:
                self._child_yielded()
            case ChildTapped():
                self._tapped(event)
            case Typed(text):
                self._close_detector()
                self._cancel_current()
                self._do(CheckText(text))
                self._start("speech", has_speech=True)
            case Occurrence():
                self._occurred(event)
            case _:
                self._turn_reported(event)

    def _occurred(self, event: Occurrence) -> None:
        current = self.state.current
        match event:
            case Occurrence.LESSON_BEGAN:
                self._reply_now("begin")
            case Occurrence.NUDGE_DUE:
                self._reply_now("silence")
            case Occurrence.MICROPHONE_STOPPED:
                self._reply_now("speech")
            case Occurrence.REOPENING_ENDED:
                self._open_detector()
            case Occurrence.VERDICT_SETTLED:
                self._answer_any_flag()
            case Occurrence.ENGINE_IS_SLOW if current:
                if not current.is_committed:  # or the line's echo could have the turn heard all over again
                    self._close_detector()
                    self._child_yielded()
                self._do(Command.SAY_HOLD_ON)
            case Occurrence.PAGE_CLOSED:
                if current and current.is_committed and current.flag and not current.flag.calls:
                    self._do(DeferFlag(current.flag, is_lesson_over=False))  # nobody would hear its reply
                    self._reply_now(PAUSE)
                else:
                    self._tapped(PAUSE)
                self._set(is_away=True)
            case Occurrence.LESSON_STOPPED:
                self._close_detector()
                self._cancel_current()
                self._cancel_held()
                self._set(is_stopped=True)

    # The child

    def _child_began(self, *, carries_on: bool) -> None:
        state, current = self.state, self.state.current
        reopenings = state.reopenings + (state.listening is Listening.ANSWERED) if carries_on else 0
        self._set(listening=Listening.SPEAKING, reopenings=reopenings)
        self._do(Command.STOP_TIMERS, Command.WATCH_MICROPHONE)
        if carries_on:  # any reply was to half a turn, so what it did is void
            self._do(Command.OVERTAKE_SPEECH)
            self._cancel_current(void=True)
        elif self._phase != "lesson":
            self._close_detector()
            return
        elif current and current.is_committed:  # it may be only a cough, so the reply is held
            self._set(current=None, held=replace(current, may_speak=False, times_held=current.times_held + 1))
            self._do(StopSpeaking(current.number))
        else:
            self._cancel_current()
        self._do(ShowFace("hearing"))

    def _child_yielded(self) -> None:
        if self.state.current:
            self._do(LetSpeak(self._update(may_speak=True).number), ShowFace("thinking"))

    def _tapped(self, tap: ChildTapped) -> None:
        current, view = self.state.current, self._conditions.view
        if not is_on_offer(tap, view) or not self._may_cut_in(tap):
            if tap == PAUSE and (self._phase == "lesson" or (current and current.cue == RESUME)):
                self._set(must_pause=True)
            return
        if tap.control != "thing":
            self._set(must_pause=False, is_away=False)
            self._reply_now(tap)  # first, so that it sees what was tapped on
        self._do(LogTap(tap))
        if tap.control == "thing" and self._conditions.has_microphone and view.face == "listening":
            self._wait_for_child()  # they are counting, so the nudge waits

    def _may_cut_in(self, tap: ChildTapped) -> bool:
        turn, board = self.state.current, self._conditions.view.board
        if not turn or tap.control in ("thing", "grown_up"):
            return True
        # An earlier tap may have come with speech whose verdict is not yet in.
        is_too_soon = isinstance(turn.cue, ChildTapped) and not turn.is_committed
        is_double = turn.cue == tap and (turn.board.choices, turn.board.piece) == (board.choices, board.piece)
        may_be_a_safety_reply = turn.flag or (turn.is_committed and not turn.is_decided)
        return not (is_too_soon or is_double or may_be_a_safety_reply)

    # The turns

    def _turn_reported(self, event: TurnReport) -> None:
        held = self.state.held
        if isinstance(event, Decided) and held and held.number == event.turn:
            self._set(held=replace(held, is_decided=True))
            if event.flag:  # its neutral line was talked over, and then the deeper check flagged it
                self._cancel_current()
                self._resume_held()
        if not self.state.current or self.state.current.number != event.turn:
            return
        match event:
            case DelayChosen() if self.state.listening is Listening.PAUSED:
                self._do(StopSpeaking(self._update(may_speak=False).number))
                self._do(SetEndpointingDelay(self._conditions.waits * event.seconds))
            case Decided():
                if self._update(is_decided=True, flag=event.flag).is_committed and event.flag:
                    self._begin_safety_reply()
            case Committed():
                self._committed(self._update(is_committed=True))
            case Finished() if self.state.current.is_committed:
                self._hand_over()
            case Finished():
                self._ignore_sound(was_the_child=event.was_the_child)
            case Failed() if self.state.current.cue == "fault":
                # Another apology, or another try at a flag's reply, could fail at once and for ever.
                self._conditions = self._conditions._replace(owed=None)
                self._cancel_held()
                self._hand_over()
            case Failed():
                self._close_detector()
                self._start("fault")

    def _committed(self, turn: TurnState) -> None:
        self._cancel_held()
        if turn.flag:
            self._begin_safety_reply()
        elif self._phase == "lesson" or (turn.cue == "speech" and self._phase != "finished"):
            self._listen_over_the_tutor()  # "I want to stop..." may go on, too
        else:
            self._close_detector()

    def _begin_safety_reply(self) -> None:
        """No voice can interrupt it."""
        self._do(Command.MARK_FLAGS_ANSWERED)
        self._close_detector()

    def _ignore_sound(self, *, was_the_child: bool) -> None:
        """The turn had nothing to say: it was a noise, or not worth stopping for."""
        held = self.state.held
        self._do(Command.STOP_TIMERS)
        self._do(Command.DISMISS_FALSE_ALARM if held and not was_the_child else Command.DISMISS_SOUND)
        nudge_at = max(self.state.nudge_at, self._conditions.now + _AFTER_NOISE_S)
        self._set(listening=Listening.CLOSED, nudge_at=nudge_at)
        if not held:
            self._hand_over(afresh=False)
            return
        self._resume_held()
        if held.times_held < MOST_HOLDS or self._conditions.by_button:
            self._listen_over_the_tutor()
        self._answer_any_flag()

    def _hand_over(self, *, afresh: bool = True) -> None:
        in_lesson, must_pause = self._phase == "lesson", self.state.must_pause
        self._set(current=None, must_pause=False)
        self._do(ShowFace("listening" if in_lesson else "resting"), Command.RESUME_THINKING)
        if in_lesson and self._conditions.has_microphone:
            self._wait_for_child(afresh=afresh)
        else:
            self._close_detector()
        if in_lesson and must_pause:
            self._reply_now(PAUSE)
        self._answer_any_flag()

    def _answer_any_flag(self) -> None:
        """So that a flag that comes late gets the reply that a timely one would."""
        flag, current = self._conditions.owed, self.state.current
        if not flag:
            return
        answering = current.flag if current and current.is_committed else None
        if self.state.is_stopped or self._phase == "finished":
            self._do(DeferFlag(flag, is_lesson_over=True))
        elif (answering and flag.rank >= answering.rank) or (self._phase == "grown_up" and not flag.calls):
            self._do(Command.MARK_FLAGS_ANSWERED)  # by the graver reply that is under way
        elif not self._a_turn_will_answer(flag):
            if current and current.cue == PAUSE and not current.is_committed:
                self._set(must_pause=True)
            self._reply_now("flag")

    def _a_turn_will_answer(self, flag: Flag) -> bool:
        state, current = self.state, self.state.current
        if any(
            turn and waits_for_verdicts(turn.cue) and not turn.is_decided for turn in (current, state.held)
        ):
            return True
        if current.flag is flag if current else state.listening in _CHILD_HAS_THE_TURN:
            return True
        # On a closed page, only a call for a grown-up is worth making.
        return (state.is_away or bool(current and not current.is_decided)) and not flag.calls

    def _reply_now(self, cue: Cue) -> None:
        """The new turn takes over any speech that has had no reply."""
        current = self.state.current
        has_speech = self._close_detector() or bool(
            current and current.has_speech and not current.is_committed
        )
        self._cancel_current()
        self._cancel_held()
        self._start(cue, has_speech=has_speech and waits_for_verdicts(cue))

    def _start(self, cue: Cue, *, has_speech: bool = False, may_speak: bool = True) -> None:
        turn = TurnState(self.state.turns, cue, self._conditions.board, has_speech, may_speak)
        self._set(current=turn, turns=turn.number + 1)
        self._do(StartTurn(turn))

    def _cancel_current(self, *, void: bool = False) -> None:
        if turn := self.state.current:
            self._set(current=None)
            self._do(CancelTurn(turn.number, turn.board if void and turn.is_committed else None))

    def _cancel_held(self) -> None:
        if turn := self.state.held:
            self._set(held=None)
            self._do(CancelTurn(turn.number))

    def _resume_held(self) -> None:
        self._set(current=self.state.held, held=None)
        self._do(LetSpeak(self._update(may_speak=True).number))

    # The detector

    def _listen_over_the_tutor(self) -> None:
        state, conditions = self.state, self._conditions
        if not (conditions.has_microphone and conditions.can_interrupt):
            self._close_detector()
            return
        self._do(Command.STOP_TIMERS)
        if (
            state.listening is Listening.PAUSED
            and not conditions.by_button
            and state.reopenings < MOST_REOPENINGS
        ):
            self._set(listening=Listening.ANSWERED)
            self._do(StartTimer(Occurrence.REOPENING_ENDED, _STILL_THE_SAME_TURN_S))
        else:
            self._open_detector()

    def _wait_for_child(self, *, afresh: bool = True) -> None:
        """Unless `afresh`, the time that they have already had still counts."""
        now = self._conditions.now
        if afresh:
            wait_s = _NUDGE_A_THINKER_AFTER_S if self._conditions.is_thinking else _NUDGE_AFTER_S
            self._set(nudge_at=now + wait_s * self._conditions.waits)
        if self.state.listening is Listening.CLOSED:
            self._open_detector()
        self._do(StartTimer(Occurrence.NUDGE_DUE, self.state.nudge_at - now))

    def _open_detector(self) -> None:
        self._check_unfinished_speech()
        self._set(listening=Listening.OPEN)
        self._do(Command.OPEN_DETECTOR)

    def _close_detector(self) -> bool:
        """Returns whether that cut the child off."""
        was_speaking = self._check_unfinished_speech()
        self._set(listening=Listening.CLOSED)
        self._do(Command.STOP_TIMERS, Command.CLOSE_DETECTOR)
        return was_speaking

    def _check_unfinished_speech(self) -> bool:
        """Before the detector drops it."""
        if is_needed := self.state.listening is Listening.SPEAKING and self._conditions.view.is_listening:
            self._do(Command.CHECK_SPEECH)
        return is_needed

    def _update(self, **changes: Any) -> TurnState:
        assert self.state.current
        self._set(current=(turn := replace(self.state.current, **changes)))
        return turn

    def _set(self, **changes: Any) -> None:
        self.state = replace(self.state, **changes)

    def _do(self, *effects: Effect) -> None:
        self.effects += effects
