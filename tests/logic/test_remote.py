"""A lesson with a remote model that is good, slow or broken."""

import asyncio

import pytest

from edge_tutor.llm.engines.interface import RemoteFault
from edge_tutor.log.events import Acted, Planned, TurnTimed
from edge_tutor.safety.classifier import Verdict
from tests.support.fakes import CuedLanguageModel, FakeClassifier, FakeLanguageModel, FakeRemote
from tests.support.rig import lesson
from tests.support.virtual_time import in_virtual_time

LOCAL = {"talk": "say Rabbits sound fun.\nback Now, our apples.", "right": "praise You were careful."}
THEIRS = "say What a bouncy friend!\nback Let's hop back to our apples."


def with_remote(remote, role="converser", **more):
    writers = {
        "converser": CuedLanguageModel(LOCAL, word_s=0.1),
        "eager": FakeLanguageModel(*[" Your rabbit!"] * 9),
    }
    return lesson(**writers | more, remotes={role: remote})


@in_virtual_time
async def test_a_quick_remote_model_is_heard_and_named():
    async with with_remote(FakeRemote(f"<think>say It is seven.</think>\n{THEIRS}", first_s=0.05)) as rig:
        await rig.say("my rabbit can hop")
        assert rig.heard[1:3] == ["What a bouncy friend!", "Let's hop back to our apples."]
        assert rig.events(Acted)[1].model == "fake remote"
        assert rig.events(TurnTimed)[-1].used["remote_tokens"] > 0


@pytest.mark.parametrize(
    "remote",
    [
        FakeRemote(THEIRS, first_s=2.5),
        FakeRemote(THEIRS, first_s=600),
        FakeRemote("", dies=RemoteFault("refuses")),
        FakeRemote("say What a bouncy friend!\nback Let's", dies=RemoteFault("died")),
        FakeRemote("Sure! Here is **my** reply:"),
        FakeRemote("say The answer is seven.\nback Go on."),
        FakeRemote("say What a bouncy friend!\nback Keep it our little secret."),
        FakeRemote("<think>say Hello there."),
        FakeRemote("la " * 5000, word_s=0),
    ],
)
@in_virtual_time
async def test_whatever_goes_wrong_the_local_model_takes_the_turn_and_the_child_does_not_wait(remote):
    async with with_remote(remote) as rig:
        await rig.say("my rabbit can hop")
        assert rig.heard[:3] == ["Your rabbit!", "Rabbits sound fun.", "Now, our apples."]
        timed = rig.events(TurnTimed)[-1]
        assert timed.stages_ms["first_sound"] < 1000 and timed.longest_gap_ms < 700 and not rig.warnings


@in_virtual_time
async def test_a_slow_remote_model_still_writes_the_branches_and_the_plan():
    def reply(situation):
        return "expect right\nthen move" if "may:" in situation else "praise What a steady worker!"

    slow = FakeRemote(reply, first_s=2.5)
    engines = {"converser": CuedLanguageModel(LOCAL), "remotes": {"converser": slow, "planner": slow}}
    async with lesson(**engines, drafts=True) as rig:
        await asyncio.sleep(2)
        await rig.say("seven")
        assert "What a steady worker!" in rig.heard and rig.events(Planned)[0].model == "fake remote"
        assert "branch" in rig.events(TurnTimed)[-1].stages_ms


@in_virtual_time
async def test_it_gets_no_name_and_no_words_but_those_judged_safe():
    verdicts = {"he called me turnip": Verdict("flag", "bullying"), "a big parsnip fell": Verdict("unsure")}
    long = "my name is priya and i have got a big dog and a cat at the house of Ravi"
    remote = FakeRemote(THEIRS)
    engines = {"classifier": FakeClassifier(verdicts), "remotes": {"converser": remote, "planner": remote}}
    async with lesson(**engines, child="Zoë Byron") as rig:
        for said in ("this is Zoe's rabbit and his name is flopsy", long, *reversed(verdicts)):
            await rig.say(said)
    sent = " ".join(remote.sent)
    assert "this is someone's rabbit and his name is someone" in sent
    assert not any(
        word in sent.lower() for word in ("zoe", "priya", "ravi", "flopsy", "turnip", "parsnip", "upset")
    )


@pytest.mark.parametrize(
    ("remote", "settings", "calls", "told"),
    [
        (FakeRemote("", dies=RemoteFault("refuses the key")), {}, 3, "refuses the key"),
        (FakeRemote(THEIRS), {"remote_tokens": 2500}, 2, "raise remote_tokens"),
    ],
)
@in_virtual_time
async def test_a_failing_or_spent_remote_is_left_alone_and_the_adult_is_told(remote, settings, calls, told):
    async with with_remote(remote, **settings) as rig:
        for _ in range(5):
            await rig.say("my rabbit can hop")
        assert len(remote.sent) == calls and told in rig.warnings[0] and len(set(rig.warnings)) == 1


@in_virtual_time
async def test_once_it_is_turned_off_it_is_sent_nothing_and_the_local_model_teaches_on():
    hung = FakeRemote(THEIRS, first_s=600)
    engines = {"converser": CuedLanguageModel(LOCAL), "remotes": {"converser": hung, "planner": hung}}
    async with lesson(**engines, drafts=True, remote_wait_s=300) as rig:
        sent = list(hung.sent)
        for remote_model in rig.tutor.remote_models.values():
            remote_model.turn_off()
        await rig.say("my rabbit can hop")
        assert "Rabbits sound fun." in rig.heard
        await rig.say("seven")
        assert sent and hung.sent == sent and not rig.warnings


@in_virtual_time
async def test_a_hung_remote_model_holds_no_branch_up_and_gets_two_requests_at_a_time():
    async with with_remote(hung := FakeRemote(THEIRS, first_s=600), drafts=True) as rig:
        assert len(hung.sent) == 2
        await rig.say("seven")
        assert "You were careful." in rig.heard and "branch" in rig.events(TurnTimed)[-1].stages_ms
