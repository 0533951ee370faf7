"""What the trained listener can do, in synthesised speech. Its accuracy is measured elsewhere."""

import json
import shutil

import numpy as np
import pytest

from edge_tutor.config.settings import Settings
from edge_tutor.log.events import Graded
from edge_tutor.models.catalogue import catalogue
from edge_tutor.models.listener_loading import load_stt
from edge_tutor.models.model_store import ModelStore
from edge_tutor.problem import Problem
from edge_tutor.reports.probe import heard_in
from edge_tutor.stt import phoneme_head
from edge_tutor.teaching.items import question_for
from edge_tutor.teaching.lesson import Item
from tests.real.test_hearing import engines, rumble, spoken
from tests.support.rig import lesson
from tests.support.virtual_time import in_virtual_time

pytestmark = pytest.mark.real

PASSAGE = (
    "Sam had a little red boat.", "He took it down to the pond.", "The wind was strong that day.",
    "It blew the boat far from the bank.", "A duck swam up to look at it.", "Then she sat down on top.",
    "Sam ran round to the other side.", "He got a long stick from the grass.", "At last the boat came back.",
    "The duck did not want to get off.", "So Sam gave her some of his lunch.", "Now they sail every morning.",
)  # fmt: skip


def read(speech, **item):
    return heard_in(speech, question_for(Item(**item), 0), engines()["stt"]).attempt


def copy_of_the_listener(folder):
    """Without its head, as a model from elsewhere would be."""
    shutil.copytree(ModelStore(Settings.load()).for_role("listener").path, folder)
    (folder / phoneme_head.FILE).unlink()
    return folder


def test_nothing_is_written_for_chatter_or_noise():
    voices = [spoken(*PASSAGE[at : at + 2], length_scale=1 + at / 20)[:32_000] for at in range(0, 12, 2)]
    for sound in (np.mean(voices, axis=0), rumble(1.5, 0.05, 2000)):
        assert engines()["stt"].transcribe(sound).text == ""


@in_virtual_time
async def test_a_slip_of_one_sound_is_caught_and_named():
    async with lesson([{"read": "The pig is in the mud."}], **engines()) as rig:
        await rig.say(samples=spoken("The pig is in the mad."))
        (graded,) = rig.events(Graded)
        assert (graded.misread, graded.mistake) == ((5,), "middle sound")


@pytest.mark.parametrize(("said", "is_passed"), [("Fip.", True), ("Fap.", False)])
def test_a_made_up_word_passes_only_with_its_own_sounds(said, is_passed):
    attempt = read(spoken(said, length_scale=1.4), read="fip", sounds="f i p")
    assert bool(attempt and not attempt.misread) == is_passed


def test_a_letters_sound_is_told_from_its_name():
    assert not read(spoken("Muh.", length_scale=1.4), read="m", sounds="m").misread
    assert read(spoken("Em.", length_scale=1.4), read="m", sounds="m").value == "letter m"


@in_virtual_time
async def test_a_passage_of_a_minute_lights_up_as_it_is_read_and_is_marked_at_its_end():
    text = " ".join(PASSAGE)
    said = [*PASSAGE[:-1], "Now they sail every Monday."]
    speech = spoken(*(part for sentence in said for part in (2.0, sentence)), length_scale=1.7)
    async with lesson([{"read": text}], **engines()) as rig:
        ended_at = await rig.say(samples=speech)
        (graded,) = rig.events(Graded)
        assert len(speech) > 55 * 16_000 and graded.misread == (len(text.split()) - 1,)
        counts = {
            sum(word.mark == "read" for word in view.board.words) for at, view in rig.views if at < ended_at
        }
        assert len(counts) > 3 * len(PASSAGE)


def test_a_listener_from_elsewhere_hears_answers_and_reading(tmp_path):
    stt = load_stt(Settings(listener=str(copy_of_the_listener(tmp_path / "own"))))
    question = question_for(Item(read="The dog is in the garden."), 0)
    assert heard_in(spoken("The dog is in the kitchen."), question, stt).attempt.misread == (5,)
    question = question_for(Item(ask="What is 4 plus 3?", answer=7), 0)
    assert heard_in(spoken("I think it is seven."), question, stt).attempt.value == "7"


def test_a_listener_that_cannot_align_is_refused_at_the_start(tmp_path):
    file = copy_of_the_listener(tmp_path / "own") / "config.json"
    file.write_text(json.dumps(json.loads(file.read_text()) | {"alignment_heads": [[31, 19]]}))
    with pytest.raises(Problem, match="cannot line words up"):
        load_stt(Settings(listener=str(file.parent)))


def test_an_offline_device_keeps_its_untrained_listener_and_is_told_how_to_upgrade(tmp_path, capsys):
    settings, entry = Settings(models=tmp_path), catalogue()["whisper-base"]
    as_released = ModelStore(settings).folder_for(entry.name, "openai/whisper-base@e37978b90ca9 whisper-int8")
    copy_of_the_listener(as_released)
    settings = settings.model_copy(update={"model_sources": tmp_path / "nowhere"})
    assert not load_stt(settings).head and "models prepare" in capsys.readouterr().err
