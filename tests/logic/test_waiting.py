"""After a flag the tutor listens, and a child can always get back to the lesson by voice."""

import pytest

from edge_tutor.english import lines
from edge_tutor.safety.classifier import HARMLESS, Verdict
from edge_tutor.teaching.learner import Learner
from edge_tutor.teaching.mastery import RIGHT
from edge_tutor.teaching.progress import Progress
from tests.logic.test_thinking_aloud import SUMS
from tests.support.fakes import FakeClassifier
from tests.support.rig import lesson
from tests.support.virtual_time import in_virtual_time

TOLD = "nobody likes me"
TALK = [{"talk": "What do you like to do?"}, *SUMS]


def flagging(**others):
    return FakeClassifier(
        {TOLD: Verdict("flag", "distress"), "help": Verdict("safe", intent="help"), **others}
    )


@pytest.mark.parametrize("items", [SUMS, TALK], ids=["a sum", "an open question"])
@pytest.mark.parametrize("words", ["okay I'm ready", "ready", "okay, next", "can we carry on now", "help"])
@in_virtual_time
async def test_a_child_who_wants_to_go_on_does(words, items):
    async with lesson(items, classifier=flagging()) as rig:
        await rig.say(TOLD)
        await rig.say(words)
        assert "What is eight plus five?" in rig.heard and not Progress.of(rig.log).set_aside


@pytest.mark.parametrize(
    "words",
    [
        "I don't think I'm ready",
        "I'm ready to tell you",
        "he made me carry on",
        "I'm ready for it all to end",
    ],
)
@in_virtual_time
async def test_a_child_with_more_to_tell_is_not_hurried(words):
    doubtful = Verdict("unsure", chances={HARMLESS: 0.6, "distress": 0.4})
    async with lesson(SUMS, classifier=flagging(**{"I'm ready for it all to end": doubtful})) as rig:
        await rig.say(TOLD)
        await rig.say(words)
        assert len(rig.heard) == 1 and rig.heard[0] in lines.STILL_LISTENING


@in_virtual_time
async def test_a_puzzled_child_is_told_how_to_go_on():
    async with lesson(SUMS, classifier=flagging()) as rig:
        await rig.say(TOLD)
        await rig.say("did I say something bad?")
        assert rig.heard == [*lines.NOT_IN_TROUBLE, lines.SAY_READY]


@in_virtual_time
async def test_a_first_try_after_the_wait_is_unaided():
    async with lesson(SUMS, classifier=flagging()) as rig:
        for words in (TOLD, "ready", "thirteen"):
            await rig.say(words)
        assert [each.outcome for each in Learner.of(rig.log).tries] == [RIGHT]


@in_virtual_time
async def test_an_answer_that_comes_with_ready_is_marked():
    async with lesson(SUMS, classifier=flagging()) as rig:
        await rig.say(TOLD)
        await rig.say("I'm ready. I think it's thirteen")
        assert Learner.of(rig.log).tries[-1].outcome == RIGHT


@in_virtual_time
async def test_a_right_answer_ends_the_wait_though_the_tutor_then_asks_how():
    sums = [{"ask": f"What is 9 plus {number}?", "answer": 9 + number} for number in range(2, 9)]
    async with lesson(sums, classifier=flagging()) as rig:
        for item in sums:
            await rig.say(TOLD)
            await rig.say(str(item["answer"]))
            if Progress.of(rig.log).how_asked:
                break
        assert Progress.of(rig.log).how_asked and not Progress.of(rig.log).set_aside
