"""JSON Lines files that list sounds or sentences, and the sounds that they name."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, TypeVar

import numpy as np
import soundfile
import soxr
from pydantic import BaseModel, ValidationError

from edge_tutor.audio.samples import HEARING_RATE, Samples
from edge_tutor.formats.yaml_file import MAX_FAULTS_SHOWN, explain
from edge_tutor.problem import Problem

MAX_LINES = 10_000
MAX_CHARACTERS = 8_000_000
MAX_CLIP_S = 60
MAX_SAMPLES_A_SECOND = 384_000 * 8  # over all channels

ListingRow = TypeVar("ListingRow", bound=BaseModel)


@dataclass(frozen=True)
class Listed(Generic[ListingRow]):
    row: ListingRow
    path: Path
    line: int

    def problem(self, text: str) -> Problem:
        return Problem(f"{self.path}:{self.line}: {text}")

    def sound(self, name: str) -> Samples:
        """In mono at `HEARING_RATE`. `name` is absolute, or relative to the listing."""
        try:
            with (self.path.parent / name).open("rb") as raw, soundfile.SoundFile(raw) as file:
                if file.samplerate * file.channels > MAX_SAMPLES_A_SECOND:
                    raise self.problem(f"{name} has too many channels for its rate. Save it in mono.")
                channels = file.read(MAX_CLIP_S * file.samplerate + 1, "float32", always_2d=True)
        except (OSError, ValueError) as error:
            cause = getattr(error, "strerror", None) or error
            raise self.problem(f"{name[:200]!r} cannot be opened ({cause}). Check its path.") from None
        except soundfile.SoundFileError:
            raise self.problem(
                f"{name} is damaged or is not sound. Save it as WAV, FLAC, OGG or MP3."
            ) from None
        if len(channels) > MAX_CLIP_S * file.samplerate:
            raise self.problem(f"{name} is over {MAX_CLIP_S} s long. Cut it down to one turn.")
        mono = np.nan_to_num(channels).clip(-1, 1).mean(axis=1)
        samples: Samples = soxr.resample(mono, file.samplerate, HEARING_RATE)
        return samples


def listed_in(path: Path, shape: type[ListingRow], example: str) -> list[Listed[ListingRow]]:
    """Blank lines and unknown keys are passed over. Every other line must be an object of this shape."""
    listed, faults = [], []
    for number, line in _lines(path):
        try:
            row = _with_plain_keys(json.loads(line, parse_constant=int))
            listed.append(Listed(shape.model_validate(row), path, number))
        except ValidationError as error:
            place, text = explain(error.errors()[0])
            if error.errors()[0]["type"] in ("missing", "model_type", "string_type"):
                cause = f"{place[0]!r} is missing or of the wrong kind" if place else "this is no object"
                text = f"{cause}. Write each line as {example}."
            faults.append(f"{path}:{number}: {text}")
        except (ValueError, RecursionError):
            faults.append(f"{path}:{number}: this is not JSON. Write each line as {example}.")
    if faults:
        raise Problem("\n".join(faults[:MAX_FAULTS_SHOWN]))
    return listed


def _lines(path: Path) -> list[tuple[int, str]]:
    try:
        with path.open(encoding="utf-8-sig") as file:
            text = file.read(MAX_CHARACTERS + 1)
    except OSError as error:
        raise Problem(f"{path}: {error.strerror}. Check the path and its permissions.") from None
    except UnicodeError:
        raise Problem(f"{path} is not UTF-8 text. Save it as UTF-8.") from None
    lines = [(number, line.strip()) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
    if len(text) > MAX_CHARACTERS or len(lines) > MAX_LINES:
        raise Problem(f"{path} is over {MAX_LINES:,} lines or {MAX_CHARACTERS:,} characters. Split it.")
    return lines


def _with_plain_keys(value: Any) -> Any:
    return {key.strip().lower(): each for key, each in value.items()} if isinstance(value, dict) else value
