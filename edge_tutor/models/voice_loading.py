"""Loads the tutor's voice from an edited copy, which is made once because editing is slow."""

import shutil
from pathlib import Path

from edge_tutor.config.settings import Settings
from edge_tutor.models.model_store import ModelStore
from edge_tutor.problem import Problem
from edge_tutor.tts.piper_voice import Piper, with_timing


def load_voice(settings: Settings) -> Piper:
    model_store = ModelStore(settings)
    voice = model_store.for_role("voice")

    def write_copy(folder: Path) -> None:
        for older in folder.parent.glob("timed-voice@????????"):
            shutil.rmtree(older)
        if timed := with_timing(voice.path):
            try:
                (folder / "voice.onnx").write_bytes(timed)
            except OSError:
                shutil.rmtree(folder)  # or half a copy would leave the disk full
                raise

    try:
        dated = f"{voice.identity} {voice.path.stat().st_mtime_ns}"  # so that a mended voice is copied anew
        folder = model_store.made("timed-voice", dated, write_copy)
        return Piper(voice.path, settings.threads, voice.identity, folder / "voice.onnx")
    except (Problem, OSError):  # the store is full or read-only, or the copy will not load
        return Piper(voice.path, settings.threads, voice.identity, with_timing(voice.path))
