"""Turn-taking's rules hold for any order of events. No clock, task or engine takes part."""

import os
import random
from collections import Counter
from dataclasses import dataclass

from edge_tutor.audio.end_of_turn import Signal
from edge_tutor.dialogue.policy import PAUSE, RESUME, waits_for_verdicts
from edge_tutor.log.events import ChildTapped
from edge_tutor.screen.view import Board, View
from edge_tutor.session.turn_events import (
    CancelTurn,
    Command,
    Committed,
    Conditions,
    Decided,
    DeferFlag,
    DelayChosen,
    Failed,
    Finished,
    LetSpeak,
    Occurrence,
    SetEndpointingDelay,
    ShowFace,
    StartTimer,
    StartTurn,
    StopSpeaking,
    TurnTaking,
)
from edge_tutor.session.turn_taking import MOST_HOLDS, MOST_REOPENINGS, step

SEEDS = int(os.environ.get("TURN_TAKING_SEEDS", 1000))
TAPS = [PAUSE, RESUME, *(ChildTapped(control=each) for each in ("help", "repeat", "thing", "grown_up"))]


@dataclass(eq=False)
class AnyFlag:
    calls: bool

    @property
    def rank(self):
        return not self.calls, 0


@dataclass
class RunningTurn:
    cue: object
    needs_delay: bool
    may_speak: bool
    interrupts: bool
    is_decided: bool = False
    is_committed: bool = False
    is_silent: bool = False
    flag: AnyFlag | None = None
    holds: int = 0


class World:
    """Keeps its own account of the effects, and offers only the events that could really come next."""

    def __init__(self, seed):
        self.chance = chance = random.Random(seed)
        self.by_button = chance.random() < 0.2
        self.can_interrupt = self.by_button or chance.random() < 0.8
        self.state, self.turns, self.timers = TurnTaking(), {}, set()
        self.phase, self.face, self.owed = "lesson", "thinking", []
        self.is_open = self.has_unchecked_speech = self.has_delay = self.has_given_up = False
        self.child, self.reopenings, self.seen = "quiet", 0, Counter()
        self.send(Occurrence.LESSON_BEGAN)

    @property
    def view(self):
        return View(phase=self.phase, face=self.face)

    @property
    def gravest(self):
        return min(self.owed, key=lambda flag: flag.rank, default=None)

    def send(self, event):
        given = Conditions(0, self.view, Board(), self.gravest, True, self.can_interrupt, self.by_button, 1)
        result = step(self.state, event, given)
        assert result == step(self.state, event, given)
        self.state, effects = result
        if isinstance(event, Finished | Failed):
            del self.turns[event.turn]
        for effect in effects:
            self.carry_out(effect, event)
        self.check()

    def carry_out(self, effect, event):
        match effect:
            case StartTurn(turn):
                interrupts = bool(self.turns)
                self.turns[turn.number] = RunningTurn(turn.cue, turn.has_speech, turn.may_speak, interrupts)
            case CancelTurn(number, void):
                turn = self.turns.pop(number)
                assert not (turn.flag and turn.is_committed and isinstance(event, Signal))
                assert (void is not None) == (turn.is_committed and event is Signal.RESUMED)
                self.reopenings += void is not None
                self.seen["reopened"] += void is not None
            case LetSpeak(number):
                self.seen["resumed"] += self.turns[number].is_committed
                self.turns[number].may_speak = True
            case StopSpeaking(number):
                turn = self.turns[number]
                assert not turn.flag, "a safety reply is never held"
                turn.may_speak, turn.holds = False, turn.holds + turn.is_committed
                assert turn.holds <= MOST_HOLDS or self.by_button
            case Command.CHECK_SPEECH:
                assert self.child != "quiet"
                self.has_unchecked_speech = False
            case (
                Command.OPEN_DETECTOR
                | Command.CLOSE_DETECTOR
                | Command.DISMISS_SOUND
                | Command.DISMISS_FALSE_ALARM
            ):
                assert not (self.has_unchecked_speech and self.view.is_listening), "speech was dropped"
                self.is_open, self.child = effect is Command.OPEN_DETECTOR, "quiet"
                self.has_unchecked_speech = False
            case SetEndpointingDelay():
                self.has_delay = True
            case StartTimer(due):
                self.timers.add(due)
            case Command.WATCH_MICROPHONE:
                self.timers.add(Occurrence.MICROPHONE_STOPPED)
            case Command.STOP_TIMERS:
                self.timers.clear()
            case ShowFace(face):
                self.face = face
            case Command.MARK_FLAGS_ANSWERED | DeferFlag(is_lesson_over=True):
                self.owed = []
            case DeferFlag(flag):
                self.owed.append(flag)

    def check(self):
        state, speaking = self.state, [turn for turn in self.turns.values() if turn.may_speak]
        assert set(self.turns) == {turn.number for turn in (state.current, state.held) if turn}
        assert len(speaking) <= 1 and sum(turn.is_committed for turn in self.turns.values()) <= 1
        assert not (speaking and self.child == "speaking"), "the tutor talks over the child"
        assert self.reopenings <= MOST_REOPENINGS
        if state.is_stopped:
            assert not (self.turns or self.timers or self.is_open)
        elif not state.current and self.child != "speaking":
            assert not state.held, "nothing would ever resume it"
            assert self.phase != "lesson" or (self.is_open and Occurrence.NUDGE_DUE in self.timers), (
                "dead end"
            )

    def speak(self):
        if self.child == "speaking":
            self.child, self.has_delay = "paused", False
            self.send(Signal.PAUSED)
        elif self.is_open:
            signal = Signal.BEGAN if self.child == "quiet" else Signal.RESUMED
            self.reopenings *= signal is Signal.RESUMED
            self.child, self.has_unchecked_speech = "speaking", True
            self.send(signal)

    def stay_quiet(self):
        if self.child == "speaking":
            self.speak()
        elif self.child == "paused" and self.has_delay:
            self.has_delay = False
            self.send(Signal.YIELDED)

    def advance_a_turn(self):
        if not self.turns:
            return
        number, turn = self.chance.choice(list(self.turns.items()))
        if turn.needs_delay:
            turn.needs_delay = False
            self.send(DelayChosen(number, 0.5))
        elif not turn.is_decided and not (turn.may_speak and self.may_say_a_neutral_line(turn)):
            turn.is_decided, turn.flag = True, self.gravest if waits_for_verdicts(turn.cue) else None
            may_be_a_noise = turn.cue in ("speech", "flag") and not turn.flag
            turn.is_silent = may_be_a_noise and self.chance.random() < 0.5
            self.seen["flagged while held"] += bool(turn.flag and turn.is_committed and not turn.may_speak)
            self.send(Decided(number, turn.flag))
        elif turn.is_silent and not turn.is_committed:
            if turn.may_speak or not turn.interrupts:
                self.send(Finished(number, was_the_child=self.chance.random() < 0.5))
        elif turn.may_speak and not turn.is_committed:
            turn.is_committed, self.phase, self.face = True, self.phase_after(turn), "speaking"
            self.send(Committed(number))
        elif turn.may_speak:
            self.phase = self.phase_after(turn)
            self.send(Finished(number, was_the_child=True))

    def may_say_a_neutral_line(self, turn):
        return turn.cue == "speech" and not turn.is_committed and self.chance.random() < 0.4

    def phase_after(self, turn):
        if turn.flag and turn.flag.calls:
            return "grown_up"
        control = turn.cue.control if isinstance(turn.cue, ChildTapped) else None
        return {"pause": "paused", "resume": "lesson", "grown_up": "lesson"}.get(control, self.phase)

    def fail_a_turn(self):
        for number, turn in list(self.turns.items())[-1:]:
            if turn.may_speak or not turn.is_committed:
                self.has_given_up |= turn.cue == "fault"
                self.send(Failed(number))

    def tap(self):
        self.send(self.chance.choice(TAPS))

    def run_out_a_timer(self):
        if self.timers:
            self.timers.remove(due := self.chance.choice(sorted(self.timers, key=str)))
            self.send(due)

    def end_any_reopening(self):
        if Occurrence.REOPENING_ENDED in self.timers:
            self.timers.remove(Occurrence.REOPENING_ENDED)
            self.send(Occurrence.REOPENING_ENDED)

    def flag(self):
        self.owed.append(AnyFlag(calls=self.chance.random() < 0.1))
        self.send(Occurrence.VERDICT_SETTLED)

    def mishap(self):
        self.send(self.chance.choice([Occurrence.PAGE_CLOSED, Occurrence.ENGINE_IS_SLOW]))

    def live(self, steps):
        """Each world has a mix of its own, so that long runs of a few kinds of event are tried too."""
        often = [
            self.speak,
            self.stay_quiet,
            self.advance_a_turn,
            self.advance_a_turn,
            self.end_any_reopening,
        ]
        rarely = [self.tap, self.run_out_a_timer, self.flag, self.mishap, self.fail_a_turn]
        weights = [self.chance.uniform(1, 6) for _ in often] + [
            self.chance.choice([0, 0.2, 1]) for _ in rarely
        ]
        for happening in self.chance.choices(often + rarely, weights, k=steps):
            happening()
        return self


def test_whatever_happens_no_rule_is_broken_and_the_child_gets_the_turn_back():
    seen = Counter()
    for seed in range(SEEDS):
        world = World(seed).live(seed % 50 * 8)
        for _ in range(40):
            world.stay_quiet()
            world.advance_a_turn()
        assert not world.turns, seed
        assert not world.owed or world.has_given_up or (world.state.is_away and not world.gravest.calls), seed
        seen += world.seen
    assert seen.keys() == {"reopened", "resumed", "flagged while held"}


def test_a_stop_at_any_moment_ends_everything_and_passes_any_flag_on():
    for seed in range(100):
        world = World(seed).live(seed)
        world.send(Occurrence.LESSON_STOPPED)
        world.live(20).flag()
        assert world.state.is_stopped and not world.owed
