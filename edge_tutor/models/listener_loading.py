"""Loads the listener, and finds out now whether it can do all that a lesson will ask of it."""

import subprocess
import sys
from pathlib import Path

import numpy as np

from edge_tutor.audio.samples import HEARING_RATE
from edge_tutor.config.settings import Settings
from edge_tutor.english.pronunciation import homophones
from edge_tutor.models.catalogue import catalogue
from edge_tutor.models.model_store import ModelStore
from edge_tutor.problem import Problem
from edge_tutor.stt.interface import SpeechToText

_UNTRAINED = (
    "{} Until then the tutor listens with the whisper-base that is already here, which was not trained on "
    "children: it mishears more, and cannot hear a letter's sound. `edge-tutor models prepare` tries again."
)
_TRY_TO_ALIGN = """
import pathlib, sys, numpy
from edge_tutor.stt.whisper import Whisper
Whisper(pathlib.Path(sys.argv[1]), 1).encode(numpy.zeros(16000, "float32")).word_chances(["a", "cat"])
"""


def load_stt(settings: Settings) -> SpeechToText:
    from edge_tutor.stt.whisper import Whisper

    folder = _listener_folder(settings)
    whisper = Whisper(folder, settings.threads, settings.close_window_s)
    if settings.listener.lower() not in catalogue():
        _check_that_it_aligns(folder, settings)
    whisper.transcribe(np.zeros(HEARING_RATE, np.float32))  # a first call is slow
    homophones("one")  # and so is reading the dictionary
    return whisper


def _listener_folder(settings: Settings) -> Path:
    """An adapter is merged into the publisher's files. Without a network, lessons must still go on."""
    model_store = ModelStore(settings)
    try:
        return model_store.for_role("listener").path
    except Problem as problem:
        entry = catalogue().get(settings.listener.lower())
        plain = entry and model_store.folder_for(
            entry.name, entry.model_copy(update={"adapter": ""}).identity
        )
        if not (entry and entry.adapter and plain and plain.is_dir()):
            raise
        print(_UNTRAINED.format(problem), file=sys.stderr)
        return plain


def _check_that_it_aligns(folder: Path, settings: Settings) -> None:
    """In a process of its own: a distilled model that names its parent's alignment heads crashes."""
    if subprocess.run([sys.executable, "-c", _TRY_TO_ALIGN, folder], capture_output=True).returncode:
        raise settings.problem(
            "listener",
            f"{folder} cannot line words up with sound, which reading aloud needs. Convert it again with its "
            "own alignment_heads in its config.json, or set listener to whisper-base.",
        )
