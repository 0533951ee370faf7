"""What one sitting came to. It is kept beside the log, so that a report need not read a year of events."""

import sqlite3
from contextlib import suppress
from itertools import pairwise
from typing import NamedTuple

from pydantic import TypeAdapter

from edge_tutor.log import events as log
from edge_tutor.log.doubts import doubted_marks
from edge_tutor.storage.store import Store
from edge_tutor.teaching.learner import MARKING, Learner
from edge_tutor.teaching.mastery import RIGHT

_LONGEST_GAP_S = 60  # between two events; any longer was a break, or a jump of the clock
_OF_A_CHILD = """
    SELECT sitting, summary,
        EXISTS (SELECT 1 FROM events WHERE sitting = sittings.sitting AND position = coalesce(events, 0))
    FROM sittings LEFT JOIN summaries USING (sitting) WHERE child = ? ORDER BY place
"""


class Summary(NamedTuple):
    sitting: str
    begun: float
    seconds: float
    lesson: str
    title: str
    is_over: bool
    is_finished: bool  # and not stopped early by the tutor
    reached: int  # the item to carry on from
    tries: int  # first ones, as mastery counts them
    right: int
    skills: tuple[str, ...]
    reading_rates: tuple[int, ...]  # words correct per minute
    questions_kept: tuple[int, ...] = ()  # by position, since a summary must hold none of the child's words


SUMMARY_CODEC = TypeAdapter(Summary)


def summaries(store: Store, child: str) -> list[Summary]:
    """The oldest first."""
    found, fresh = [], []
    for sitting, kept, has_grown in store.database.execute(_OF_A_CHILD, (child,)).fetchall():
        if has_grown:
            events, summary = _summarised(store, sitting)
            fresh.append((sitting, events, SUMMARY_CODEC.dump_json(summary).decode()))
            found.append(summary)
        elif kept:
            found.append(store.parsed(SUMMARY_CODEC.validate_json, kept))
    if fresh:
        with suppress(sqlite3.OperationalError), store.transaction():  # a full disk only costs time
            store.database.executemany("INSERT OR REPLACE INTO summaries VALUES (?, ?, ?)", fresh)
    return found


def _summarised(store: Store, sitting: str) -> tuple[int, Summary]:
    query = "SELECT unix_time FROM events WHERE sitting = ? ORDER BY position"
    times = [when for (when,) in store.database.execute(query, (sitting,))]
    seconds = sum(gap for earlier, later in pairwise(times) if 0 < (gap := later - earlier) <= _LONGEST_GAP_S)
    learner, title, reached, is_over, is_finished = Learner(), "", 0, False, False
    events = dict(enumerate(store.corrected(sitting, MARKING)))
    rates, in_doubt = [], set(doubted_marks(events).values())
    for at, event in events.items():
        learner = learner.after(event)
        match event:
            case log.LessonStarted():
                title, reached = event.title, event.from_item
            case log.QuestionOpened():
                reached = max(reached, event.item)
            case log.QuestionClosed() if learner.latest:
                reached = max(reached, learner.latest.item + 1)
            case log.Graded(words_correct_per_minute=int(rate)) if at not in in_doubt:
                rates.append(rate)
            case log.LessonEnded(finished=True):
                is_over, is_finished = True, not event.early
    tries, kept = learner.tries, tuple(store.standing(sitting, ["question_kept"]))
    skills, right = (
        tuple(sorted({each.skill for each in tries})),
        sum(each.outcome == RIGHT for each in tries),
    )
    outcome = is_over, is_finished, reached, len(tries), right, skills, tuple(rates), kept
    return len(times), Summary(sitting, times[0], seconds, learner.lesson, title, *outcome)
