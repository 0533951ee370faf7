"""The echo canceller, in a simulated room."""

import numpy as np
import pytest

from edge_tutor.audio.dead_microphone import DeadMicrophone
from edge_tutor.audio.echo_canceller import EchoCanceller
from edge_tutor.audio.samples import HEARING_RATE
from tests.support.echo_path import EchoPath, babble, decibels

SECOND = HEARING_RATE
BLOCK = SECOND // 50
TUTOR = babble(8)


def blocks(samples, size=BLOCK):
    return [samples[start : start + size] for start in range(0, len(samples), size)]


def cancelled(played, captured, size=BLOCK):
    canceller, cleaned = EchoCanceller(), []
    for reference, block in zip(blocks(played, size), blocks(captured, size), strict=True):
        canceller.played(reference)
        cleaned.append(canceller.cleaned(block))
    return np.concatenate(cleaned)


def removed_at_the_end(echo, cleaned):
    return decibels(echo[-2 * SECOND :]) - decibels(cleaned[-2 * SECOND :])


def test_the_simulated_echo_is_the_same_in_blocks_as_in_one_piece():
    path = EchoPath(delay_s=0.1, gain=0.5)
    echo = np.concatenate([path(block) for block in blocks(TUTOR[:SECOND])])
    assert np.allclose(echo, EchoPath(delay_s=0.1, gain=0.5)(TUTOR[:SECOND]), atol=1e-5)
    assert np.abs(echo[: SECOND // 10]).max() < 1e-5
    assert decibels(echo) - decibels(TUTOR[: SECOND * 9 // 10]) == pytest.approx(-6, abs=2)


@pytest.mark.parametrize("delay_s", [0.03, 0.12, 0.25])
def test_the_echo_is_removed(delay_s):
    echo = EchoPath(delay_s)(TUTOR)
    assert removed_at_the_end(echo, cancelled(TUTOR, echo)) > 25


@pytest.mark.parametrize("size", [37, 441, 3 * SECOND])
def test_the_size_of_the_pieces_changes_nothing(size):
    echo = EchoPath()(TUTOR)
    assert np.array_equal(cancelled(TUTOR, echo, size), cancelled(TUTOR, echo))


def test_less_than_a_frame_is_kept_for_later():
    canceller = EchoCanceller()
    assert [len(canceller.cleaned(TUTOR[:length])) for length in (0, 100, 100, 120)] == [0, 0, 160, 160]


def test_a_child_who_talks_over_the_tutor_gets_through():
    child = babble(2, seed=1)
    captured = EchoPath(gain=0.5)(TUTOR) + np.pad(child, (len(TUTOR) - len(child), 0))
    assert removed_at_the_end(child, cancelled(TUTOR, captured)) < 6


@pytest.mark.parametrize("loudness", [0.02, 1])
def test_voice_and_noise_keep_their_level_once_the_speaker_is_silent(loudness):
    noise = np.random.default_rng(0).normal(0, 0.02, 3 * SECOND).astype(np.float32)
    room = loudness * (noise + np.pad(babble(2, seed=1), (0, SECOND)))
    played = np.pad(TUTOR, (0, 4 * SECOND))
    cleaned = cancelled(played, EchoPath()(played) + np.pad(room, (len(played) - len(room), 0)))
    for before, after in zip(blocks(room, SECOND), blocks(cleaned[-len(room) :], SECOND), strict=True):
        assert decibels(after) == pytest.approx(decibels(before), abs=0.5)


@pytest.mark.parametrize("side", ["microphone", "speaker"])
def test_it_recovers_when_one_side_loses_sound(side):
    lost = range(50, 70)
    canceller, path, echo, cleaned = EchoCanceller(), EchoPath(0.06), [], []
    for number, block in enumerate(blocks(TUTOR)):
        if side == "speaker" and number in lost:
            echo.append(path(np.zeros_like(block)))
        else:
            canceller.played(block)
            echo.append(path(block))
        if side == "speaker" or number not in lost:
            cleaned.append(canceller.cleaned(echo[-1]))
    assert removed_at_the_end(np.concatenate(echo), np.concatenate(cleaned)) > 25


def test_devices_that_work_in_bursts_of_different_sizes_stay_aligned():
    echo = EchoPath(0.12)(TUTOR)
    canceller, cleaned = EchoCanceller(), []
    for now in range(0, len(TUTOR), BLOCK):
        if now % (3 * BLOCK) == 0:
            canceller.played(TUTOR[now : now + 3 * BLOCK])
        if now % (4 * BLOCK) == 0:
            cleaned.append(canceller.cleaned(echo[max(0, now - 4 * BLOCK) : now]))
    assert removed_at_the_end(echo, np.concatenate(cleaned)) > 25


def test_a_speaker_whose_blocks_come_late_now_and_then_changes_nothing():
    echo = EchoPath()(TUTOR)
    canceller, cleaned, handed = EchoCanceller(), [], 0
    for number, block in enumerate(blocks(echo), 1):
        if number % 30 not in (20, 21):
            canceller.played(TUTOR[handed : number * BLOCK])
            handed = number * BLOCK
        cleaned.append(canceller.cleaned(block))
    assert np.array_equal(np.concatenate(cleaned), cancelled(TUTOR, echo))


def test_the_microphone_does_not_wait_for_a_speaker_that_has_stopped():
    canceller = EchoCanceller()
    canceller.played(TUTOR[:BLOCK])
    lengths = [len(canceller.cleaned(block)) for block in blocks(TUTOR[:SECOND])]
    assert sum(lengths) == SECOND
    assert set(lengths[10:]) == {BLOCK}


def test_a_muted_microphone_is_noticed_through_the_canceller():
    canceller, microphone, deaths = EchoCanceller(), DeadMicrophone(), 0
    for block in np.split(babble(15), 750):
        canceller.played(block)
        deaths += microphone.has_just_died(canceller.cleaned(np.zeros_like(block)))
    assert deaths == 1
