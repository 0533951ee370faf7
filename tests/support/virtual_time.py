"""An event loop whose clock jumps, and whose threads take only the time that fakes say they spend."""

import asyncio
import functools
import selectors


class _JumpingSelector(selectors.SelectSelector):
    now = 0.0

    def select(self, timeout=None):
        assert timeout is not None, "everything is waiting, and nothing will wake it"
        self.now += timeout
        return []


class VirtualLoop(asyncio.SelectorEventLoop):
    def __init__(self):
        self._clock = _JumpingSelector()
        self.spent = 0.0
        super().__init__(self._clock)

    def time(self):
        return self._clock.now

    def run_in_executor(self, executor, work, *args):
        future, self.spent = self.create_future(), 0.0
        try:
            finish = functools.partial(future.set_result, work(*args))
        except Exception as error:
            finish = functools.partial(future.set_exception, error)
        self.call_later(self.spent, finish)
        return future


def spend(seconds):
    """Makes the engine call that is running take this long. Returns the time at which it will be done."""
    loop = asyncio.get_running_loop()
    loop.spent += seconds
    return loop.time() + loop.spent


def in_virtual_time(test):
    """Runs an async test, and fails it if it leaves a task running or an error unhandled."""

    @functools.wraps(test)
    def run(*args, **kwargs):
        async def checked():
            asyncio.get_running_loop().set_exception_handler(lambda _, context: errors.append(context))
            await asyncio.wait_for(test(*args, **kwargs), 900)
            await asyncio.sleep(0)
            assert asyncio.all_tasks() == {asyncio.current_task()}

        errors = []
        with asyncio.Runner(loop_factory=VirtualLoop) as runner:
            runner.run(checked())
        assert not errors

    return run
