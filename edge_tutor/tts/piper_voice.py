"""A Piper voice."""

import json
from collections.abc import Mapping
from dataclasses import replace
from importlib.metadata import version
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
from piper import PiperConfig, PiperVoice, SynthesisConfig

from edge_tutor.audio.samples import Clip
from edge_tutor.problem import Problem
from edge_tutor.tts.interface import Hold, Pronounced
from edge_tutor.tts.piper_timing import LEAST_FRAMES, with_timing

_BETWEEN_SENTENCES_S = 0.25
_VOLUME = 0.8  # Piper normalises to full scale, which clips once resampled
_STYLE = (_BETWEEN_SENTENCES_S, _VOLUME)
_FATAL = 4  # a lower level would print each stop as an error


class _Stoppable:
    """A session whose run can be ended from another thread."""

    def __init__(self, session: onnxruntime.InferenceSession, is_timed: bool) -> None:
        self._session, self._options = session, onnxruntime.RunOptions()
        self._options.log_severity_level = _FATAL
        self._unheld = {LEAST_FRAMES: np.zeros(1, np.float32)} if is_timed else {}

    def run(self, outputs: None, inputs: dict[str, Any]) -> Any:
        return self._session.run(outputs, self._unheld | inputs, self._options)

    def brake(self, is_on: bool) -> None:
        self._options.terminate = is_on


class Piper:
    def __init__(self, path: Path, threads: int, identity: str = "") -> None:
        # `PiperVoice.load` would take every core and spin on them between calls.
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads
        options.add_session_config_entry("session.force_spinning_stop", "1")
        try:
            config = PiperConfig.from_dict(json.loads(Path(f"{path}.json").read_bytes()))
            timed = with_timing(path.read_bytes())
            session = onnxruntime.InferenceSession(timed or path, options, providers=["CPUExecutionProvider"])
        except Exception as error:  # onnxruntime's errors share no narrower base
            raise Problem(f"{path} is not a Piper voice ({error}). Choose another, or delete it.") from None
        session._model_bytes = None  # or it keeps a second copy of the weights
        self._is_timed = timed is not None
        self._session = stoppable = _Stoppable(session, self._is_timed)
        self.brake = stoppable.brake
        self.identity = f"{identity or path}, piper-tts {version('piper-tts')}, {_STYLE}"
        self._voice = PiperVoice(session=stoppable, config=config)
        self._style = SynthesisConfig(length_scale=config.length_scale, volume=_VOLUME)

    def speak(self, text: str, speed: float = 1) -> Clip:
        style = replace(self._style, length_scale=(self._style.length_scale or 1) / speed)
        rate = self._voice.config.sample_rate
        pause = np.zeros(int(_BETWEEN_SENTENCES_S * rate), np.float32)
        parts = [pause[:0]]
        for sentence in self._voice.synthesize(text, style):
            parts += [Clip(sentence.audio_float_array, rate).trimmed().samples, pause]
        return Clip(np.concatenate(parts), rate).trimmed()

    def phonemes(self, word: str) -> str:
        return "".join(phoneme for sentence in self._voice.phonemize(word) for phoneme in sentence)

    def pronounce(self, phonemes: str, holds: Mapping[int, Hold]) -> Pronounced | None:
        config = self._voice.config
        if not self._is_timed or any(len(config.phoneme_id_map.get(each, ())) != 1 for each in phonemes):
            return None
        # The ids are a start, then a blank before each phoneme, which sounds as its beginning.
        ids = self._voice.phonemes_to_ids(list(phonemes))
        least = np.zeros(len(ids), np.float32)
        for place, hold in holds.items():
            least[1 + 2 * place : 3 + 2 * place] = np.multiply(hold, config.sample_rate // config.hop_length)
        inputs = {
            "input": np.array([ids], np.int64),
            "input_lengths": np.array([len(ids)], np.int64),
            "scales": np.array([0, config.length_scale, 0], np.float32),  # with no noise, nothing varies
            LEAST_FRAMES: least.round(),
        }
        if config.num_speakers > 1:
            inputs["sid"] = np.array([config.default_speaker_id], np.int64)
        sound, *_, frames = self._session.run(None, inputs)
        ends = np.cumsum(frames.ravel()).astype(int) * config.hop_length
        return Pronounced(Clip(sound.ravel(), config.sample_rate), ends[:-1:2].tolist())
