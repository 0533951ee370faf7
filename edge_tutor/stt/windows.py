"""How much sound the encoder is given. Training and listening must agree on it."""

import math

LONGEST_WINDOW_S = 30  # all that Whisper has positions for
_SHORTEST_WINDOW_S = 1.5
_STEP_S = 0.5
_SILENCE_AFTER_S = 0.1


def window_s(speech_s: float) -> float:
    """For a listener that was trained on short windows."""
    needed_s = math.ceil((speech_s + _SILENCE_AFTER_S) / _STEP_S) * _STEP_S
    return min(max(needed_s, _SHORTEST_WINDOW_S), LONGEST_WINDOW_S)
