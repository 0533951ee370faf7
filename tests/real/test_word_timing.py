import shutil

import numpy as np
import onnx
import pytest
from piper.patch_voice_with_alignment import add_alignment_output

from edge_tutor.config.settings import Settings
from edge_tutor.models.model_store import ModelStore
from edge_tutor.models.voice_loading import load_voice
from edge_tutor.problem import Problem
from edge_tutor.tts.alignment import timed_as_written
from edge_tutor.tts.speakable import speakable

pytestmark = pytest.mark.real


def test_each_written_word_begins_where_the_voice_begins_it():
    text = "Put 127 in the box. At 3:30. Go!"
    spoken = speakable(text)
    line = timed_as_written(load_voice(Settings.load()).speak(spoken, 0.9), spoken.split(), text.split())
    lengths = dict(zip(text.split(), np.diff((0, *line.word_ends_s)), strict=True))
    assert line.word_ends_s[-1] == line.seconds and lengths["127"] > 1
    assert 0.03 < lengths["in"] < 0.4 and 0.03 < lengths["the"] < 0.4  # espeak makes one word of these
    for word in ("box.", "3:30."):  # each has a pause after it
        start = int(line.word_ends_s[text.split().index(word)] * line.rate)
        before, after = np.split(line.samples[start - line.rate // 5 : start + line.rate // 5], 2)
        assert after.std() > 0.01 and after.std() > 3 * before.std()


@pytest.fixture
def own_voice(tmp_path):
    """Settings that name a teacher's file, and an empty store."""
    given = ModelStore(Settings.load()).for_role("voice").path
    for suffix in ("", ".json"):
        shutil.copyfile(f"{given}{suffix}", tmp_path / f"own.onnx{suffix}")
    return Settings.load().model_copy(
        update={"voice": str(tmp_path / "own.onnx"), "models": tmp_path / "models"}
    )


def is_timed(settings):
    return load_voice(settings).pronounce("m", {}) is not None


def test_a_voice_is_edited_once_and_only_its_latest_copy_is_kept(own_voice, tmp_path, monkeypatch):
    assert is_timed(own_voice)
    add_alignment_output(model := onnx.load(own_voice.voice))  # as Piper's own tool would
    onnx.save(model, own_voice.voice)
    assert is_timed(own_voice) and len(list(tmp_path.glob("models/*/voice.onnx"))) == 1
    monkeypatch.setattr(onnx, "load", pytest.fail)
    assert is_timed(own_voice)


def test_a_voice_does_without_a_store_or_a_sound_copy(own_voice, tmp_path):
    (tmp_path / "models").write_text("in the way")
    assert is_timed(own_voice)
    (tmp_path / "models").unlink()
    load_voice(own_voice)
    next(tmp_path.glob("models/*/voice.onnx")).write_text("damaged")
    assert is_timed(own_voice)


def test_a_file_that_is_no_voice_is_named(own_voice, tmp_path):
    (tmp_path / "own.onnx").write_text("not a voice")
    with pytest.raises(Problem, match=r"own\.onnx is not a Piper voice"):
        load_voice(own_voice)
