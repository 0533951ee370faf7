"""A Piper voice."""

import json
from collections.abc import Mapping
from dataclasses import replace
from importlib.metadata import version
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from piper import AudioChunk, PiperConfig, PiperVoice, SynthesisConfig

from edge_tutor.audio.samples import AUDIBLE, Clip
from edge_tutor.problem import Problem
from edge_tutor.tts.alignment import ends_within
from edge_tutor.tts.interface import Hold, Pronounced, SpokenLine

_BETWEEN_SENTENCES_S = 0.25
_VOLUME = 0.8  # Piper normalises to full scale, which clips once resampled
_STYLE = (_BETWEEN_SENTENCES_S, _VOLUME)
_FATAL = 4  # a lower level would print each stop as an error
_LEAST_FRAMES = "least_frames"  # the input that `with_timing` adds: a number for each phoneme id, or for all


class _StoppableSession:
    """An ONNX session whose run can be ended from another thread."""

    def __init__(self, session: onnxruntime.InferenceSession) -> None:
        self._session, self._options = session, onnxruntime.RunOptions()
        self._options.log_severity_level = _FATAL
        self.can_hold = any(each.name == _LEAST_FRAMES for each in session.get_inputs())
        self._unheld = {_LEAST_FRAMES: np.zeros(1, np.float32)} if self.can_hold else {}

    def run(self, outputs: None, inputs: dict[str, Any]) -> Any:
        return self._session.run(outputs, self._unheld | inputs, self._options)

    def set_abort(self, is_on: bool) -> None:
        self._options.terminate = is_on


class Piper:
    """Letter sounds and true word timings need `timed`, which is the model as `with_timing` edits it."""

    def __init__(
        self, path: Path, threads: int, identity: str = "", timed: Path | bytes | None = None
    ) -> None:
        # `PiperVoice.load` would take every core and spin on them between calls.
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads
        options.add_session_config_entry("session.force_spinning_stop", "1")
        try:
            config = PiperConfig.from_dict(json.loads(Path(f"{path}.json").read_bytes()))
            session = onnxruntime.InferenceSession(timed or path, options, providers=["CPUExecutionProvider"])
        except Exception as error:  # onnxruntime's errors share no narrower base
            raise Problem(f"{path} is not a Piper voice ({error}). Choose another, or delete it.") from None
        session._model_bytes = None  # or it keeps a second copy of the weights
        self._session = _StoppableSession(session)
        self.set_abort = self._session.set_abort
        self.identity = f"{identity or path}, piper-tts {version('piper-tts')}, {_STYLE}"
        self._voice = PiperVoice(session=self._session, config=config)
        self._style = SynthesisConfig(length_scale=config.length_scale, volume=_VOLUME)

    def speak(self, text: str, speed: float = 1) -> SpokenLine:
        style = replace(self._style, length_scale=(self._style.length_scale or 1) / speed)
        rate = self._voice.config.sample_rate
        pause = np.zeros(int(_BETWEEN_SENTENCES_S * rate), np.float32)
        parts, phonemes, starts = [pause[:0]], [], []
        for sentence in self._voice.synthesize(text, style, include_alignments=True):
            sound = Clip(sentence.audio_float_array, rate).trimmed().samples
            phonemes += [*sentence.phonemes, " "]
            starts += list(sum(map(len, parts)) + _phoneme_starts(sentence).clip(0, len(sound)))
            parts += [sound, pause]
        samples = np.concatenate(parts[:-1] or parts)
        starts.append(len(samples))
        # The phonemes' own spaces will not do, since espeak joins some words, such as "in the".
        ends = ends_within(phonemes, [f"{self.phonemes(word)} " for word in text.split()])
        return SpokenLine(samples, rate, tuple(int(starts[end]) / rate for end in ends))

    def phonemes(self, word: str) -> str:
        return "".join(phoneme for sentence in self._voice.phonemize(word) for phoneme in sentence)

    def pronounce(self, phonemes: str, holds: Mapping[int, Hold]) -> Pronounced | None:
        config = self._voice.config
        has_one_id_each = all(len(config.phoneme_id_map.get(each, ())) == 1 for each in phonemes)
        if not (self._session.can_hold and has_one_id_each):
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
            _LEAST_FRAMES: least.round(),
        }
        if config.num_speakers > 1:
            inputs["sid"] = np.array([config.default_speaker_id], np.int64)
        sound, *_, frames = self._session.run(None, inputs)
        ends = np.cumsum(frames.ravel()).astype(int) * config.hop_length
        return Pronounced(Clip(sound.ravel(), config.sample_rate), ends[:-1:2].tolist())


def _phoneme_starts(sentence: AudioChunk) -> NDArray[np.int64]:
    """In samples from the first audible one, and then the end. Evenly spread if the model does not tell."""
    sound, lengths = sentence.audio_float_array, sentence.phoneme_id_samples
    if lengths is not None and len(lengths) == 2 * len(sentence.phonemes) + 3:
        # Not `phoneme_alignments`, which gives each blank to the phoneme before it, and so runs late.
        starts = np.cumsum(lengths)[:-1:2]
    else:
        starts = np.linspace(0, len(sound), len(sentence.phonemes) + 1, dtype=np.int64)
    return np.asarray(starts - np.argmax(np.abs(sound) > AUDIBLE))


def with_timing(path: Path) -> bytes | None:
    """The model, edited to report each phoneme's length and to hold one. None if it is built otherwise."""
    import onnx  # slow to import, and needed only once for each voice
    from piper.patch_voice_with_alignment import add_alignment_output

    try:
        graph = (model := onnx.load(path, "protobuf")).graph
        del graph.output[1:]  # Piper's own tool may have added the lengths already
        frames = add_alignment_output(model)
    except Exception:  # loading the file as it is will name any fault
        return None
    place = next(place for place, node in enumerate(graph.node) if frames in node.output)
    unheld = graph.node[place].output[0] = f"unheld {frames}"
    graph.node.insert(place + 1, onnx.helper.make_node("Max", [unheld, _LEAST_FRAMES], [frames]))
    graph.input.append(onnx.helper.make_tensor_value_info(_LEAST_FRAMES, onnx.TensorProto.FLOAT, None))
    return bytes(model.SerializeToString())
