"""Synthetic voices, each of which also tells the phonemes that it said."""
# ruff: noqa: RUF001

import json
import random
import re
import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any, Protocol

import numpy as np
import onnxruntime
import soundfile
import soxr
from huggingface_hub import hf_hub_download
from piper import PiperConfig, PiperVoice

from edge_tutor.audio.samples import HEARING_RATE, Clip, Samples
from edge_tutor.english.phonemes import STOPS
from edge_tutor.english.speech_sounds import SOUNDS
from edge_tutor.models.catalogue import catalogue
from edge_tutor.tts.letter_sounds.cutting import SoundCutter
from edge_tutor.tts.piper_voice import Piper, with_timing
from listener.phrases import Phrase
from listener.recording import Recording
from listener.transcripts import sound_spelling

# By how often each is drawn. The Piper voices were trained on recordings in the public domain.
TRAINING_VOICES = {"ljspeech": 19, "john": 15, "norman": 12, "bryce": 12, "slt": 18, "awb": 12, "rms": 12}
HELD_OUT_VOICES = ("kristin", "cori")
_FLITE = ("slt", "awb", "rms")

_IPA_AS_ARPABET = """
aɪ=AY aʊ=AW eɪ=EY oʊ=OW əʊ=OW ɔɪ=OY eə=EH+R ʊə=UH+R tʃ=CH dʒ=JH ɚɹ=ER ɜːɹ=ER n̩=AH+N oː=AO æ=AE a=AE ɑ=AA
ɒ=AA ɔ=AO o=OW ʌ=AH ə=AH ɐ=AH ɛ=EH e=EH ɜ=ER ɚ=ER ɪ=IH ᵻ=IH i=IY ʊ=UH u=UW b=B β=B d=D ð=DH f=F ɡ=G ɣ=G
h=HH x=HH j=Y k=K l=L ɬ=L m=M n=N ŋ=NG p=P ɹ=R r=R s=S ʃ=SH t=T ɾ=T ʔ=T θ=TH v=V w=W z=Z ʒ=ZH
"""
_ARPABET = {
    ipa: tuple(sounds.split("+"))
    for ipa, _, sounds in (pair.partition("=") for pair in _IPA_AS_ARPABET.split())
}
_IPA = re.compile("|".join(sorted(_ARPABET, key=len, reverse=True)))
# How young children say things. The words are still written as they were meant.
_YOUNG_SPEECH = (
    {"ɹ": "w"}, {"ɹ": "w", "θ": "f", "ð": "d"}, {"θ": "f", "ð": "d"}, {"θ": "t", "ð": "d"},
    {"s": "θ", "z": "ð"}, {"ɹ": "w", "l": "w"}, {"θ": "s", "v": "b"},
)  # fmt: skip
_CHANGEABLE = re.compile("[ɹl](?=[ˈˌ]?[aeiouæɑɒɔʌəɐɛɜɚɪᵻʊ])|[θðszv]")
_YOUNG_SHARE = 0.2
_BEFORE_UH = (*"bdfɡhklmnpɹstvwjzʃθ", "dʒ", "tʃ")
_CARRIER = "ðə wˈɜːd ɪz, "  # Piper garbles a word that stands alone, so it is cut from after this


class Voice(Protocol):
    def say(self, phrase: Phrase, chance: random.Random) -> Recording: ...

    def lone_sounds(self, chance: random.Random) -> Iterator[Recording]:
        """Each sound of English by itself, and each consonant before "uh", as children say them."""


@cache
def voice(name: str) -> Voice:
    return _FliteVoice(name) if name in _FLITE else _PiperVoice(name)


def speaks(name: str, language: str) -> bool:
    return language == "en" or name not in _FLITE


def piper_file(name: str) -> Path:
    entry = catalogue()["john"]
    accent, quality = ("en_GB", "high") if name == "cori" else ("en_US", "medium")
    path = f"en/{accent}/{name}/{quality}/{accent}-{name}-{quality}.onnx"
    hf_hub_download(entry.source, f"{path}.json", revision=entry.revision)
    return Path(hf_hub_download(entry.source, path, revision=entry.revision))


class _PiperVoice:
    def __init__(self, name: str) -> None:
        self._name, self._path = name, (path := piper_file(name))
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        self._session = onnxruntime.InferenceSession(with_timing(path), options)
        self._config = PiperConfig.from_dict(json.loads(Path(f"{path}.json").read_bytes()))
        self._english = self._config.espeak_voice
        self._piper = PiperVoice(session=self._session, config=self._config)

    def say(self, phrase: Phrase, chance: random.Random) -> Recording:
        if phrase.language == "es":
            given = heard = re.sub("a(?![ɪʊ])", "ɑ", self._ipa(phrase, "es-419")).replace("ɾ", "ɹ")
        else:  # an American voice may take British phonemes, and still sounds American
            given, heard = self._ipa(phrase, self._english), self._ipa(phrase, "en-us")
            if not phrase.is_read and chance.random() < _YOUNG_SHARE:
                changes = chance.choice(_YOUNG_SPEECH)
                given, heard = (_CHANGEABLE.sub(lambda m: changes.get(m[0], m[0]), s) for s in (given, heard))
        samples = self.pronounce(given, chance, is_cut=len(phrase.spoken.split()) <= 2)
        said = [sound for each in _IPA.findall(re.sub("[ˈˌ]", "", heard)) for sound in _ARPABET[each]]
        return Recording(samples, phrase.written, tuple(said), self._name)

    def lone_sounds(self, chance: random.Random) -> Iterator[Recording]:
        cutter = SoundCutter(Piper(self._path, 1, timed=with_timing(self._path)))
        for sound, (phones, *_) in SOUNDS.items():
            if (take := cutter.best(sound)) and not take.fault:
                yield _sound(_for_hearing(take.clip), phones.split(), self._name)
        for ipa in _BEFORE_UH * 2:
            samples = self.pronounce(f"{ipa}ˈʌ.", chance, is_cut=True)
            yield _sound(samples, [*_ARPABET[ipa], "AH"], self._name)

    def _ipa(self, phrase: Phrase, accent: str) -> str:
        self._config.espeak_voice = accent
        return " ".join("".join(sentence) for sentence in self._piper.phonemize(phrase.spoken))

    def pronounce(self, ipa: str, chance: random.Random, *, is_cut: bool) -> Samples:
        carrier = _CARRIER if is_cut else ""
        ids = self._piper.phonemes_to_ids(list(carrier + ipa))
        inputs: dict[str, Any] = {
            "input": np.array([ids], np.int64),
            "input_lengths": np.array([len(ids)], np.int64),
            "scales": np.array([chance.uniform(0.3, 0.7), chance.uniform(1, 1.45), 0.7], np.float32),
            "least_frames": np.zeros(len(ids), np.float32),
        }
        if is_cut:  # a pause at the comma leaves room for the cut
            inputs["least_frames"][2 * len(carrier) - 2 : 2 * len(carrier)] = 6
        sound, *_, frames = self._session.run(None, inputs)
        sound, hop = sound.ravel(), self._config.hop_length
        if is_cut:
            first, last = np.cumsum(frames.ravel()).astype(int)[[2 * len(carrier) - 3, 2 * len(carrier)]]
            quietest = sound[first * hop : last * hop].reshape(-1, hop).std(axis=1).argmin()
            sound = sound[(first + quietest) * hop :]
        return _for_hearing(Clip(sound, self._config.sample_rate))


class _FliteVoice:
    def __init__(self, name: str) -> None:
        self._name = name

    def say(self, phrase: Phrase, chance: random.Random) -> Recording:
        samples, said = self._run(chance.uniform(1.05, 1.55), "-t", phrase.spoken)
        phonemes = tuple({"AX": "AH", "AXR": "ER"}.get(each, each) for each in said if each != "PAU")
        return Recording(samples, phrase.written, phonemes, self._name)

    def lone_sounds(self, chance: random.Random) -> Iterator[Recording]:
        alone = [sound.phones.split() for sound in SOUNDS.values()]
        for phones in (*alone, *([*_ARPABET[ipa], "AH"] for ipa in _BEFORE_UH)):
            is_held = len(phones) == 1 and phones[0] not in STOPS
            slower = chance.uniform(2, 3.5) if is_held else chance.uniform(1, 1.6)
            yield _sound(
                self._run(slower, "-p", f"pau {' '.join(phones).lower()} pau")[0], phones, self._name
            )

    def _run(self, slower: float, *what: str) -> tuple[Samples, list[str]]:
        with tempfile.NamedTemporaryFile(suffix=".wav") as file:
            pace = f"duration_stretch={slower:.2f}"
            command = ["flite", "-voice", self._name, "--setf", pace, "-ps", *what, "-o", file.name]
            said = subprocess.run(command, capture_output=True, text=True, check=True).stdout.upper().split()
            return _for_hearing(Clip(*soundfile.read(file.name, dtype="float32"))), said


def _sound(samples: Samples, phonemes: Sequence[str], speaker: str) -> Recording:
    return Recording(samples, sound_spelling(phonemes), tuple(phonemes), speaker)


def _for_hearing(clip: Clip) -> Samples:
    loud = Clip(clip.samples / np.abs(clip.samples).max() * 0.9, clip.rate).trimmed()
    samples: Samples = soxr.resample(loud.samples, clip.rate, HEARING_RATE)
    return samples
