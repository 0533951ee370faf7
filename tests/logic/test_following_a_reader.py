"""Words light up while they are read, and a long passage is followed to its end."""

import numpy as np

from edge_tutor.audio.samples import HEARING_RATE
from edge_tutor.english.phonemes import PHONEMES
from edge_tutor.log.events import Graded
from edge_tutor.stt.accents import ways_of
from tests.support.fakes import FakeSpeechToText, quiet, recording, voiced
from tests.support.rig import lesson
from tests.support.virtual_time import in_virtual_time, spend

FRAME = HEARING_RATE // 50
PASSAGE = (
    "The pig is in the mud. The hen sat on a big red box and the dog ran up the hill to get his ball. "
    "Then it got hot, so they all went back to the shed for a nap. At ten the man came with a bag of nuts."
)


def phonemes_of(text):
    return [min(slot) for word in text.split() for slot in ways_of(word)[0]]


def read_aloud(text, phoneme_s):
    """Without a pause. Each phoneme is a buzz at a pitch of its own."""
    buzzes = (voiced(phoneme_s - 0.08, 150 + 10 * PHONEMES.index(each)) for each in phonemes_of(text))
    return np.concatenate([part for buzz in buzzes for part in (buzz, quiet(0.08))])


class PhonemesByPitch(FakeSpeechToText):
    def __init__(self, text):
        super().__init__()
        self.text, self.longest_heard_s, self.most_followed_s = text, 0, 0

    def transcribe(self, samples, earlier=None):
        self.longest_heard_s = max(self.longest_heard_s, len(samples) / HEARING_RATE)
        return recording(self.text).transcribe(samples)

    def phonemes_in(self, samples):
        spend(0.04)
        self.most_followed_s = max(self.most_followed_s, len(samples) / HEARING_RATE)
        sounds = np.full((len(samples) // FRAME, 1 + len(PHONEMES)), 1e-6, np.float32)
        for at, frame in enumerate(sounds):
            around = samples[max(at - 1, 0) * FRAME : (at + 2) * FRAME]
            strengths = np.abs(np.fft.rfft(around * np.hanning(len(around)), 1600))[15:54]
            frame[1 + strengths.argmax() if strengths.max() > 0.023 * len(around) else 0] = 1
        return sounds


def lit(view):
    return [word.text for word in view.board.words if word.mark == "read"]


@in_virtual_time
async def test_each_word_lights_before_the_child_has_paused_and_a_misread_one_does_not():
    said = "The pig is in the hut at ten."
    async with lesson([{"read": "The pig is in the mud at ten."}], stt=PhonemesByPitch(said)) as rig:
        ended_at = await rig.say(samples=read_aloud(f"{said} Yes.", 0.2))
        shown = [lit(view) for at, view in rig.views if at < ended_at and lit(view)]
        assert shown[0] == ["The"] and len(shown) > 4
        assert shown[-1] == ["The", "pig", "is", "in", "the", "at", "ten."]


@in_virtual_time
async def test_a_passage_of_a_minute_is_followed_to_its_end_a_little_at_a_time():
    stt, speech = PhonemesByPitch(PASSAGE), read_aloud(PASSAGE, 0.48)
    async with lesson([{"read": PASSAGE}], stt=stt) as rig:
        ended_at = await rig.say(samples=speech)
        (graded,) = rig.events(Graded)
        assert graded.right and rig.room.played[0][0] > ended_at
        assert stt.longest_heard_s > len(speech) / HEARING_RATE > 60 and stt.most_followed_s < 3
        assert max(len(lit(view)) for at, view in rig.views if at < ended_at) >= len(PASSAGE.split()) - 3
