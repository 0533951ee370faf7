"""The benchmark's own log and cache on disk: empty, or as a school year would leave them."""

import random
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from datetime import date
from itertools import cycle

from edge_tutor.classroom.sign_in import SignIn
from edge_tutor.config.settings import Settings, home
from edge_tutor.dialogue import moves
from edge_tutor.problem import Problem
from edge_tutor.reports.dry_run import DryRun
from edge_tutor.storage.cache import Cache
from edge_tutor.storage.files import scratch
from edge_tutor.storage.store import Store
from edge_tutor.teaching.lesson import Lesson

SCHOOL_DAYS = 180

_RIGHT_SHARE = 0.7
_LINE_BYTES = 80_000  # about two seconds of speech
_MOST_CACHE_MB = 300  # the default; a larger one would take long to fill


@dataclass(frozen=True)
class BenchStorage:
    store: Store
    sign_in: SignIn
    cache: Cache

    def teach(self, lessons: Iterable[Lesson], days: int = SCHOOL_DAYS) -> None:
        """A lesson every other day until today, through the tutor's own moves."""
        chance, today = random.Random(0), date.today().toordinal()
        for days_ago, lesson in zip(range(2 * days, 0, -2), cycle(lessons)):
            log, knowledge = self.sign_in.next_sitting()
            run = DryRun(lesson, knowledge, seed=days_ago, day=today - days_ago)
            while (context := run.context).progress.phase != "finished":
                is_right = chance.random() < _RIGHT_SHARE
                run.perform(moves.answer(context, run.right_answer() if is_right else run.wrong_answer()))
            with self.store.transaction():
                log.append(*run.events)

    def fill_the_cache(self) -> None:
        """So that each new line must push an old one out."""
        for number in range((_MOST_CACHE_MB << 20) // _LINE_BYTES + 1):
            self.cache.put(bytes(_LINE_BYTES), "an old line", str(number))
            if self.cache.dropped and self.cache.is_on_disk:
                return
        raise Problem(f"--history needs {_MOST_CACHE_MB} MB free in {home()}. Make room, or leave it out.")


@contextmanager
def bench_storage(settings: Settings, warn: Callable[[str], None]) -> Iterator[BenchStorage]:
    with ExitStack() as stack:
        try:
            folder = stack.enter_context(scratch())  # on the lessons' own disk: /tmp may be in memory
        except OSError as error:
            raise Problem(f"Could not write in {home()}: {error.strerror}. Check its permissions.") from None
        store = stack.enter_context(closing(Store(folder / "log.db", warn)))
        most_bytes = min(settings.cache_mb, _MOST_CACHE_MB) << 20
        cache = stack.enter_context(closing(Cache(folder / "cache.db", most_bytes)))
        yield BenchStorage(store, SignIn(store, settings.model_copy(update={"child": "Benchmark"})), cache)
