"""What passes, as JSON, between the tutor's Python environment and Pipecat's."""

from pathlib import Path
from typing import Literal

from pydantic import BaseModel
from set_ups import SetUp

Kind = Literal["answers", "talk"]
KINDS: tuple[Kind, ...] = ("answers", "talk")


class TrialTurn(BaseModel, ser_json_bytes="base64", val_json_bytes="base64"):
    kind: Kind
    pcm16: bytes
    speech_ends_s: float


class TrialRig(BaseModel):
    """What Pipecat shares with the tutor."""

    whisper: Path
    voice: Path
    threads: int
    hearing_rate: int
    audible: float


class Trial(BaseModel):
    rig: TrialRig
    set_up: SetUp
    server_url: str
    warm_up: TrialTurn
    turns: list[TrialTurn]


class Outcome(BaseModel):
    kind: Kind
    latency_ms: int | None  # negative if the child was cut off, none if there was no reply
    heard: str
    replied: str
