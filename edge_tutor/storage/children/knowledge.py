"""What is known of a child, read from their log onwards from a snapshot, and how a correction changes it."""

import math
import sqlite3
import time
from contextlib import suppress

from edge_tutor.log.events import Knowledge
from edge_tutor.problem import Problem
from edge_tutor.storage.store import Correction, Store
from edge_tutor.teaching.learner import LASTING, Learner

_LATEST_KEPT = """
    SELECT through, knowledge FROM (SELECT * FROM snapshots UNION ALL SELECT * FROM carried)
    WHERE child = ? AND through <= ? ORDER BY through DESC
"""


def knowledge_of(store: Store, child: str) -> Knowledge:
    """The snapshot stops short of the latest sitting, which may still be growing."""
    query = "SELECT place FROM sittings WHERE child = ? ORDER BY place DESC LIMIT 1 OFFSET 1"
    through, knowledge = _kept(store, child, math.inf)
    if (settled := store.database.execute(query, (child,)).fetchone()) and settled[0] > through:
        through, knowledge = settled[0], knowledge_through(store, child, settled[0])
        with suppress(sqlite3.OperationalError):  # a full disk only costs time
            row = child, through, knowledge.model_dump_json()
            store.database.execute("INSERT OR REPLACE INTO snapshots VALUES (?, ?, ?)", row)
    return Learner(knowledge).after(*store.history(child, LASTING, through)).knowledge


def knowledge_through(store: Store, child: str, place: float) -> Knowledge:
    through, knowledge = _kept(store, child, place)
    return Learner(knowledge).after(*store.history(child, LASTING, through, place)).knowledge


def correct(store: Store, sitting: str, position: int, correction: Correction) -> None:
    if position not in store.standing(sitting, ["graded"]):
        raise Problem("That answer is not in the records any more. Open the lesson again.")
    with store.transaction():
        row = sitting, position, time.time(), correction
        store.database.execute("INSERT OR REPLACE INTO corrections VALUES (?, ?, ?, ?)", row)
        drop_derived(store, sitting)


def drop_derived(store: Store, sitting: str) -> None:
    """Drops all that was worked out from a sitting."""
    store.database.execute("DELETE FROM summaries WHERE sitting = ?", (sitting,))
    store.database.execute(
        "DELETE FROM snapshots WHERE EXISTS "
        "(SELECT 1 FROM sittings WHERE sitting = ? AND child = snapshots.child AND place <= through)",
        (sitting,),
    )


def claim_unnamed(store: Store, child: str) -> None:
    """Gives a child the lessons that were taken with nobody signed in."""
    with store.transaction():
        store.database.execute("UPDATE sittings SET child = ? WHERE child = ''", (child,))
        store.database.execute("UPDATE OR IGNORE carried SET child = ? WHERE child = ''", (child,))
        store.database.execute("DELETE FROM snapshots WHERE child IN (?, '')", (child,))


def _kept(store: Store, child: str, place: float) -> tuple[float, Knowledge]:
    row = store.database.execute(_LATEST_KEPT, (child, place)).fetchone()
    if not row:
        return -math.inf, Knowledge()
    return row[0], store.parsed(Knowledge.model_validate_json, row[1])
