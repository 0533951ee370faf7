"""`SoundDevice` alone, through the real PortAudio, on a private PulseAudio server."""

import asyncio
import subprocess
import time
from contextlib import closing, contextmanager

import numpy as np
import pytest

from edge_tutor.audio.samples import AUDIBLE, HEARING_RATE, Clip, from_pcm16, to_pcm16
from edge_tutor.audio.sound_device import SoundDevice
from edge_tutor.config.settings import Settings
from tests.support.echo_path import babble, decibels
from tests.support.fake_sound_card import in_real_time, pitch, tone, until

pytestmark = pytest.mark.real

RAW = ["--raw", "--format=s16le", f"--rate={HEARING_RATE}", "--channels=1", "--latency-msec=50"]


def opened(warnings):
    import sounddevice

    # PortAudio may have listed its devices before this test's server was there.
    sounddevice._terminate()
    sounddevice._initialize()
    return closing(SoundDevice(Settings(microphone="pulse", speaker="pulse"), warnings.append))


@contextmanager
def recording(sink, path):
    with (
        path.open("wb") as file,
        subprocess.Popen(["parec", f"--device={sink}.monitor", *RAW], stdout=file) as detector,
    ):
        try:
            yield lambda: from_pcm16(path.read_bytes())
        finally:
            detector.terminate()


async def say(sink, samples):
    command = ["pacat", f"--device={sink}", *RAW]
    await asyncio.to_thread(subprocess.run, command, input=to_pcm16(samples), check=True)


async def a_second_more(heard):
    heard.clear()
    await until(lambda: sum(map(len, heard)) > HEARING_RATE)


@in_real_time
async def test_sound_comes_back_by_itself_after_the_server_is_killed(sound_card, tmp_path):
    warnings, heard = [], []

    async def works_both_ways(sound):
        await a_second_more(heard)
        await say("mic", tone(440, 1, HEARING_RATE).samples)
        assert pitch(np.concatenate(heard), HEARING_RATE) == pytest.approx(440, abs=5)
        with recording("spk", tmp_path / "spk") as sounded:
            await until(lambda: len(sounded()) > HEARING_RATE // 2)
            assert np.abs(sounded()).max() < AUDIBLE
            await sound.play(tone(1000, 1))
            assert pitch(sounded(), HEARING_RATE) == pytest.approx(1000, abs=5)

    with opened(warnings) as sound:
        sound.listen(heard.append)
        await works_both_ways(sound)
        assert not warnings

        cut_off = asyncio.create_task(sound.play(tone(300, 2)))
        await asyncio.sleep(0.3)
        sound_card.kill()
        await cut_off
        await until(lambda: len(warnings) == 2)
        started = time.monotonic()
        await sound.play(tone(300, 3))
        assert time.monotonic() - started > 2.99

        await asyncio.to_thread(sound_card.start)
        await works_both_ways(sound)
    assert sorted(text.split()[1] for text in warnings) == ["microphone", "speaker"]


@in_real_time
async def test_the_speaker_looped_into_the_microphone_is_not_heard(sound_card, monkeypatch, tmp_path):
    monkeypatch.setenv("PULSE_SOURCE", "spk.monitor")
    warnings, heard = [], []
    with opened(warnings) as sound, recording("spk", tmp_path / "spk") as captured:
        sound.listen(heard.append)
        await a_second_more(heard)
        await sound.play(Clip(babble(4), HEARING_RATE))
        heard.clear()
        start = len(captured())
        await sound.play(Clip(babble(5, seed=1), HEARING_RATE))
        echo = decibels(captured()[start:])
        # The median, since a busy machine drops blocks, and a little echo follows each.
        left = np.median([decibels(part) for part in np.array_split(np.concatenate(heard), 10)])
        assert echo > -30
        assert echo - left > 20

        await a_second_more(heard)
        child = babble(2, seed=2)
        await say("spk", child)
        assert np.square(np.concatenate(heard)).sum() > 0.5 * np.square(child).sum()
    assert not warnings
