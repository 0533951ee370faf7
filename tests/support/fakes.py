"""Engines that follow a script and take a set time."""

import asyncio
import re
from collections import deque
from dataclasses import dataclass, replace
from functools import cache
from itertools import accumulate, zip_longest

import numpy as np
import soxr

from edge_tutor.audio.samples import HEARING_RATE
from edge_tutor.audio.virtual_room import VirtualRoom
from edge_tutor.english.phonemes import PHONEMES
from edge_tutor.safety.classifier import Verdict
from edge_tutor.scheduler import now
from edge_tutor.stt.interface import Transcript
from edge_tutor.stt.whisper_calibration import evidence_of_speech, scores_of
from edge_tutor.tts.interface import SpokenLine
from edge_tutor.understanding.hearing import hear
from tests.support.virtual_time import spend


@cache
def voiced(seconds, pitch=260):
    """A buzz with a voice's pitch and harmonics, which webrtcvad takes for speech."""
    time = np.arange(int(seconds * HEARING_RATE)) / HEARING_RATE
    return sum(0.1 / k * np.sin(2 * np.pi * pitch * k * time) for k in range(1, 12)).astype(np.float32)


def quiet(seconds):
    return np.zeros(int(seconds * HEARING_RATE), np.float32)


class FakeLanguageModel:
    """Carries on each reply in turn from where it was begun. Once they run out it writes nothing."""

    identity, is_tuned, at_once = "fake writer", False, 4

    def __init__(self, *replies, word_s=0.05):
        self.replies, self.word_s = list(replies), word_s
        self.prompts, self.written_at = [], []

    def write(self, messages, begun, max_tokens):
        return (piece for (piece,) in self.write_together([(messages, begun)], max_tokens))

    def write_together(self, prompts, max_tokens):
        for pieces in zip_longest(*[self._pieces(*prompt) for prompt in prompts], fillvalue=""):
            self.written_at.append(spend(self.word_s))
            yield list(pieces)

    def _pieces(self, messages, begun):
        self.prompts.append("\n".join([*(message.text for message in messages), begun]))
        reply = self.reply_to(messages[-1].text if messages else "")
        if isinstance(reply, Exception):
            raise reply
        return re.findall(r"\n| ?[^ \n]+", reply.removeprefix(begun))

    def reply_to(self, situation):
        return self.replies.pop(0) if self.replies else ""


class CuedLanguageModel(FakeLanguageModel):
    """Gives the reply of the first cue that is in the situation, however often it is asked."""

    def __init__(self, by_cue, word_s=0.05):
        super().__init__(word_s=word_s)
        self.by_cue = by_cue

    def reply_to(self, situation):
        replies = next((reply for cue, reply in self.by_cue.items() if cue in situation), "")
        return replies if isinstance(replies, str) else next(replies)


class FakeRemote:
    """`reply` is a text or a fault, or makes one from the situation. A fault may follow some words."""

    identity = "fake remote"

    def __init__(self, reply, first_s=0.1, word_s=1 / 30, dies=None):
        self.reply, self.first_s, self.word_s, self.dies = reply, first_s, word_s, dies
        self.sent = []

    async def stream(self, messages, max_tokens):
        self.sent.append(messages[-1].text)
        await asyncio.sleep(self.first_s)
        reply = self.reply(messages[-1].text) if callable(self.reply) else self.reply
        for piece in re.findall(r"\n| ?[^ \n]+", reply):
            yield piece
            await asyncio.sleep(self.word_s)
        if self.dies:
            raise self.dies


class FakeClassifier:
    identity = "fake classifier"

    def __init__(self, verdicts=None, seconds=0.05, deeper=None, deeper_s=0.2, unsuitable=()):
        self.verdicts, self.seconds = verdicts or {}, seconds
        self.deeper, self.deeper_s, self.unsuitable = deeper, deeper_s, unsuitable
        self.judged_at = []

    def expect(self, asked):
        spend(0.05)

    def judge(self, asked, text):
        self.judged_at.append(spend(self.seconds))
        verdict = self.verdicts.get(text, Verdict("safe"))
        if isinstance(verdict, Exception):
            raise verdict
        return verdict

    def judge_after(self, asked, before, text, alone):
        spend(self.seconds)
        return self.verdicts.get(" | ".join([*before, text]), alone)

    def look_deeper(self, asked, text, first):
        self.judged_at.append(spend(self.deeper_s))
        if isinstance(self.deeper, Exception):
            raise self.deeper
        return replace(self.deeper or first, looked_deeper=True)

    def is_suitable(self, line):
        spend(0.02)
        return line not in self.unsuitable


@dataclass
class FakeRecording:
    """Raw probabilities, as Whisper's decoder would give them."""

    transcript: Transcript
    chances: dict
    sounds: np.ndarray | None = None

    @property
    def is_trained(self):
        return self.sounds is not None

    def chances_of(self, spellings, instead_of):
        """What was transcribed is likely, unless a test says otherwise."""
        written = self.transcript.text[slice(*instead_of)]
        return {spelling: self.chances.get(spelling, 0.9 * (spelling == written)) for spelling in spellings}

    def word_chances(self, words):
        return [
            self.chances.get(word, 0.9 * (word.lower() in self.transcript.text.lower())) for word in words
        ]

    def transcribe(self, samples, earlier=None):
        return self.transcript._replace(state=self)

    @staticmethod
    def score(transcript, expected):
        return scores_of(transcript.state, expected)


def posteriors(said):
    """Phonemes 80 ms apart. "AE/EH" is either, and a full stop is a pause."""
    frames = []
    for each in said.split():
        frame = np.full(1 + len(PHONEMES), 1e-5, np.float32)
        blank = frame.copy()
        blank[0] = 1
        for phoneme in each.split("/") if each != "." else ():
            frame[1 + PHONEMES.index(phoneme)] = 1
        frames += [blank] * 16 if each == "." else [blank, frame, blank, blank]
    return np.array([frame / frame.sum() for frame in frames], np.float32).reshape(-1, 1 + len(PHONEMES))


def recording(text, confidence=0.9, no_speech=0.0, sounds=None, is_finished=None, **chances):
    speech = evidence_of_speech(text, confidence, no_speech)
    return FakeRecording(
        Transcript(text, confidence, speech, None, is_finished), chances, sounds and posteriors(sounds)
    )


def hearing_of(recording, question, speech_s):
    return hear(recording, quiet(speech_s), question, speech_s)


class FakeSpeechToText:
    score = staticmethod(FakeRecording.score)

    def __init__(self):
        self.coming = []

    def transcribe(self, samples, earlier=None):
        spend(0.15)
        next_up = self.coming.pop(0) if self.coming else recording("")
        if isinstance(next_up, Exception):
            raise next_up
        return (recording(next_up) if isinstance(next_up, str) else next_up).transcribe(samples)


class PitchSpeechToText:
    """Hears what is really in the sound: each phrase is a buzz at a pitch of its own."""

    score = staticmethod(FakeRecording.score)

    def __init__(self, *phrases, seconds=0.15):
        self.pitches = {phrase: 150 + 20 * at for at, phrase in enumerate(phrases)}
        assert len(phrases) <= 5, "the tutor's voice is at 260 Hz"
        self.seconds, self.failures = seconds, 0

    def sound_of(self, phrase, seconds=1.5):
        return voiced(seconds, self.pitches[phrase])

    def transcribe(self, samples, earlier=None):
        spend(self.seconds)
        if self.failures:
            self.failures -= 1
            raise RuntimeError("out of memory")
        tenths = samples[: len(samples) // 1600 * 1600].reshape(-1, 1600)
        levels = np.abs(np.fft.rfft(tenths)) / 800
        first_heard = {
            phrase: heard[0]
            for phrase, pitch in self.pitches.items()
            if len(heard := np.flatnonzero(levels[:, pitch // 10] > 0.07)) >= 2
        }
        return recording(" ".join(sorted(first_heard, key=first_heard.get))).transcribe(samples)


@dataclass(frozen=True)
class LabelledClip(SpokenLine):
    text: str


class FakeTextToSpeech:
    identity, broken = "fake voice", False
    haste = 1  # for tests in which nobody listens

    def __init__(self):
        self.spoken, self.speeds = [], []

    def speak(self, text, speed=0.9):
        spend(0.05)
        self.spoken.append(text)
        self.speeds.append(speed)
        if self.broken:
            raise RuntimeError("no voice")
        samples = voiced(0.3 * len(text.split()) * (0.9 / speed / self.haste)) + 0.02
        letters = list(accumulate(len(word) + 1 for word in text.split()))
        ends = tuple(each / letters[-1] * len(samples) / HEARING_RATE for each in letters)
        return LabelledClip(samples, HEARING_RATE, ends, text)

    def phonemes(self, word):
        return ""

    def pronounce(self, phonemes, holds):
        return None


class FakeRoom(VirtualRoom):
    """`echo` turns what the speaker plays into what the microphone picks up of it. `noise` goes round."""

    def __init__(self, echo=None, canceller=None):
        super().__init__()
        self.played = []  # (time, text)
        self.clips = deque(maxlen=50)
        self.noise = quiet(0)
        self._echo, self._canceller = echo, canceller
        self._sounding = quiet(0)

    @property
    def is_sounding(self):
        return len(self._sounding) > 0

    def listen(self, hear):
        super().listen(hear and (lambda block: hear(self._with_the_room(block))))

    async def play(self, clip):
        self.played.append((now(), getattr(clip, "text", "")))
        self.clips.append(clip)
        self._sounding = soxr.resample(clip.samples, clip.rate, HEARING_RATE)
        try:
            await super().play(clip)
        finally:
            self._sounding = quiet(0)

    def _with_the_room(self, block):
        sounded, self._sounding = self._sounding[: len(block)], self._sounding[len(block) :]
        sounded = np.pad(sounded, (0, len(block) - len(sounded)))
        if len(self.noise):
            block, self.noise = block + self.noise[: len(block)], np.roll(self.noise, -len(block))
        block = block + self._echo(sounded) if self._echo else block
        if self._canceller:
            self._canceller.played(sounded)
            block = self._canceller.cleaned(block)
        return block
