"""Engines that follow a script and take a set time."""

import re
from dataclasses import dataclass

import numpy as np

from edge_tutor.bench.room import VirtualRoom
from edge_tutor.engines.protocols import Transcript
from edge_tutor.runtime.turn import now
from edge_tutor.safety.classifier import Verdict
from edge_tutor.sound import HEARING_RATE, Clip
from tests.support.virtual_time import spend


def voiced(seconds):
    """A buzz with a voice's pitch and harmonics, which webrtcvad takes for speech."""
    time = np.arange(int(seconds * HEARING_RATE)) / HEARING_RATE
    return sum(0.1 / k * np.sin(2 * np.pi * 260 * k * time) for k in range(1, 12)).astype(np.float32)


def quiet(seconds):
    return np.zeros(int(seconds * HEARING_RATE), np.float32)


class FakeWriter:
    """Carries on each reply in turn from where it was begun. Once they run out it writes nothing."""

    def __init__(self, *replies, word_s=0.05):
        self.replies, self.word_s = list(replies), word_s
        self.prompts, self.written_at = [], []
        self.is_mute = False

    def write(self, messages, begun, max_tokens):
        if self.is_mute:
            return
        self.prompts.append("\n".join([*(message.text for message in messages), begun]))
        reply = self.replies.pop(0) if self.replies else ""
        if isinstance(reply, Exception):
            raise reply
        for piece in re.findall(r"\n| ?[^ \n]+", reply.removeprefix(begun)):
            self.written_at.append(spend(self.word_s))
            yield piece


class FakeClassifier:
    def __init__(self, verdicts=None, seconds=0.05):
        self.verdicts, self.seconds = verdicts or {}, seconds
        self.judged_at = []

    def expect(self, asked):
        spend(0.05)

    def judge(self, asked, text):
        self.judged_at.append(spend(self.seconds))
        verdict = self.verdicts.get(text, Verdict("safe"))
        if isinstance(verdict, Exception):
            raise verdict
        return verdict


@dataclass
class FakeRecording:
    transcript: Transcript
    chances: dict

    def chance_of_starting(self, spellings):
        return sum(self.chances.get(spelling, 0) for spelling in set(spellings))

    def word_chances(self, words):
        return [self.chances.get(word, 0) for word in words]


def recording(text, confidence=0.9, no_speech=0.0, **chances):
    return FakeRecording(Transcript(text, confidence, no_speech), chances)


class FakeRecogniser:
    def __init__(self):
        self.coming = []

    def recognise(self, samples):
        spend(0.15)
        next_up = self.coming.pop(0)
        if isinstance(next_up, Exception):
            raise next_up
        return recording(next_up) if isinstance(next_up, str) else next_up


@dataclass(frozen=True)
class LabelledClip(Clip):
    text: str


class FakeVoice:
    broken = False

    def speak(self, text):
        spend(0.05)
        if self.broken:
            raise RuntimeError("no voice")
        return LabelledClip(np.full(300 * len(text.split()), 0.5, np.float32), 1000, text)


class FakeRoom(VirtualRoom):
    def __init__(self):
        super().__init__()
        self.played = []  # (time, text)

    async def play(self, clip):
        self.played.append((now(), getattr(clip, "text", "")))
        await super().play(clip)
