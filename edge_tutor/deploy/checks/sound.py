"""Listens to the microphone and sounds the speaker, opening each as a lesson does."""

import math
from collections.abc import Callable
from functools import partial
from threading import Event
from typing import Literal

import numpy as np

from edge_tutor.audio.samples import AUDIBLE, Samples
from edge_tutor.audio.sound_port import OnBlock, SoundPort
from edge_tutor.config.settings import Settings
from edge_tutor.deploy.checks.finding import Finding

LISTEN_S = 3.0
_STARTING_S = 3.0  # a sound server can be this slow to wake
_WINDOW_S = 0.1
_FLOOR_DB, _MUTED_DB, _QUIET_DB = -120.0, -80.0, 20 * math.log10(AUDIBLE)
_CLIPPED, _MOST_CLIPPED = 0.99, 0.01  # an amplitude; a share of the samples
_CHIME_HZ, _NOTE_S = (523, 659, 784), 0.3

Device = Literal["microphone", "speaker"]


def check_microphone(settings: Settings, seconds: float = LISTEN_S) -> Finding:
    """The sound is measured and then dropped."""
    blocks: list[Samples] = []
    enough, rates = Event(), []

    def connect(rate: int) -> OnBlock:
        def captured(block: Samples) -> None:
            blocks.append(block.mean(axis=1))
            if len(blocks) * len(block) >= seconds * rate:
                enough.set()

        rates.append(rate)
        return captured

    failure = _run(settings, "microphone", connect, enough, seconds)
    return failure or judge_level(np.concatenate(blocks), rates[-1])


def judge_level(samples: Samples, rate: int) -> Finding:
    """By the loudest tenth of a second."""
    windows = np.array_split(samples, max(1, round(len(samples) / (rate * _WINDOW_S))))
    loudest = max((float(window.std()) for window in windows if len(window)), default=0.0)
    return judge_loudness(loudest, float(np.mean(np.abs(samples) > _CLIPPED)))


def judge_loudness(loudest: float, clipped_share: float) -> Finding:
    level = round(20 * math.log10(loudest), 1) if loudest > 10 ** (_FLOOR_DB / 20) else _FLOOR_DB
    shown = f"{level:.0f} dB, where speech is -35 to -10"
    finding = partial(Finding, "microphone", measured={"level_db": level})
    if level < _MUTED_DB:
        remedy = "Unmute it, with its own switch and in the system's sound settings, or choose another there."
        return finding("fault", "It gives only silence.", remedy)
    if level < _QUIET_DB:
        remedy = "Speak during the check. If you did, move it closer or turn it up in the sound settings."
        return finding("warning", f"It heard very little ({shown}).", remedy)
    if clipped_share > _MOST_CLIPPED:
        remedy = "Turn it down in the system's sound settings, or move it further away."
        return finding("warning", f"It is so loud that it distorts ({shown}).", remedy)
    return finding("ok", f"It hears ({shown}).")


def chime(rate: int) -> Samples:
    """Three rising notes, and a rest that lets the last one out of the speaker's buffer."""
    seconds = np.arange(round(_NOTE_S * rate)) / rate
    notes = [0.3 * np.hanning(len(seconds)) * np.sin(2 * np.pi * hertz * seconds) for hertz in _CHIME_HZ]
    return np.concatenate([*notes, np.zeros(len(seconds))]).astype(np.float32)


def check_speaker(settings: Settings) -> Finding:
    ended = Event()

    def connect(rate: int) -> OnBlock:
        left = chime(rate)

        def wanted(block: Samples) -> None:
            nonlocal left
            part, left = left[: len(block)], left[len(block) :]
            block[: len(part)] = part[:, np.newaxis]
            if not len(left):
                ended.set()

        return wanted

    remedy = "If you did not hear them, turn the volume up, or choose another speaker in the sound settings."
    failure = _run(settings, "speaker", connect, ended, _NOTE_S * (len(_CHIME_HZ) + 1))
    return failure or Finding("speaker", "ok", "It played three notes.", remedy)


def _run(
    settings: Settings, device: Device, connect: Callable[[int], OnBlock], done: Event, seconds: float
) -> Finding | None:
    """Returns why sound did not move, if it did not."""
    if settings.audio == "browser":
        remedy = f"Try the {device} in a lesson, or set audio to auto."
        return Finding(device, "warning", "It was not tried, since audio is set to browser.", remedy)
    try:
        import sounddevice
    except OSError:
        return _unopened(settings, device, "PortAudio is not installed", "Install the package libportaudio2.")
    kind: Literal["input", "output"] = "input" if device == "microphone" else "output"
    port = SoundPort(sounddevice, kind, getattr(settings, device), connect)
    try:
        port.open()
    except (sounddevice.PortAudioError, ValueError) as error:
        names = [repr(each["name"]) for each in sounddevice.query_devices() if each[f"max_{kind}_channels"]]
        choice = f" Or set {device} to one of: {', '.join(names)}." if names else ""
        remedy = f"Plug it in, and close any other program that uses it.{choice}"
        return _unopened(settings, device, f"It would not open ({error})", remedy)
    try:
        port.is_lost = not done.wait(seconds + _STARTING_S)
    finally:
        port.close()
    if port.is_lost:
        remedy = "Unplug it and plug it in again, and close any other program that uses it."
        return Finding(device, "fault", "It opened, and then no sound moved.", remedy)
    return None


def _unopened(settings: Settings, device: Device, cause: str, remedy: str) -> Finding:
    if settings.audio == "device" or settings.microphone or settings.speaker:
        return Finding(device, "fault", f"{cause}.", remedy)
    return Finding(device, "warning", f"{cause}, so the browser will listen and speak if it can.", remedy)
