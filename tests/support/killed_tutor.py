"""Run as a program: teaches at full speed, is killed at a random moment, and starts again, many times over.

It prints, for each life, the questions that it asked and the answers that it had begun to respond to.
"""

import asyncio
import json
import os
import random
import signal
import sys
import time
from itertools import cycle

from edge_tutor.classroom.library import all_lessons
from edge_tutor.config.settings import home
from edge_tutor.storage.children.roster import Roster
from edge_tutor.storage.store import Store
from tests.support import fakes
from tests.support.school import add_lesson
from tests.support.screen_session import at_the_screen
from tests.support.virtual_time import VirtualLoop

ITEMS = 9
LESSON = "title: Sums\nitems:\n" + "".join(
    f"  - {{ask: 'What is {n} plus 1?', answer: {n + 1}, choices: '{n + 1}, 20'}}\n"
    for n in range(1, ITEMS + 1)
)


async def teach(tell):
    store = Store(home() / "log.db", sys.exit)
    async with at_the_screen(store, None) as page:
        play, owed = page.room.play, []

        async def play_and_tell(clip):
            if owed:
                tell(f"answered {owed.pop()}")
            await play(clip)

        page.room.play = play_and_tell
        for is_right in cycle((True, False, True, True)):
            if page.view.phase != "lesson":
                await page.begin(Roster(store).children()[0].id)
            tell(f"asked {page.view.done}")
            owed.append(str(page.view.done + 2) if is_right else "20")
            await page.ask(type="tap", control="choice", value=owed[0])


def one_life(chance):
    reading, writing = os.pipe()
    if not (child := os.fork()):
        try:
            with asyncio.Runner(loop_factory=VirtualLoop) as runner:
                runner.run(teach(lambda line: os.write(writing, f"{line}\n".encode())))
        finally:
            os._exit(1)
    os.close(writing)
    with os.fdopen(reading) as told:
        # By lines too, so that a slow machine gets to answer. With none, it dies as the store opens.
        lines = [told.readline() for _ in range(chance.randint(0, 4))]
        time.sleep(chance.uniform(0, 0.05))
        os.kill(child, signal.SIGKILL)
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        return status, [line.split() for line in (*lines, *told)]


if __name__ == "__main__":
    fakes.FakeTextToSpeech.haste = 100
    add_lesson(text=LESSON)
    all_lessons(sys.exit)  # once, so that each life need not
    chance = random.Random(0)
    for _ in range(int(sys.argv[1])):
        print(json.dumps(one_life(chance)), flush=True)
        sys.stdin.readline()  # while the test looks at the store
