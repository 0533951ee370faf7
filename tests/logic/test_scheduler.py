import asyncio
import threading

import pytest

from edge_tutor.runtime.turn import now
from edge_tutor.scheduler import Lane, Priority, Scheduler
from tests.support.virtual_time import in_virtual_time, spend


def second():
    return spend(1)


def steps(count, done):
    for _ in range(count):
        done.append(spend(0.1))
        yield "piece"


async def drain(stream):
    return [piece async for piece in stream]


@pytest.mark.parametrize(
    ("cores", "lanes", "ends"),
    [
        (2, (Lane.SAFETY, Lane.EAGER), [1, 1]),
        (1, (Lane.SAFETY, Lane.EAGER), [1, 2]),
        (2, (Lane.SAFETY, Lane.SAFETY), [1, 2]),
        (2, (Lane.VOICE, Lane.CONVERSER), [1, 2]),
        (2, (Lane.EAGER, Lane.VOICE, Lane.SAFETY), [1, 2, 3]),
    ],
)
@in_virtual_time
async def test_work_overlaps_only_where_cores_and_engines_are_free(cores, lanes, ends):
    scheduler = Scheduler(cores)
    assert await asyncio.gather(*(scheduler.submit(lane, Priority.WRITING, second) for lane in lanes)) == ends


@in_virtual_time
async def test_urgent_work_waits_for_one_step_of_thinking_ahead():
    scheduler, done = Scheduler(2), []
    ahead = asyncio.create_task(drain(scheduler.stream(Lane.CONVERSER, Priority.AHEAD, steps(10, done))))
    await asyncio.sleep(0.25)
    assert await scheduler.submit(Lane.LISTENER, Priority.HEARING, second) == pytest.approx(1.3)
    assert len(await ahead) == 10


@in_virtual_time
async def test_less_urgent_work_does_not_slip_between_the_steps_of_a_reply():
    scheduler, done = Scheduler(2), []
    reply = asyncio.create_task(drain(scheduler.stream(Lane.CONVERSER, Priority.WRITING, steps(5, done))))
    await asyncio.sleep(0.05)
    assert await scheduler.submit(Lane.VOICE, Priority.AHEAD, now) == pytest.approx(0.5)
    await reply


@in_virtual_time
async def test_cancelled_work_stops_at_the_next_step_and_keeps_its_cores_until_then():
    scheduler, done = Scheduler(2), []
    reply = asyncio.create_task(drain(scheduler.stream(Lane.CONVERSER, Priority.WRITING, steps(10, done))))
    await asyncio.sleep(0.25)
    never = scheduler.submit(Lane.VOICE, Priority.SPEAKING, lambda: done.append("ran"))
    reply.cancel()
    never.cancel()
    assert await scheduler.submit(Lane.LISTENER, Priority.HEARING, now) == pytest.approx(0.3)
    await asyncio.sleep(5)
    assert done == pytest.approx([0.1, 0.2, 0.3])


@in_virtual_time
async def test_an_engine_that_raises_frees_its_cores():
    scheduler = Scheduler(2)
    with pytest.raises(ZeroDivisionError):
        await scheduler.submit(Lane.VOICE, Priority.SPEAKING, lambda: 1 / 0)
    assert await scheduler.submit(Lane.VOICE, Priority.SPEAKING, second) == 1


def test_on_real_threads_the_verdict_and_the_eager_line_run_at_once():
    async def meet():
        scheduler, barrier = Scheduler(2), threading.Barrier(2, timeout=30)
        jobs = [scheduler.submit(lane, Priority.HEARING, barrier.wait) for lane in (Lane.SAFETY, Lane.EAGER)]
        arrivals = await asyncio.gather(*jobs)
        scheduler.close()
        return arrivals

    assert sorted(asyncio.run(meet())) == [0, 1]


@pytest.mark.parametrize(("priority", "braking"), [(Priority.AHEAD, [True, False]), (Priority.WRITING, [])])
@in_virtual_time
async def test_only_cancelled_thinking_ahead_is_braked_and_the_brake_is_off_for_the_next_job(
    priority, braking
):
    brake = []
    scheduler = Scheduler(2, [brake.append])
    running = scheduler.submit(Lane.CONVERSER, priority, second)
    await asyncio.sleep(0.4)
    running.cancel()
    assert await scheduler.submit(Lane.LISTENER, Priority.HEARING, lambda: brake[:]) == braking
    await scheduler.submit(Lane.CONVERSER, Priority.AHEAD, second)
    assert brake == braking and list(scheduler.yielded_in_s) == [pytest.approx(0.6)] * bool(braking)
