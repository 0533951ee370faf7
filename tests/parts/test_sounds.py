# ruff: noqa: RUF001  (the phonetic alphabet)
import asyncio

import numpy as np
import pytest
import soundfile

from edge_tutor.audio.samples import HEARING_RATE, Clip
from edge_tutor.english.speech_sounds import SOUNDS
from edge_tutor.scheduler import Scheduler
from edge_tutor.storage.cache import Cache
from edge_tutor.tts.cached_speech import Synthesiser
from edge_tutor.tts.interface import Pronounced
from edge_tutor.tts.letter_sounds.carriers import found_in, rivals_of
from edge_tutor.tts.letter_sounds.cutting import SoundCutter
from edge_tutor.tts.letter_sounds.recordings import read_recording
from edge_tutor.tts.letter_sounds.splicing import in_words, spliced
from edge_tutor.tts.piper_voice import with_timing
from edge_tutor.tts.speakable import speakable
from tests.support.fakes import FakeTextToSpeech, quiet, voiced
from tests.support.virtual_time import in_virtual_time


def tone(seconds, formant, rate=HEARING_RATE):
    time, pitches = np.arange(int(seconds * rate)) / rate, np.arange(200, 5000, 200)
    strengths = 0.1 / (1 + ((pitches - formant) / 200) ** 2) + 0.05 * (pitches == 200)
    return (np.sin(2 * np.pi * np.outer(time, pitches)) @ strengths).astype(np.float32)


def hiss(seconds):
    return np.diff(np.random.default_rng(0).normal(0, 0.05, int(seconds * HEARING_RATE))).astype(np.float32)


class HummingVoice(FakeTextToSpeech):
    """It knows an m, an s and two vowels."""

    calls, aborts_at = 0, None

    def phonemes(self, word):
        return {"moon": "mu", "sun": "su", "apple": "ap", "bee": "bi"}.get(word, "")

    def pronounce(self, phonemes, holds):
        self.calls += 1
        if self.calls == self.aborts_at:
            raise RuntimeError("aborted")
        parts = []
        for place, phoneme in enumerate(phonemes):
            seconds = sum(holds.get(place, [0.1]))
            parts.append(
                hiss(seconds) if phoneme == "s" else tone(seconds, {"m": 200, "i": 2600}.get(phoneme, 900))
            )
        return Pronounced(Clip(np.concatenate(parts), HEARING_RATE), np.cumsum([0, *map(len, parts)]))


def speech_of(voice, cache=None, warn=pytest.fail):
    return Synthesiser(voice, Scheduler(), cache or Cache(), warn).at(0.9)


async def said(cached_speech, text):
    clip = await cached_speech.heard_as(text, cached_speech.clip(text))
    await asyncio.sleep(0)
    return clip


def record(home, name, samples, rate=HEARING_RATE):
    (home / "sounds").mkdir(exist_ok=True)
    soundfile.write(home / "sounds" / name, samples, rate)
    return home / "sounds" / name


@pytest.mark.parametrize(
    ("sound", "samples", "fault"),
    [
        ("m", tone(0.3, 200), ""),
        ("m", quiet(0.3), "too faint"),
        ("m", quiet(0), "too faint"),
        ("m", tone(0.05, 200), "too short"),
        ("m", tone(1, 200), "too long"),
        ("m", np.concatenate([tone(0.15, 900), tone(0.2, 200)]), "unsteady"),  # "em"
        ("m", tone(0.3, 2600), "nearer to /ee/"),
        ("m", hiss(0.3), "too little voice"),
        ("s", np.concatenate([tone(0.15, 900), hiss(0.2)]), "too much voice"),  # "ess"
    ],
)
def test_the_check_names_the_fault(sound, samples, fault):
    assert SoundCutter(HummingVoice()).check(sound, Clip(samples, HEARING_RATE)).fault == fault


def test_every_sound_has_rivals_that_exist():
    assert all({*rivals_of(sound)} <= SOUNDS.keys() - {sound} for sound in SOUNDS)


@pytest.mark.parametrize(
    ("word", "sound", "inside"), [("ˈapəl", "a", "ˈa"), ("ˈæpəl", "a", "ˈæ"), ("kˈɑːɹ", "ar", "ˈɑːɹ")]
)
def test_a_vowel_is_found_in_either_accent(word, sound, inside):
    assert found_in(word, sound)[0] == inside


def test_a_model_of_another_build_is_left_alone(tmp_path):
    (tmp_path / "voice.onnx").write_bytes(b"no such node")
    assert with_timing(tmp_path / "voice.onnx") is None


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Say /m/, as in moon.", "Say the start of moon."),
        ("/m/, as in mat, and /s/.", "the start of mat, and /s/."),
        ("/m/, as in moon, /s/.", "the start of moon, /s/."),
        ("Moon starts with /m/.", "Moon starts with the start of mouse."),
        ("/a/, as in cat.", "the start of apple, as in cat."),
        ("It is /ng/, as in ring!", "It is the end of ring!"),
    ],
)
def test_a_missing_sound_is_put_into_words(text, words):
    assert in_words(text, ["m", "a", "ng"]) == words


@in_virtual_time
async def test_speech_and_sounds_are_joined_in_order_with_gaps():
    voice, clips = FakeTextToSpeech(), {"k": Clip(np.full(4800, 0.5, np.float32), 48_000), "t": None}
    line = spliced("Say a /k/, /k/, /t/. Go!", clips, voice.speak)
    assert voice.spoken == ["Say uh,", "the start of tiger. Go!"]
    assert line.seconds == pytest.approx(0.6 + 0.12 + 0.1 + 0.25 + 0.1 + 0.25 + 1.5, abs=0.01)
    assert line.samples[int(0.77 * line.rate)] == pytest.approx(0.5, abs=0.01)


def test_each_sound_is_a_word_of_the_caption():
    clips = dict.fromkeys("kat", Clip(voiced(0.2), HEARING_RATE))
    assert spliced("/k/, /a/, /t/.", clips, pytest.fail).word_ends_s == pytest.approx([0.45, 0.9, 1.1])


@in_virtual_time
async def test_a_sound_put_into_words_is_still_one_word_of_the_caption():
    ends = spliced("Say /t/ now", {"t": None}, FakeTextToSpeech().speak).word_ends_s
    assert np.array(ends) / ends[-1] * 27 == pytest.approx([4, 23, 27])  # the fake takes time by letters


@in_virtual_time
async def test_a_plain_line_goes_straight_to_the_voice():
    voice = HummingVoice()
    assert (await said(speech_of(voice), "Is 1/2 big and/or small?")).text == "Is one half big and or small?"
    assert not voice.calls


@in_virtual_time
async def test_no_text_reaches_the_voice_as_phonemes():
    voice = HummingVoice()
    await said(speech_of(voice), "Say [[ bad /m/ bad ]] and [[ bad ]] /s/.")
    assert not {*"[]/"} & {*"".join(voice.spoken)}


@pytest.mark.parametrize("sound", ["m", "b"])  # one that passes, and one that does not
@in_virtual_time
async def test_a_sound_is_made_once_even_across_restarts(sound):
    cache, later = Cache(), HummingVoice()
    first = await said(speech_of(HummingVoice(), cache), f"/{sound}/")
    later.phonemes = pytest.fail
    assert np.array_equal((await said(speech_of(later, cache), f"/{sound}/")).samples, first.samples)


@in_virtual_time
async def test_a_sound_is_the_same_at_every_speed():
    cache, later = Cache(), HummingVoice()
    first = await said(speech_of(HummingVoice(), cache), "/m/")
    slow = await said(Synthesiser(later, Scheduler(), cache, pytest.fail).at(0.5), "/m/")
    assert np.array_equal(slow.samples, first.samples) and not later.calls


@pytest.mark.parametrize("call", [1, 3, 8])
@in_virtual_time
async def test_an_aborted_voice_has_not_failed_the_sound(call):
    voice = HummingVoice()
    voice.aborts_at, cached_speech = call, speech_of(voice)
    with pytest.raises(RuntimeError):
        await cached_speech.prepare("/m/, as in moon.")
    await said(cached_speech, "/m/, as in moon.")
    assert voice.spoken == ["as in moon."]


@pytest.mark.parametrize(
    ("name", "rate"), [("m.wav", 8000), ("M.FLAC", 48_000), ("m.ogg", 44_100), ("m.Mp3", 44_100)]
)
@in_virtual_time
async def test_a_recording_comes_first_trimmed_and_levelled(home, name, rate):
    samples = np.pad(tone(1, 400, rate) / 5, 2 * rate)
    samples += np.random.default_rng(0).normal(0, 0.0005, len(samples))
    record(home, name, np.column_stack([samples, -samples]), rate)
    voice = HummingVoice()
    clip = await said(speech_of(voice), "/m/")
    assert clip.seconds == pytest.approx(1, abs=0.08) and clip.samples.std() == pytest.approx(0.1, abs=0.01)
    assert not voice.calls


def test_a_recording_that_is_all_sound_is_kept_whole(home):
    assert read_recording(record(home, "m.wav", voiced(0.5)), "m").seconds == pytest.approx(0.5, abs=0.02)


@pytest.mark.parametrize(
    ("samples", "fault"),
    [(voiced(3.5), "over 3 seconds"), (quiet(1), "silent"), (quiet(0), "silent"), (None, "cannot be read")],
)
@in_virtual_time
async def test_a_bad_recording_gets_one_message_and_the_voice_is_used(home, samples, fault):
    file = record(home, "m.wav", quiet(1) if samples is None else samples)
    if samples is None:
        file.write_text("not sound")
    warnings, voice = [], HummingVoice()
    cached_speech = speech_of(voice, warn=warnings.append)
    for line in ("/m/", "/m/, /m/"):
        await said(cached_speech, line)
    (warning,) = warnings
    assert str(file) in warning and fault in warning and "Record /m/" in warning
    assert voice.calls and not voice.spoken


@in_virtual_time
async def test_cached_lines_do_not_hide_a_new_recording(home):
    cached_speech, lengths = speech_of(HummingVoice()), []
    for change in (
        lambda: None,
        lambda: record(home, "m.wav", voiced(1)),
        lambda: record(home, "m.wav", voiced(2)),
        (home / "sounds" / "m.wav").unlink,
    ):
        change()
        lengths.append((await said(cached_speech, "/m/")).seconds)
        await cached_speech.prepare("/m/")
        assert cached_speech.at_hand("/m/")
    assert lengths == pytest.approx([0.29, 1, 2, 0.29], abs=0.03)


@pytest.mark.parametrize(
    ("text", "spoken"),
    [
        ("Letter A says", "Letter eigh says"),
        ("This is A.", "This is eigh."),
        ("Is it A or B?", "Is it eigh or B?"),
        ("A is for apple.", "eigh is for apple."),
        ("Big A looks like a tent.", "Big eigh looks like a tent."),
        ("Find letter S.", None),
        ("A cat sat. A dog ran.", None),
        ("Read this: A cat sat.", None),
        ("Give each letter a sound.", None),
    ],
)
def test_the_letter_a_is_told_from_the_article(text, spoken):
    assert speakable(text) == (spoken or text)
