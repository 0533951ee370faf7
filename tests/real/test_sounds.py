# ruff: noqa: RUF001  (the phonetic alphabet)
import numpy as np
import pytest
import soundfile
from typer.testing import CliRunner

from edge_tutor.audio.samples import Clip
from edge_tutor.cli import sounds
from edge_tutor.cli.main import app
from edge_tutor.config.settings import Settings
from edge_tutor.models.voice_loading import load_voice
from edge_tutor.tts.letter_sounds.cutting import SoundCutter
from edge_tutor.tts.speakable import speakable
from tests.support.fakes import voiced

pytestmark = pytest.mark.real

UNLIKE = {"m": "s", "s": "sh", "t": "b", "b": "t", "a": "i"}
_loaded = {}


@pytest.fixture
def voice():
    if not _loaded:
        voice = load_voice(Settings.load().model_copy(update={"voice": "ljspeech", "threads": 1}))
        _loaded.update(voice=voice, cutter=SoundCutter(voice))
    return _loaded["voice"]


@pytest.fixture
def cutter(voice):
    return _loaded["cutter"]


@pytest.mark.parametrize("sound", UNLIKE)
def test_the_check_passes_a_sound_but_not_its_letter_or_silence_or_another(voice, cutter, sound):
    take = cutter.best(sound)
    assert not take.fault
    name = voice.pronounce(voice.phonemes(f"{sound.upper()}."), {}).clip.trimmed()
    silence = Clip(np.zeros_like(take.clip.samples), take.clip.rate)
    for wrong in (name, silence, cutter.best(UNLIKE[sound]).clip):
        assert cutter.check(sound, wrong).fault


def test_a_sound_is_the_same_every_time_even_after_an_abort(voice, cutter):
    before = cutter.best("s").clip.samples
    voice.set_abort(True)
    try:
        with pytest.raises(Exception, match="terminate"):
            cutter.best("s")
    finally:
        voice.set_abort(False)
    assert np.array_equal(cutter.best("s").clip.samples, before)


@pytest.mark.parametrize(
    ("text", "phonemes"),
    [
        ("Letter A is first.", "ˈeɪ"),
        ("This is A.", "ˈeɪ"),
        ("Is it A or B?", "ˈeɪ"),
        ("Find letter S here.", "ˈɛs"),
        ("A cat sat.", "ɐ kˈat"),
    ],
)
def test_letters_are_named_and_the_article_is_not(voice, text, phonemes):
    assert phonemes in voice.phonemes(speakable(text))


def test_the_command_lists_and_saves_each_sound(home, tmp_path, monkeypatch):
    monkeypatch.setattr(sounds, "SOUNDS", ["m", "s", "ng"])
    (home / "sounds").mkdir()
    for name in ("M.wav", "moon.wav"):
        soundfile.write(home / "sounds" / name, voiced(0.5), 16_000)
    done = CliRunner().invoke(app, ["sounds", "--save", str(tmp_path / "out")], catch_exceptions=False)
    _, m, s, ng, *_ = done.stdout.splitlines()
    assert "yours" in m and "the voice" in s and "the end of ring" in ng
    assert str(home / "sounds") in done.stdout and "moon.wav is not used" in done.stderr
    assert all(soundfile.info(tmp_path / "out" / f"{name}.wav").duration > 0.1 for name in sounds.SOUNDS)
