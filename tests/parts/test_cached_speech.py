import numpy as np
import pytest

from edge_tutor.scheduler import Priority, Scheduler
from edge_tutor.storage.cache import Cache
from edge_tutor.tts.cached_speech import Synthesiser
from tests.support.fakes import FakeTextToSpeech
from tests.support.virtual_time import in_virtual_time

SET_LINE = "Hold on."


def synthesiser():
    return Synthesiser(FakeTextToSpeech(), Scheduler(), Cache(), pytest.fail)


async def said(speech, text):
    return await speech.heard_as(text, speech.clip(text))


@in_virtual_time
async def test_children_share_prepared_lines_but_not_speeds_or_recent_lines():
    shared = synthesiser()
    ada, bo, cy = shared.at(0.9), shared.at(0.9), shared.at(0.6)
    await ada.prepare("Well done.")
    await said(ada, "Your rabbit!")
    assert ada.at_hand("Your rabbit!") and not bo.at_hand("Your rabbit!")
    assert bo.at_hand("Well done.") and not cy.at_hand("Well done.")
    seconds = [(await said(each, "Well done.")).seconds for each in (cy, ada)]
    assert seconds == pytest.approx([0.9, 0.6], abs=0.01)


@in_virtual_time
async def test_an_old_take_serves_only_until_the_new_one_is_made():
    shared = synthesiser()
    usual, slow = shared.at(0.9), shared.at(0.6)
    await usual.keep_ready([SET_LINE], Priority.SPEAKING)
    assert await said(slow, SET_LINE) is usual.at_hand(SET_LINE)
    await slow.prepare(SET_LINE)
    await slow.keep_ready([SET_LINE], Priority.AHEAD)
    assert [each.at_hand(SET_LINE).seconds for each in (slow, usual)] == pytest.approx([0.9, 0.6], abs=0.01)


@in_virtual_time
async def test_only_a_few_speeds_stay_in_memory_and_the_rest_come_from_the_cache():
    shared = synthesiser()
    for tenths in range(6, 16):
        await shared.at(tenths / 10).keep_ready([SET_LINE], Priority.AHEAD)
    assert len(shared.ready[SET_LINE]) == 4
    assert shared.at(0.6).at_hand(SET_LINE).seconds == pytest.approx(0.9, abs=0.01)


@pytest.mark.parametrize(
    ("text", "spoken"),
    [
        ("4 + ? = 7", ["four", "plus", "blank", "equals", "seven"]),
        ("At 3:30, 8 / 2.", ["At", "three thirty,", "eight", "divided by", "two."]),
        ("2 - 1, 2 minus 1", ["two", "minus", "one,", "two", "minus", "one"]),
        ("Yes \N{PARTY POPPER} 3+4", ["Yes", "", "three plus four"]),
        ("\N{PARTY POPPER}", [""]),
    ],
)
@in_virtual_time
async def test_each_written_word_ends_with_its_spoken_form_even_from_the_cache(text, spoken):
    shared = synthesiser()
    await shared.at(0.9).prepare(text)
    line = shared.at(0.9).at_hand(text)
    letters = np.cumsum([len(words) + bool(words) for words in spoken])  # the fake takes time by letters
    assert line.word_ends_s == pytest.approx(line.seconds * letters / max(letters[-1], 1))


@in_virtual_time
async def test_lines_that_sound_alike_keep_their_own_words():
    speech = synthesiser().at(0.9)
    await speech.prepare("3+4")
    assert len((await said(speech, "3 + 4")).word_ends_s) == 3
