"""Servers with one slot, or with a model to load, in virtual time."""

import asyncio
from collections import Counter

from edge_tutor.llm.engines.interface import Message, RemoteFault
from edge_tutor.llm.engines.patient_server import PatientServer
from edge_tutor.llm.remote_model import Budget, RemoteModel
from edge_tutor.scheduler import Priority
from tests.support.virtual_time import in_virtual_time


def now():
    return asyncio.get_running_loop().time()


class OneSlot:
    """As Ollama: it answers in order, unloads when idle, and drops a load or a reply that is hung up on."""

    identity = "one slot"

    def __init__(self, load_s=0, reply_s=2):
        self.load_s, self.reply_s, self.loaded_until = load_s, reply_s, -1
        self.slot, self.sent, self.answered = asyncio.Lock(), [], []

    async def stream(self, messages, max_tokens):
        self.sent.append(messages[-1].text)
        async with self.slot:
            await asyncio.sleep(self.reply_s + self.load_s * (now() > self.loaded_until))
            self.loaded_until = now() + 300
            self.answered.append(messages[-1].text)
            yield messages[-1].text

    async def close(self):
        pass


def ask(remote, text, priority=Priority.AHEAD):
    return asyncio.create_task(remote.lines([Message("user", text)], Counter(), priority))


@in_virtual_time
async def test_a_turn_goes_before_branches_and_plans_which_are_then_all_written():
    server, budget, warnings = OneSlot(), Budget(10**6), []
    converser, planner = (RemoteModel(server, budget, warnings.append, 6) for _ in range(2))
    ahead = [ask(planner, "plan"), *(ask(converser, f"branch {number}") for number in range(9))]
    await asyncio.sleep(1)
    assert server.sent == ["plan", "branch 0"]
    assert await ask(converser, "turn", Priority.WRITING) == ["turn"] and now() == 3
    assert server.sent[2] == "turn" and server.answered == ["turn"]
    assert all(await asyncio.gather(*ahead)) and len(server.answered) == 11 and not warnings


@in_virtual_time
async def test_a_turn_that_is_given_up_frees_the_server():
    remote = RemoteModel(OneSlot(), Budget(10**6, slots=1), print, 6)
    turn, branch = ask(remote, "turn", Priority.WRITING), ask(remote, "branch")
    await asyncio.sleep(1)
    turn.cancel()
    assert await branch == ["branch"] and now() == 3


@in_virtual_time
async def test_a_model_that_loads_for_longer_than_the_deadline_is_loaded_each_time():
    server = OneSlot(load_s=40)
    remote = RemoteModel(PatientServer(server), Budget(10**6), print, 6)
    for _ in range(2):
        server.sent.clear()
        assert await asyncio.gather(ask(remote, "first"), ask(remote, "second")) == [[], []]
        await asyncio.sleep(40)
        assert await ask(remote, "third") == ["third"] and server.sent == ["first", "third"]
        await asyncio.sleep(301)


@in_virtual_time
async def test_a_patient_deadline_waits_for_a_slow_server():
    remote = RemoteModel(PatientServer(OneSlot(load_s=100, reply_s=90)), Budget(10**6), print, 300)
    assert [await ask(remote, text, Priority.WRITING) for text in "ab"] == [["a"], ["b"]]


@in_virtual_time
async def test_closing_leaves_no_load_running():
    patient = PatientServer(OneSlot(load_s=40))
    assert await ask(RemoteModel(patient, Budget(10**6), print, 6), "first") == []
    await patient.close()
    assert now() == 6


@in_virtual_time
async def test_turning_it_off_hangs_up_on_a_load_too():
    server, warnings = OneSlot(load_s=40), []
    remote = RemoteModel(PatientServer(server), Budget(10**6), warnings.append, 6)
    asking = asyncio.gather(*(ask(remote, text) for text in "abc"))
    await asyncio.sleep(1)
    remote.turn_off()
    assert await asking == [[]] * 3
    await asyncio.sleep(60)
    assert server.sent == ["a"] and not server.answered and not warnings


@in_virtual_time
async def test_it_is_asked_again_when_the_server_said_it_could_be():
    class Busy(OneSlot):
        async def stream(self, messages, max_tokens):
            if now() == 0:
                (fault := RemoteFault("is busy")).retry_after_s = 90
                raise fault
            yield "hello"

    remote = RemoteModel(Busy(), Budget(10**6), (warnings := []).append, 6)
    replies = []
    for _ in range(3):
        replies += [await ask(remote, "hello")]
        await asyncio.sleep(50)
    assert replies == [[], [], ["hello"]] and len(warnings) == 1
