"""The ways of running Pipecat that compete to be its best. Each builds on the one before."""

from typing import Literal

from pydantic import BaseModel


class SetUp(BaseModel, frozen=True):
    whisper: Literal["greedy", "one pass", "short window"]
    turn_timeout_s: float  # after the voice detector's own wait
    speaks_early: bool  # at the first clause, and without Piper's leading silence


SET_UPS = {
    # Pipecat's own services with their options tuned, and a beam of one.
    "tuned": SetUp(whisper="greedy", turn_timeout_s=0.2, speaks_early=False),
    # All that faster-whisper's options can add to that.
    "one-pass": SetUp(whisper="one pass", turn_timeout_s=0.2, speaks_early=False),
    # The tutor's own short cuts, which Pipecat has no options for, written into its services.
    "rewritten": SetUp(whisper="short window", turn_timeout_s=0, speaks_early=True),
}
