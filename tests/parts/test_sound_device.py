"""The microphone and the speaker, on a mock of PortAudio."""

import asyncio
import sys
import time
from contextlib import closing

import numpy as np
import pytest

from edge_tutor.audio import port_monitor
from edge_tutor.audio.samples import HEARING_RATE, Clip
from edge_tutor.audio.sound_device import NoSoundDevice, SoundDevice
from edge_tutor.config.settings import Settings
from tests.support.echo_path import decibels
from tests.support.fake_sound_card import Device, FakeSoundCard, in_real_time, pitch, tone, until

CHILD_HZ, TUTOR_HZ = 440, 1000


class SoundRig:
    def __init__(self, monkeypatch):
        self._monkeypatch = monkeypatch
        self.warnings, self._heard = [], []

    def open(self, *devices, **names):
        self.card = FakeSoundCard(*devices)
        self._monkeypatch.setitem(sys.modules, "sounddevice", self.card)
        self.sound = SoundDevice(Settings(**names), self.warnings.append)
        return closing(self.sound)

    async def hear(self):
        """Returns the next half second, after the filters have settled."""
        self._heard.clear()
        self.sound.listen(self._heard.append)
        await until(lambda: sum(map(len, self._heard)) > HEARING_RATE * 0.7)
        return np.concatenate(self._heard)[-HEARING_RATE // 2 :]

    async def scans(self, count):
        wanted = self.card.scans + count
        await until(lambda: self.card.scans >= wanted)

    async def works(self, speaker):
        heard = await self.hear()
        assert heard.dtype == np.float32
        assert pitch(heard, HEARING_RATE) == pytest.approx(CHILD_HZ, abs=3)
        assert decibels(heard) == pytest.approx(decibels(tone(CHILD_HZ, 1).samples), abs=1)
        await until(lambda: speaker.blocks and not self.sound._speaker.is_lost)
        speaker.blocks.clear()
        await self.sound.play(tone(TUTOR_HZ, 0.3))
        sounded = Clip(speaker.sounded(), speaker.rate).trimmed()
        assert pitch(sounded.samples, speaker.rate) == pytest.approx(TUTOR_HZ, abs=5)
        assert sounded.seconds == pytest.approx(0.3, abs=0.01)


@pytest.fixture
def room(monkeypatch):
    monkeypatch.setattr(port_monitor, "_RESCAN_EVERY_S", 0.1)
    monkeypatch.setattr(port_monitor, "_RESCAN_AT_LATEST_S", 1.0)
    return SoundRig(monkeypatch)


def speakerphone(name="Speakerphone"):
    return Device(name, 48_000, inputs=2, outputs=2, tone_hz=CHILD_HZ)


def microphone_and_speaker():
    return Device("Clip-on", inputs=1, tone_hz=CHILD_HZ), Device("Box", outputs=2)


@in_real_time
async def test_a_48_khz_stereo_only_speakerphone_works(room):
    device = speakerphone()
    with room.open(device):
        await room.works(device)
    assert all(np.array_equal(block[:, 0], block[:, 1]) for block in device.blocks)
    assert not room.warnings
    assert not room.card.streams


@pytest.mark.parametrize(
    ("microphone", "speaker"),
    [
        ({"rate": 16_000, "inputs": 6}, {"rate": 44_100, "outputs": 2}),
        ({"rate": 8_000, "inputs": 1}, {"rate": 8_000, "outputs": 1}),
        ({"rate": 44_100, "inputs": 2}, {"rate": 96_000, "outputs": 8}),
        ({"rate": 16_000, "claimed_rate": 44_100, "inputs": 1}, {"rate": 11_025, "outputs": 2}),
    ],
)
@in_real_time
async def test_devices_of_any_format_are_chosen_by_name(room, microphone, speaker):
    built_in = Device("Built-in", inputs=2, outputs=2, tone_hz=200)
    box = Device("USB Box", **speaker)
    array = Device("USB Array", tone_hz=CHILD_HZ, **microphone)
    with room.open(built_in, array, box, microphone="array", speaker="box"):
        await room.works(box)
    assert not built_in.blocks


@pytest.mark.parametrize("setting", ["microphone", "speaker"])
@in_real_time
async def test_a_wrong_name_lists_the_devices_and_leaves_nothing_open(room, setting):
    with pytest.raises(NoSoundDevice, match=r"'headset'.*'Speakerphone'"):
        room.open(speakerphone(), **{setting: "headset"})
    assert not room.card.streams


@in_real_time
async def test_the_microphone_is_open_only_while_someone_listens(room):
    with room.open(speakerphone()):
        assert not any(stream.is_input for stream in room.card.streams)
        await room.hear()
        room.sound.listen(None)
        await until(lambda: not any(stream.is_input for stream in room.card.streams))
        await room.hear()
    assert not room.warnings


@in_real_time
async def test_cancelling_silences_the_speaker(room):
    device = speakerphone()
    with room.open(device):
        playing = asyncio.create_task(room.sound.play(tone(TUTOR_HZ, 20)))
        await until(lambda: device.sounded().any())
        playing.cancel()
        await asyncio.wait([playing])
        after = len(device.blocks) + 1  # one may have been half handed over
        await until(lambda: len(device.blocks) > after + 5)
    assert not np.any(device.blocks[after:])


@in_real_time
async def test_a_cancelled_clip_does_not_silence_the_next(room):
    device = speakerphone()
    with room.open(device):
        first = asyncio.create_task(room.sound.play(tone(200, 20)))
        await until(lambda: device.sounded().any())
        first.cancel()
        device.blocks.clear()
        await room.sound.play(tone(TUTOR_HZ, 0.5))
        await room.sound.play(tone(TUTOR_HZ, 0))
    assert pitch(device.sounded(), device.rate) == pytest.approx(TUTOR_HZ, abs=5)


@in_real_time
async def test_a_speakerphone_is_found_again_under_a_new_number_each_time(room):
    device, built_in = speakerphone("Phone: USB Audio (hw:1,0)"), Device("Built-in", inputs=2, outputs=2)
    with room.open(built_in, device, microphone=device.name, speaker=device.name):
        await room.hear()
        for outage in (1, 2):
            room.card.unplug(device)
            await room.scans(3)
            device = speakerphone(f"Phone: USB Audio (hw:{outage + 1},0)")
            room.card.plug(device)
            await room.works(device)
            assert sorted(text.split()[1] for text in room.warnings) == ["microphone", "speaker"]
            assert all("Plug it in" in text for text in room.warnings)
            room.warnings.clear()
    assert not built_in.blocks


@in_real_time
async def test_the_speaker_goes_on_unbroken_without_the_microphone(room, monkeypatch):
    monkeypatch.setattr(port_monitor, "_RESCAN_AT_LATEST_S", 60)
    microphone, speaker = microphone_and_speaker()
    with room.open(microphone, speaker):
        await room.hear()
        playing = asyncio.create_task(room.sound.play(tone(TUTOR_HZ, 30)))
        room.card.unplug(microphone)
        await until(lambda: room.warnings)
        await asyncio.sleep(0.5)
        assert room.card.scans == 0
        playing.cancel()
        await room.scans(2)
        room.card.plug(microphone)
        await room.works(speaker)
    assert [text.split()[1] for text in room.warnings] == ["microphone"]


@in_real_time
async def test_the_microphone_goes_on_without_the_speaker_which_is_found_even_in_noise(room):
    microphone, speaker = microphone_and_speaker()
    with room.open(microphone, speaker):
        await room.hear()
        room.card.unplug(speaker)
        await room.scans(1)
        assert pitch(await room.hear(), HEARING_RATE) == pytest.approx(CHILD_HZ, abs=10)
        speaker = Device("Box", 44_100, outputs=1)
        room.card.plug(speaker)
        await until(lambda: speaker.blocks)
        await room.works(speaker)
    assert [text.split()[1] for text in room.warnings] == ["speaker"]


@pytest.mark.parametrize("goes", ["before the clip", "in mid-clip"])
@in_real_time
async def test_a_clip_without_a_speaker_takes_its_time_and_never_sounds_late(room, goes):
    device, back = speakerphone(), speakerphone()
    with room.open(device):
        await until(lambda: device.blocks)
        if goes == "before the clip":
            room.card.unplug(device)
            await until(lambda: room.warnings)
        started = time.monotonic()
        playing = asyncio.create_task(room.sound.play(tone(TUTOR_HZ, 2)))
        if goes == "in mid-clip":
            await until(lambda: device.sounded().any())
            room.card.unplug(device)
        await asyncio.sleep(0)
        room.card.plug(back)
        await playing
        assert time.monotonic() - started > 1.99
        await until(lambda: len(back.blocks) > 5)
    assert not back.sounded().any()


@in_real_time
async def test_nothing_waits_for_a_dead_stream_that_will_not_close(room):
    device = speakerphone()
    with room.open(device):
        await room.hear()
        room.card.may_close.clear()
        room.card.unplug(device)
        await room.sound.play(tone(TUTOR_HZ, 0.1))
        await until(lambda: room.warnings)
        room.sound.listen(None)
        await room.sound.play(tone(TUTOR_HZ, 0.1))
    room.card.may_close.set()
    await until(lambda: not room.card.streams)


@in_real_time
async def test_it_keeps_trying_when_portaudio_will_not_start(room):
    device = speakerphone()
    with room.open(device):
        await room.hear()
        room.card.fails_to_initialise = True
        room.card.unplug(device)
        await room.scans(3)
        room.card.plug(device)
        room.card.fails_to_initialise = False
        await room.works(device)
    assert len(room.warnings) == 2
