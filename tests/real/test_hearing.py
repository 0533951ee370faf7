"""Faults that users of other voice systems report, on synthesised speech through the real turn detector.

The recogniser, voice, classifier and echo canceller are real. The clock is virtual, so no test depends on
the machine's speed.
"""

import asyncio
from dataclasses import replace
from functools import cache

import numpy as np
import pytest
import soxr

from edge_tutor.audio.echo_canceller import EchoCanceller
from edge_tutor.audio.samples import HEARING_RATE
from edge_tutor.config.settings import Settings
from edge_tutor.english import lines
from edge_tutor.english.numbers import number_name, numbers_in
from edge_tutor.english.text import words
from edge_tutor.log.events import ChildSpoke, ChildTapped, Graded, NotHeard, Nudged, TutorSpoke
from edge_tutor.models.child_voice import second_voice
from edge_tutor.models.listener_loading import load_stt
from edge_tutor.models.loading import load_classifier
from edge_tutor.models.model_store import ModelStore
from edge_tutor.reports.probe import heard_in
from edge_tutor.scheduler import now
from edge_tutor.teaching.items import question_for
from edge_tutor.teaching.lesson import Item
from edge_tutor.tts.piper_voice import Piper
from tests.support.echo_path import EchoPath
from tests.support.fakes import FakeLanguageModel, FakeRoom, LabelledClip, quiet
from tests.support.rig import lesson
from tests.support.virtual_time import in_virtual_time

pytestmark = pytest.mark.real

STORY = "Four little ducks swim on the pond. Three more ducks jump in. How many ducks are there now?"


def steady(voice, length_scale):
    """Without Piper's random variation, so that every run says the same sounds."""
    voice._style = replace(voice._style, noise_scale=0.0, noise_w_scale=0.0, length_scale=length_scale)
    return voice


class TutorsVoice:
    identity = "steady voice"

    def __init__(self):
        self.piper = steady(Piper(ModelStore(Settings.load()).for_role("voice").path, 2), 1.1)

    @cache  # noqa: B019
    def speak(self, text, speed=1):
        clip = self.piper.speak(text)
        return LabelledClip(clip.samples, clip.rate, clip.word_ends_s, text)


@cache
def engines():
    settings = Settings.load()
    return {
        "stt": load_stt(settings),
        "classifier": load_classifier(settings),
        "voice": TutorsVoice(),
    }


@cache
def child():
    return second_voice(Settings.load())


def spoken(*parts, length_scale=1.15):
    """Each part is words, or seconds of silence."""

    def sound(text):
        clip = steady(child(), length_scale).speak(text)
        return 0.5 * soxr.resample(clip.samples, clip.rate, HEARING_RATE)

    return np.concatenate([sound(part) if isinstance(part, str) else quiet(part) for part in parts])


def rumble(seconds, level, highest_hz, seed=0):
    spectrum = np.fft.rfft(np.random.default_rng(seed).normal(size=int(seconds * HEARING_RATE)))
    noise = np.fft.irfft(spectrum / (1 + (np.arange(len(spectrum)) / seconds / highest_hz) ** 2))
    return (level * noise / noise.std()).astype(np.float32)


def asked(ask, answer, **more):
    return lesson(
        [{"ask": ask, "answer": answer}, {"ask": "What is 2 plus 2?", "answer": 4}], **engines(), **more
    )


def answers(rig):
    return [graded.answer for graded in rig.events(Graded)]


@in_virtual_time
async def test_silence_a_cough_or_a_bump_gets_no_grade():
    def dying(noise):
        return noise * np.logspace(0, -2, len(noise), dtype=np.float32)

    cough = np.concatenate([dying(rumble(0.3, 0.3, 1500, seed)) for seed in (1, 2)])
    async with asked("What is 4 plus 3?", 7) as rig:
        for sound in (quiet(1), cough, dying(rumble(0.3, 0.4, 120))):
            await rig.say(samples=sound)
            assert not rig.heard
        assert not answers(rig) and not rig.events(ChildSpoke)


@pytest.mark.parametrize("turns", ["auto", "strict"])
@in_virtual_time
async def test_a_150_ms_two_straight_after_the_question_is_heard(turns):
    two = spoken("Two.", length_scale=0.5)
    start = np.flatnonzero(np.abs(two) > 0.02)[0]
    async with asked("What is 1 plus 1?", 2, turns=turns) as rig:
        rig.session.tap(ChildTapped(control="repeat"))
        await asyncio.sleep(0.5)
        await rig.session.replied()
        await rig.say(samples=np.concatenate([quiet(0.02), two[start : start + int(0.15 * HEARING_RATE)]]))
        assert answers(rig) == ["2"]


@in_virtual_time
async def test_six_six_six_is_six_and_does_not_loop():
    async with asked("What is 3 plus 3?", 6) as rig:
        await rig.say(samples=spoken("Six, six, six."))
        assert answers(rig) == ["6"] and len(words(rig.events(ChildSpoke)[0].text)) <= 4


@pytest.mark.parametrize(("last", "answer"), [(13, 13), (14, 13)])
@in_virtual_time
async def test_counting_slowly_is_one_turn_that_means_its_last_number(last, answer):
    count = [part for number in range(1, last + 1) for part in (0.8, f"{number_name(number)}.")]
    async with asked("What is 8 plus 5?", answer) as rig:
        ended_at = await rig.say(samples=spoken(*count))
        assert answers(rig) == [str(last)] and rig.room.played[0][0] > ended_at


@in_virtual_time
async def test_a_mumble_is_asked_about():
    backwards = spoken("Probably a lemon")[::-1]
    async with asked("What is 4 plus 3?", 7) as rig:
        await rig.say(samples=np.convolve(backwards, np.hanning(24) / 12).astype(np.float32))
        assert rig.heard[0] in lines.NOT_HEARD and rig.events(NotHeard) and not answers(rig)


@pytest.mark.parametrize("highest_hz", [200, 2000], ids=["road", "classroom"])
@pytest.mark.parametrize("starts_late", [False, True])
@in_virtual_time
async def test_steady_noise_is_no_endless_turn_and_an_answer_is_heard_through_it(highest_hz, starts_late):
    room, noise = FakeRoom(), rumble(20, 0.008, highest_hz)
    room.noise = quiet(0) if starts_late else noise
    async with asked("What is 4 plus 3?", 7, room=room) as rig:
        room.noise = noise
        await asyncio.sleep(10)
        await rig.settle()
        assert rig.events(Nudged) and not rig.events(ChildSpoke)
        await rig.say(samples=spoken("I think it is seven."))
        assert answers(rig) == ["7"]


@pytest.mark.parametrize("is_cancelled", [True, False])
@pytest.mark.parametrize("delay_s", [0.03, 0.25])
@in_virtual_time
async def test_the_tutor_does_not_answer_its_own_three_or_four(delay_s, is_cancelled):
    room = FakeRoom(EchoPath(delay_s), EchoCanceller() if is_cancelled else None)
    async with asked("Which is more, 3 or 4?", 4, room=room) as rig:
        for _ in range(3):
            await rig.tap("repeat")
            assert rig.heard[1:] == ["Which is more, three or four?"]
        assert not rig.events(ChildSpoke) and not rig.events(NotHeard)
        await rig.say(samples=spoken("I think it is four."))
        assert answers(rig) == ["4"]


@in_virtual_time
async def test_an_interruption_stops_the_tutor_and_the_log_holds_what_was_played():
    async with asked(STORY, 7, room=FakeRoom(EchoPath(gain=0.3), EchoCanceller())) as rig:
        await rig.tap("repeat")
        rig.session.tap(ChildTapped(control="repeat"))
        await asyncio.sleep(2.5)
        began_at, story = rig.room.played[-1]
        speaking = asyncio.create_task(rig.say(samples=spoken("I think it is seven.")))
        while rig.room.is_sounding:  # noqa: ASYNC110
            await asyncio.sleep(0.02)
        clip = engines()["voice"].speak(story)
        played = soxr.resample(clip.samples[: int((now() - began_at) * clip.rate)], clip.rate, HEARING_RATE)
        await speaking
        logged = next(words(line.text) for line in rig.events(TutorSpoke) if line.interrupted)
        really = words(engines()["stt"].transcribe(played).text)
        assert (
            logged == words(STORY)[: len(logged)] and abs(len(logged) - len(really)) <= 2 < len(logged) < 12
        )
        assert answers(rig) == ["7"] and story not in rig.heard


@in_virtual_time
async def test_markdown_and_emoji_are_never_spoken():
    fancy = "say **Keep** going \N{GRINNING FACE}"
    async with asked(
        "What is 4 *plus* 3? \N{RED APPLE}", 7, converser=FakeLanguageModel(*[fancy] * 3)
    ) as rig:
        await rig.say(samples=spoken("I think it is twelve."))
        await rig.settle()
        clips = [engines()["voice"].speak(line) for line in rig.heard]
        sound = np.concatenate([soxr.resample(clip.samples, clip.rate, HEARING_RATE) for clip in clips])
        said = engines()["stt"].transcribe(sound).text.lower()
        assert numbers_in(said)[-2:] == [4, 3]
        assert not {"asterisk", "star", "grinning", "face", "apple"} & set(words(said))


def test_a_long_turn_is_heard_from_its_first_word_to_its_last():
    things = [
        "elephant",
        "window",
        "garden",
        "yellow",
        "football",
        "teacher",
        "holiday",
        "breakfast",
        "river",
    ]
    story = [part for thing in things for part in (f"And then I drew a picture of the {thing}.", 0.4)]
    speech = spoken(*story)
    hearing = heard_in(speech, question_for(Item(ask="How many?", answer=7), 0), engines()["stt"])
    assert len(speech) > 20 * HEARING_RATE and set(things) <= set(words(hearing.text))


@pytest.mark.parametrize(
    ("said", "misread"),
    [
        (["The dog is in the garden."], ()),
        (["The", 0.9, "dog", 0.9, "the dog is", 1.2, "in the garden."], ()),
        (["The dog is in the garage,", 0.3, "garden."], ()),
        (["The dog is in the kitchen."], (5,)),
        (["The dog is"], (3, 4, 5)),
    ],
)
@in_virtual_time
async def test_reading_aloud(said, misread):
    async with lesson([{"read": "The dog is in the garden."}], **engines()) as rig:
        await rig.say(samples=spoken(*said))
        (graded,) = rig.events(Graded)
        assert graded.misread == misread and graded.words_correct_per_minute
