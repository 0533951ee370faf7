"""A teacher's own recordings of letter sounds: one file for each, named as the sound is."""

from contextlib import suppress
from pathlib import Path

import numpy as np
import soundfile

from edge_tutor.audio.samples import AUDIBLE, Clip
from edge_tutor.audio.wav import as_wav
from edge_tutor.config.settings import home
from edge_tutor.problem import Problem
from edge_tutor.storage.files import write_private
from edge_tutor.tts.letter_sounds.acoustics import levelled
from edge_tutor.tts.letter_sounds.carriers import manner_of

KINDS = (".wav", ".flac", ".ogg", ".mp3")
_LONGEST_S, _LONGEST_FILE_S = 3, 20  # without the quiet around it, and with
_STEP_S = 0.01
_SOUNDING = 0.06  # of the loudest step
_OVER_ROOM_NOISE = 3  # times the quietest steps


class BadRecording(Problem):
    def __init__(self, file: Path, sound: str, fault: str) -> None:
        remedy = f"Record /{sound}/ alone, close to the microphone, and save it there as WAV, or delete it."
        super().__init__(f"{file} {fault}, so it is not used. {remedy}")
        self.fault = fault


def sounds_folder() -> Path:
    return home() / "sounds"


def recordings_in(folder: Path) -> dict[str, Path]:
    """By name in lower case. Of two with one name, the newer."""
    dated = []
    with suppress(OSError):
        for file in folder.iterdir():
            if file.suffix.lower() in KINDS:
                dated.append((file.stat().st_mtime_ns if file.exists() else 0, file))
    return {file.stem.strip().lower(): file for _, file in sorted(dated)}


def save_recording(upload: Path, sound: str) -> None:
    try:
        clip = read_recording(upload, sound)
    except BadRecording as bad:
        raise Problem(f"That recording {bad.fault}. Say /{sound}/ once, close to the microphone.") from None
    write_private(sounds_folder() / f"{sound}.wav", as_wav(clip))


def remove_recordings(sound: str) -> None:
    while file := recordings_in(sounds_folder()).get(sound):
        file.unlink()


def stamp(file: Path) -> str:
    """Changes whenever the file does."""
    try:
        stat = file.stat()
    except OSError:
        return str(file)
    return f"{file} {stat.st_size} {stat.st_mtime_ns} {stat.st_ctime_ns}"


def read_recording(file: Path, sound: str) -> Clip:
    """Trimmed, and as loud as the voice would say it."""
    try:
        with file.open("rb") as stream, soundfile.SoundFile(stream) as opened:
            rate = opened.samplerate
            channels = np.nan_to_num(opened.read(_LONGEST_FILE_S * rate + 1, "float32", always_2d=True))
    except (OSError, soundfile.SoundFileError):
        raise BadRecording(file, sound, "cannot be read as sound") from None
    if len(channels) < 2 * _STEP_S * rate or (spread := channels.std(axis=0)).max() < AUDIBLE / 10:
        raise BadRecording(file, sound, "is silent")
    samples = channels[:, spread.argmax()]  # a mix of channels can cancel out
    clip = _without_room_noise(Clip(samples - samples.mean(), rate))
    if clip.seconds > _LONGEST_S or len(samples) > _LONGEST_FILE_S * rate:
        raise BadRecording(file, sound, f"lasts over {_LONGEST_S} seconds")
    return levelled(clip, manner_of(sound).loudness)


def _without_room_noise(clip: Clip) -> Clip:
    step = max(int(_STEP_S * clip.rate), 1)
    levels = clip.samples[: len(clip.samples) // step * step].reshape(-1, step).std(axis=1)
    room = min(_OVER_ROOM_NOISE * float(np.percentile(levels, 10)), levels.max() / 4)
    sounding = np.flatnonzero(levels >= max(_SOUNDING * levels.max(), room))
    return Clip(clip.samples[max(sounding[0] - 1, 0) * step : (sounding[-1] + 3) * step], clip.rate)
