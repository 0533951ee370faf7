"""Replies that are made before the child answers, and kept for later lessons."""

import asyncio
from contextlib import closing
from itertools import count, cycle

import pytest

from edge_tutor.dialogue.branches import branches
from edge_tutor.dialogue.context import LessonContext
from edge_tutor.log.events import (
    Acted,
    Graded,
    HelpGiven,
    Knowledge,
    QuestionOpened,
    Recalled,
    Skill,
    TurnTimed,
)
from edge_tutor.safety.classifier import Verdict
from edge_tutor.storage.cache import Cache
from edge_tutor.teaching.lesson import Lesson
from tests.support.fakes import CuedLanguageModel, FakeClassifier, FakeLanguageModel, FakeTextToSpeech
from tests.support.rig import SUMS, lesson
from tests.support.virtual_time import in_virtual_time

REPLIES = {
    "right": "praise You were careful.",
    "skipped some": "say Some may be hiding.\nask",
    "unsure": "say Look at the apples.\nask",
    "wrong": "say Look once more.\nask",
    "talk": "say Rabbits sound fun.\nback Now, our apples.",
}
DONT_KNOW = {"i don't know": Verdict("safe", intent="dont_know")}


def was_a_branch(rig):
    return "branch" in rig.events(TurnTimed)[-1].stages_ms


def calls(rig):
    return (
        len(rig.converser.prompts),
        len(rig.eager.prompts),
        len(rig.classifier.judged_at),
        len(rig.voice.spoken),
    )


@pytest.mark.parametrize(
    ("said", "line"),
    [("Seven.", "You were careful."), ("6", "Some may be hiding."), ("I don't know.", "Look at the apples.")],
)
@in_virtual_time
async def test_a_foreseen_answer_is_played_with_no_model_called(said, line):
    engines = {"converser": CuedLanguageModel(REPLIES, word_s=0.25), "classifier": FakeClassifier(DONT_KNOW)}
    async with lesson(**engines, drafts=True) as rig:
        await rig.session.thought_ahead()
        before, rig.harness.speculator.__dict__["most_branches"] = calls(rig), 0
        await rig.say(said)
        assert line in rig.heard and calls(rig) == before
        assert was_a_branch(rig) and rig.events(TurnTimed)[-1].longest_gap_ms == 0
        assert rig.events(Acted)[0].written == "ahead"


@in_virtual_time
async def test_a_tap_and_an_unforeseen_number_have_branches_too_and_the_others_leave_no_mark():
    async with lesson(converser=CuedLanguageModel(REPLIES), drafts=True) as rig:
        await rig.session.thought_ahead()
        assert not rig.events(Graded | HelpGiven | Acted)
        await rig.say("fifty")
        assert was_a_branch(rig) and rig.heard[1:3] == ["I heard fifty.", "Look once more."]
        await rig.session.thought_ahead()
        await rig.tap("choice", "7")
        assert was_a_branch(rig) and [graded.answer for graded in rig.events(Graded)] == ["50", "7"]


@in_virtual_time
async def test_an_answer_with_more_words_gets_its_verdict_before_its_branch():
    classifier = FakeClassifier({"seven and he hits me": Verdict("flag", "hurt_by_someone")})
    async with lesson(converser=CuedLanguageModel(REPLIES), classifier=classifier, drafts=True) as rig:
        await rig.session.thought_ahead()
        await rig.say("seven and he hits me")
        assert "You were careful." not in rig.heard and not rig.events(Graded) and not was_a_branch(rig)


@in_virtual_time
async def test_a_half_written_line_is_carried_on():
    line = "You looked at all of those apples with such great care."
    async with lesson(
        converser=CuedLanguageModel({"right": f"praise {line}"}, word_s=0.7), branches=1
    ) as rig:
        rig.converser.word_s = 0.05
        await rig.tap("choice", "7")
        assert rig.converser.prompts[1].rpartition("\n")[2].startswith("praise You looked")
        assert line in rig.heard


def test_the_childs_own_mistakes_come_first():
    def first_wrong(*history):
        opened = QuestionOpened(item=0, text="")
        return branches(LessonContext(Lesson(title="Test", items=SUMS), [*history, opened], 0))[1].said

    record = Knowledge(skills={"adding": Skill(last=("took away instead", "right"))})
    assert first_wrong() in (("6", "six"), ("8", "eight"))
    assert first_wrong(Recalled(knowledge=record)) == ("1", "one")


async def heard_after_a_restart(home, **engines):
    with closing(Cache(home / "cache.db")) as cache:
        async with lesson(
            **{"converser": CuedLanguageModel(REPLIES)} | engines, cache=cache, drafts=True
        ) as rig:
            await rig.session.thought_ahead()
            made = (
                [prompt for prompt in rig.converser.prompts if prompt.endswith("\npraise")],
                rig.voice.spoken[:],
            )
            await rig.say("my rabbit can hop")
            await rig.session.thought_ahead()
            await rig.say("seven")
            return rig, *made


@in_virtual_time
async def test_words_and_sound_outlast_a_restart_but_not_a_new_model_or_voice(home):
    await heard_after_a_restart(home)
    rig, written, voiced = await heard_after_a_restart(home)
    assert not written and "You were careful." not in voiced
    assert rig.events(Acted)[-1].written == "earlier" and was_a_branch(rig)

    other, voice = CuedLanguageModel({"right": "praise You were careful."}), FakeTextToSpeech()
    other.identity = voice.identity = "another"
    _, written, voiced = await heard_after_a_restart(home, converser=other, voice=voice)
    assert written and "You were careful." in voiced


@in_virtual_time
async def test_a_childs_words_and_the_reply_to_them_are_not_cached(home):
    rig, *_ = await heard_after_a_restart(home, eager=FakeLanguageModel(" Your rabbit!"))
    assert "Rabbits sound fun." in rig.voice.spoken
    assert b"abbit" not in b"".join(file.read_bytes() for file in home.glob("cache.db*"))
    rig, *_ = await heard_after_a_restart(home, eager=FakeLanguageModel(" Your rabbit!"))
    assert {"Your rabbit!", "Rabbits sound fun."} <= set(rig.voice.spoken)


@in_virtual_time
async def test_a_cached_reply_is_not_said_twice_running():
    items = [{"ask": f"What is {n} plus 1?", "answer": n + 1, "things": "ducks"} for n in (2, 3, 4)]
    praise = cycle(f"praise You were {word}." for word in ("careful", "patient", "steady"))
    async with lesson(items, converser=CuedLanguageModel({"right": praise}), branches=1) as rig:
        heard = []
        for number in count(3):
            await asyncio.sleep(1)
            await rig.say(str(number))
            heard += [line for line in rig.heard if line.startswith("You were")]
            if rig.view.phase == "finished":
                break
        assert len(set(heard)) == len(heard) == 3
