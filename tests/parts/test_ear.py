"""From a stream of sound to turns."""

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from edge_tutor.audio.echo import EchoWatch
from edge_tutor.audio.end_of_turn import Signal, SpeechState, advance, advance_by_button
from edge_tutor.audio.samples import HEARING_RATE
from edge_tutor.audio.turn_detector import TurnDetector
from edge_tutor.understanding.echoed_words import is_echo
from tests.support.fakes import quiet, voiced

MAY_FOLLOW = {
    None: {Signal.BEGAN},
    Signal.BEGAN: {Signal.PAUSED},
    Signal.PAUSED: {Signal.RESUMED, Signal.YIELDED},
    Signal.RESUMED: {Signal.PAUSED},
    Signal.YIELDED: {Signal.RESUMED},
}


@given(st.lists(st.tuples(st.booleans(), st.booleans(), st.integers(1, 30)), max_size=20), st.booleans())
def test_signals_come_in_an_order_that_the_floor_can_follow(runs, by_button):
    turn, last = SpeechState(), None
    for is_voice, other in (run[:2] for run in runs for _ in range(run[2])):
        if by_button:
            turn, signal = advance_by_button(turn, is_voice, is_held=other)
        else:
            turn, signal = advance(turn, is_voice, over_the_tutor=other)
        if signal:
            assert signal in MAY_FOLLOW[last]
            turn, last = turn.waiting_for(0.3) if signal is Signal.PAUSED else turn, signal


def signals(*parts, noise=0.001):
    samples = np.concatenate(parts)
    samples = samples + np.random.default_rng(0).normal(0, noise, len(samples)).astype(np.float32)
    detector = TurnDetector()
    detector.open()
    return detector, [signal for chunk in np.array_split(samples, 37) for signal in detector.feed(chunk)]


def test_a_quick_word_is_a_turn_and_keeps_its_beginning():
    detector, found = signals(quiet(1), voiced(0.15), quiet(0.2))
    speech = detector.utterance().samples
    assert found == [Signal.BEGAN, Signal.PAUSED]
    assert np.abs(speech[: HEARING_RATE // 10]).max() < 0.01 < speech.max()


def test_a_word_that_swells_slowly_is_not_taken_for_the_room():
    swelling = voiced(0.5) * np.linspace(0, 1, HEARING_RATE // 2, dtype=np.float32) ** 3
    assert signals(quiet(0.2), swelling, quiet(0.2))[1] == [Signal.BEGAN, Signal.PAUSED]


def test_a_click_and_steady_noise_are_no_turn():
    assert not signals(quiet(1), voiced(0.04), quiet(1))[1]
    assert not signals(quiet(10), noise=0.1)[1]


def test_a_slow_turn_keeps_every_word_and_its_true_length_but_not_its_pauses():
    detector, _ = signals(quiet(1), *[voiced(0.4), quiet(1.6)] * 25)
    heard = detector.utterance()
    loud = np.abs(heard.samples.reshape(-1, 320)).max(axis=1) > 0.05
    assert loud.sum() == 25 * 20 and len(heard.samples) < 25 * HEARING_RATE
    assert abs(heard.seconds - 48.4) < 0.1 and abs(heard.longest_pause_s - 1.6) < 0.1


def test_trust_takes_unbroken_proof_and_more_after_each_false_alarm():
    def after(watch, *runs):
        for is_voice, frames in runs:
            for _ in range(frames):
                watch = watch.after_frame(is_voice)
        return watch

    assert not after(EchoWatch(), (False, 140), (True, 5), (False, 140)).is_trusted
    trusted = after(EchoWatch(), (False, 150), (True, 50))
    assert trusted.is_trusted
    assert not after(trusted.after_false_alarm(), (False, 290)).is_trusted


def test_an_echo_is_known_however_it_is_spelt():
    assert is_echo("3 or 4?", "Is it three or four?") and is_echo("Four.", "Is it 3 or 4?")
    assert not is_echo("I think it's four", "Is it 3 or 4?") and not is_echo("", "Is it 3 or 4?")
