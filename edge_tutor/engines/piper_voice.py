"""A Piper voice."""

import json
from importlib.metadata import version
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
from piper import PiperConfig, PiperVoice, SynthesisConfig

from edge_tutor.problem import Problem
from edge_tutor.sound import Clip

_BETWEEN_SENTENCES_S = 0.25
_VOLUME = 0.8  # Piper normalises to full scale, which clips once resampled
_STYLE = (_BETWEEN_SENTENCES_S, _VOLUME)
_FATAL = 4  # a lower level would print each stop as an error


class _Stoppable:
    """A session whose run can be ended from another thread."""

    def __init__(self, session: onnxruntime.InferenceSession) -> None:
        self._session, self._options = session, onnxruntime.RunOptions()
        self._options.log_severity_level = _FATAL

    def run(self, outputs: None, inputs: dict[str, Any]) -> Any:
        return self._session.run(outputs, inputs, self._options)

    def brake(self, is_on: bool) -> None:
        self._options.terminate = is_on


class Piper:
    def __init__(self, path: Path, threads: int, speed: float = 1.0, identity: str = "") -> None:
        # `PiperVoice.load` would take every core and spin on them between calls.
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads
        options.add_session_config_entry("session.force_spinning_stop", "1")
        try:
            config = PiperConfig.from_dict(json.loads(Path(f"{path}.json").read_bytes()))
            session = onnxruntime.InferenceSession(path, options, providers=["CPUExecutionProvider"])
        except Exception as error:  # onnxruntime's errors share no narrower base
            raise Problem(f"{path} is not a Piper voice ({error}). Choose another, or delete it.") from None
        stoppable = _Stoppable(session)
        self.brake = stoppable.brake
        self.identity = f"{identity or path}, piper-tts {version('piper-tts')}, speed {speed}, {_STYLE}"
        self._voice = PiperVoice(session=stoppable, config=config)
        self._style = SynthesisConfig(length_scale=config.length_scale / speed, volume=_VOLUME)

    def speak(self, text: str) -> Clip:
        rate = self._voice.config.sample_rate
        pause = np.zeros(int(_BETWEEN_SENTENCES_S * rate), np.float32)
        parts = [pause[:0]]
        for sentence in self._voice.synthesize(text, self._style):
            parts += [Clip(sentence.audio_float_array, rate).trimmed().samples, pause]
        return Clip(np.concatenate(parts), rate).trimmed()
