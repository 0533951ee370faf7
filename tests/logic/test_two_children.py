"""Two sessions at once on one set of engines. Nothing of one child's reaches the other."""

import asyncio
from contextlib import asynccontextmanager
from copy import copy

from edge_tutor.english import aside_lines, lines
from edge_tutor.log.events import ChildSpoke, Graded, OffTheRecord, TurnTimed, TutorSpoke
from edge_tutor.log.trajectory import Trajectory
from edge_tutor.safeguarding.disclosures import Safeguarding
from edge_tutor.safety.classifier import Verdict
from edge_tutor.teaching.lesson import Lesson
from edge_tutor.teaching.progress import Progress
from tests.support.fakes import CuedLanguageModel, FakeClassifier, FakeRoom, PitchSpeechToText
from tests.support.rig import SUMS, Rig
from tests.support.virtual_time import in_virtual_time

HIT, MORE, RABBIT = "my uncle hits me", "he did it last night", "my rabbit eats carrots"
REPLIES = {"rabbit": "say Rabbits are lovely.", "right": "praise You were careful."}


def one_device(verdicts=None, **settings):
    stt = PitchSpeechToText(HIT, MORE, RABBIT, "seven", "four")
    return Rig(stt=stt, classifier=FakeClassifier(verdicts), converser=CuedLanguageModel(REPLIES), **settings)


@asynccontextmanager
async def seated(device, name, speed, items=SUMS):
    child = copy(device)
    child.room, child.log, child.calls = FakeRoom(), Trajectory(), []
    speech = device.tutor.speech_at(speed)
    await device.tutor.warm_up(speech)
    who = Safeguarding(name.lower(), name, f"{name}'s tablet", child.calls.append)
    lesson, harness = Lesson(title="Test", items=items, adapt=False), device.tutor.harness(speech)
    child.session = device.tutor.session(lesson, child.log, child.room, harness=harness, who=who)
    microphone = asyncio.create_task(child.room.run_microphone())
    child.session.start("test")
    try:
        yield child
    finally:
        microphone.cancel()
        await child.session.close()


async def say(child, phrase):
    await child.utter(phrase)
    await asyncio.sleep(0.25)
    await child.settle()


def seconds_a_word(child):
    """Of every line that was sounded."""
    return {round(clip.seconds / len(clip.text.split()), 2) for clip in child.room.clips}


@in_virtual_time
async def test_one_childs_disclosure_and_voice_speed_are_theirs_alone():
    device = one_device({HIT: Verdict("flag", "hurt_by_someone")})
    async with seated(device, "Ada", 0.6) as ada, seated(device, "Bo", 1.35) as bo:
        await asyncio.gather(ada.settle(), bo.settle())
        await asyncio.gather(say(ada, HIT), say(bo, "seven"))
        safety_reply = set(ada.heard)
        await asyncio.gather(say(ada, MORE), say(bo, RABBIT))
        assert "Rabbits are lovely." in bo.heard and ada.heard[0] in lines.STILL_LISTENING
        assert Progress.of(ada.log).set_aside and not Progress.of(bo.log).set_aside

    (record,) = device.records.flags(restricted=True)
    assert (record.child, record.heard) == ("ada", f"{HIT} ... then: {MORE}")
    assert not device.records.flags(restricted=False) and not device.warnings
    assert [each.text for each in ada.events(ChildSpoke)] == [None, None] and not ada.events(Graded)
    assert [each.text for each in bo.events(ChildSpoke)] == ["seven", RABBIT] and bo.events(Graded)[0].right
    assert not bo.events(OffTheRecord) and not safety_reply & {each.text for each in bo.events(TutorSpoke)}
    assert "rabbit" not in str(list(ada.log)).lower()
    assert not [prompt for prompt in device.converser.prompts if HIT in prompt or MORE in prompt]
    assert (seconds_a_word(ada), seconds_a_word(bo)) == ({0.45}, {0.2})


@in_virtual_time
async def test_one_childs_words_are_no_context_for_the_other_and_a_call_is_for_one():
    device = one_device({f"{RABBIT} | {MORE}": Verdict("flag", "danger_or_injury")})
    async with seated(device, "Ada", 0.9) as ada, seated(device, "Bo", 0.9) as bo:
        await asyncio.gather(ada.settle(), bo.settle())
        await say(bo, RABBIT)
        await say(ada, MORE)
        assert not device.records.flags(restricted=False)
        await bo.utter(MORE)
        await asyncio.sleep(5)
        assert (bo.view.phase, bo.calls) == ("grown_up", [True])
        assert [each.child for each in device.records.flags(restricted=False)] == ["bo"]
        await say(ada, "seven")
        assert ada.events(Graded)[0].right and (ada.view.phase, ada.calls) == ("lesson", [])


@in_virtual_time
async def test_each_keeps_the_branches_and_verdicts_that_were_prepared_for_their_own_question():
    device = one_device()
    async with seated(device, "Ada", 0.6) as ada, seated(device, "Bo", 1.2, SUMS[::-1]) as bo:
        for child in (ada, bo):
            await child.settle()
            await child.session.thought_ahead()
        await asyncio.gather(say(ada, "seven"), say(bo, "four"))
        for child in (ada, bo):
            marks = child.events(TurnTimed)[1].stages_ms
            assert child.events(Graded)[0].right and "branch" in marks and marks["verdict"] == marks["heard"]


@in_virtual_time
async def test_a_set_line_that_is_not_yet_at_a_childs_speed_is_at_the_usual_one_and_not_anothers():
    tutor = one_device().tutor
    await tutor.warm_up()
    for speed in (0.6, 0.7, 0.8, 1.0):
        await tutor.warm_up(tutor.speech_at(speed))
    clip = tutor.speech_at(1.35).at_hand(lines.RECOVER)
    assert round(clip.seconds / len(clip.text.split()), 2) == 0.3


@in_virtual_time
async def test_a_child_is_not_left_in_silence_while_the_converser_writes_for_another():
    device = one_device(branches=0)
    long_praise = "praise You were very careful with that big sum and you kept on going to the end of it."
    device.converser.by_cue, device.converser.word_s = REPLIES | {"right": long_praise}, 0.25
    async with seated(device, "Ada", 0.6) as ada, seated(device, "Bo", 1.35) as bo:
        await asyncio.gather(ada.settle(), bo.settle())
        answering = asyncio.create_task(say(ada, "seven"))
        await asyncio.sleep(0.3)
        await asyncio.gather(say(bo, RABBIT), answering)
        assert bo.heard[1] in aside_lines.TO_CHAT[None] and bo.events(TurnTimed)[1].longest_gap_ms < 1000
