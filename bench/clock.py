"""Checks the benchmark's clock: times turns by it, and from a recording of both sides.

The recording is made on a private PulseAudio server, whose one stereo sink has the child on the left and
the tutor on the right.
"""

import argparse
import asyncio
import os
import statistics
import subprocess
import tempfile
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import IO

import numpy as np
import soundfile

from edge_tutor.audio.samples import AUDIBLE, HEARING_RATE, Clip, Samples, from_pcm16
from edge_tutor.audio.sound_device import SoundDevice
from edge_tutor.audio.virtual_room import VirtualRoom
from edge_tutor.bench.child import Measured, SimulatedChild
from edge_tutor.bench.lessons import sums
from edge_tutor.bench.running import Bench
from edge_tutor.bench.speech import synthesised
from edge_tutor.cli.process import Warner
from edge_tutor.config.settings import Settings
from edge_tutor.linux import keep_freed_memory
from edge_tutor.models.loading import load_engines
from edge_tutor.reports.timing import SPOKEN
from edge_tutor.safety.policy import Policy
from edge_tutor.scheduler import now

_BETWEEN_TURNS = 2 * HEARING_RATE
_MODULES = (
    "native-protocol-unix auth-anonymous=1 auth-cookie-enabled=0 socket={folder}/socket",
    "null-sink sink_name=room channels=2 rate=48000",
    "remap-sink sink_name=child master=room channels=1 master_channel_map=left channel_map=mono remix=no",
    "remap-sink sink_name=tutor master=room channels=1 master_channel_map=right channel_map=mono remix=no",
)
_RECORD = f"parec --device=room.monitor --format=s16le --rate={HEARING_RATE} --channels=2 --latency-msec=20"


class RoomOnACard(VirtualRoom):
    def __init__(self, device: SoundDevice, scratch: Path) -> None:
        super().__init__()
        self._device, self._scratch = device, scratch
        self._player: subprocess.Popen[bytes] | None = None

    def listen(self, hear: Callable[[Samples], None] | None) -> None:
        self._device.listen(hear)

    async def play(self, clip: Clip) -> None:
        self.sounds.put_nowait(now())
        await self._device.play(clip)

    def say(self, samples: Samples) -> float:
        soundfile.write(self._scratch, np.pad(samples, HEARING_RATE // 4), HEARING_RATE)
        self._player = subprocess.Popen(["paplay", "--device=child", "--latency-msec=50", self._scratch])
        return now()


@contextmanager
def running(*command: str, stdout: IO[bytes] | None = None) -> Iterator[None]:
    with subprocess.Popen(command, stdout=stdout) as process:
        try:
            yield
        finally:
            process.terminate()


def latencies_in(recording: Samples) -> list[float]:
    child, tutor = (np.flatnonzero(np.abs(side) > AUDIBLE) for side in recording.reshape(-1, 2).T)
    ends = [*child[:-1][np.diff(child) > _BETWEEN_TURNS], child[-1]]
    return [float(tutor[tutor > end][0] - end) / HEARING_RATE for end in ends]


async def check(turns: int, folder: Path) -> None:
    settings = Settings.load().model_copy(update={"microphone": "pulse", "speaker": "pulse"})
    bench = Bench(settings, Policy.named_in(settings), synthesised(settings), Warner())
    engines = await load_engines(settings)

    async def taken_in(room: VirtualRoom) -> list[Measured]:
        tutor = await bench.tutor(engines)
        async with SimulatedChild(tutor, sums(turns), bench.speech, room=room) as child:
            return [await child.take_a_turn(kind) for kind in SPOKEN * turns]

    with (
        (folder / "both").open("wb") as both,
        closing(SoundDevice(settings, Warner())) as device,
        running(*_RECORD.split(), stdout=both),
    ):
        on_the_card = await taken_in(RoomOnACard(device, folder / "child.wav"))
    clocked = await taken_in(VirtualRoom())
    await engines.close()
    report("The recording", latencies_in(from_pcm16((folder / "both").read_bytes())), on_the_card)
    report("The benchmark's clock", [turn.latency_s for turn in clocked], clocked)


def report(name: str, latencies_s: list[float], turns: list[Measured]) -> None:
    """No two runs take the same time, so each is set against the tutor's own log of the same turns."""
    pairs = zip(latencies_s, turns, strict=True)
    added_ms = [round(1000 * seconds) - turn.marks["first_sound"] for seconds, turn in pairs]
    print(
        f"{name} gives {statistics.median(added_ms):.0f} ms more than the log, at the median of {added_ms}."
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=4, help="of each kind")
    turns = parser.parse_args().turns
    keep_freed_memory()
    with tempfile.TemporaryDirectory() as folder:
        names = {"SERVER": f"unix:{folder}/socket", "SOURCE": "child.monitor", "SINK": "tutor"}
        names |= {"RUNTIME_PATH": folder, "STATE_PATH": folder}
        os.environ |= {f"PULSE_{name}": value for name, value in names.items()}
        modules = [f"--load=module-{each.format(folder=folder)}" for each in _MODULES]
        with running("pulseaudio", "-n", "--exit-idle-time=-1", "--log-level=error", *modules):
            asyncio.run(check(turns, Path(folder)))


if __name__ == "__main__":
    main()
