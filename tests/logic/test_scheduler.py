import asyncio
import threading

import pytest

from edge_tutor.scheduler import Priority, Scheduler, now
from tests.support.virtual_time import in_virtual_time, spend


def second():
    return spend(1)


def steps(count, done):
    for _ in range(count):
        done.append(spend(0.1))
        yield "piece"


async def drain(stream):
    return [piece async for piece in stream]


@in_virtual_time
async def test_an_engine_finishes_one_stream_before_another_of_the_same_priority():
    scheduler, engine, order = Scheduler(), object(), []

    def named(name):
        for _ in range(3):
            order.append(name)
            yield name

    await asyncio.gather(*(drain(scheduler.stream(Priority.WRITING, engine, named(each))) for each in "ab"))
    assert "".join(order) == "aaabbb"


@in_virtual_time
async def test_jobs_run_one_at_a_time_by_urgency_and_then_by_arrival():
    scheduler = Scheduler()
    priorities = (Priority.AHEAD, Priority.WRITING, Priority.HEARING, Priority.WRITING)
    assert await asyncio.gather(*(scheduler.submit(each, second) for each in priorities)) == [4, 2, 1, 3]


@in_virtual_time
async def test_urgent_work_waits_for_one_step_of_thinking_ahead():
    scheduler, done = Scheduler(), []
    ahead = asyncio.create_task(drain(scheduler.stream(Priority.AHEAD, object(), steps(10, done))))
    await asyncio.sleep(0.25)
    assert await scheduler.submit(Priority.HEARING, second) == pytest.approx(1.3)
    assert len(await ahead) == 10


@in_virtual_time
async def test_less_urgent_work_does_not_slip_between_the_steps_of_a_reply():
    scheduler, done = Scheduler(), []
    reply = asyncio.create_task(drain(scheduler.stream(Priority.WRITING, object(), steps(5, done))))
    await asyncio.sleep(0.05)
    assert await scheduler.submit(Priority.AHEAD, now) == pytest.approx(0.5)
    await reply


@in_virtual_time
async def test_cancelled_work_stops_at_the_next_step_and_keeps_its_cores_until_then():
    scheduler, done = Scheduler(), []
    reply = asyncio.create_task(drain(scheduler.stream(Priority.WRITING, object(), steps(10, done))))
    await asyncio.sleep(0.25)
    never = scheduler.submit(Priority.SPEAKING, lambda: done.append("ran"))
    reply.cancel()
    never.cancel()
    assert await scheduler.submit(Priority.HEARING, now) == pytest.approx(0.3)
    await asyncio.sleep(5)
    assert done == pytest.approx([0.1, 0.2, 0.3])


@in_virtual_time
async def test_an_engine_that_raises_frees_its_cores():
    scheduler = Scheduler()
    with pytest.raises(ZeroDivisionError):
        await scheduler.submit(Priority.SPEAKING, lambda: 1 / 0)
    assert await scheduler.submit(Priority.SPEAKING, second) == 1


def test_on_a_real_thread_an_engine_leaves_the_loop_free():
    async def meet():
        scheduler, loop_ran = Scheduler(), threading.Event()
        job = scheduler.submit(Priority.HEARING, lambda: loop_ran.wait(30))
        asyncio.get_running_loop().call_later(0.01, loop_ran.set)
        was_seen = await job
        scheduler.close()
        return was_seen

    assert asyncio.run(meet())


@pytest.mark.parametrize(("priority", "expected"), [(Priority.AHEAD, [True, False]), (Priority.WRITING, [])])
@in_virtual_time
async def test_only_cancelled_thinking_ahead_is_aborted_and_the_flag_is_cleared_for_the_next_job(
    priority, expected
):
    settings = []
    scheduler = Scheduler([settings.append])
    running = scheduler.submit(priority, second)
    await asyncio.sleep(0.4)
    running.cancel()
    assert await scheduler.submit(Priority.HEARING, lambda: settings[:]) == expected
    await scheduler.submit(Priority.AHEAD, second)
    assert settings == expected and list(scheduler.yielded_in_s) == [pytest.approx(0.6)] * bool(expected)
