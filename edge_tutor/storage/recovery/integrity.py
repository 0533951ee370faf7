"""Reads a whole store, to find damage before a child meets it or a backup copies it."""

import sqlite3
from collections.abc import Callable
from contextlib import closing
from functools import cache
from typing import Any, get_args

from edge_tutor.log.events import EVENT_CODEC, Knowledge
from edge_tutor.storage.children.roster import Roster
from edge_tutor.storage.children.summary import SUMMARY_CODEC
from edge_tutor.storage.schema import LOG_SCHEMA
from edge_tutor.storage.store import Correction, Store

_SHAPE = """
    SELECT tables.name, columns.name, columns.type, columns.pk
    FROM sqlite_schema AS tables, pragma_table_xinfo(tables.name) AS columns
    WHERE tables.type = 'table' AND tables.name NOT LIKE 'sqlite%' ORDER BY 1, cid
"""
_JSON: dict[str, Callable[[str], Any]] = {
    "SELECT knowledge FROM carried UNION ALL SELECT knowledge FROM snapshots": Knowledge.model_validate_json,
    "SELECT summary FROM summaries": SUMMARY_CODEC.validate_json,
    "SELECT event FROM events": EVENT_CODEC.validate_json,
}
_TYPES = {"TEXT": "text", "REAL": "real", "INTEGER": "integer"}


def check_integrity(store: Store) -> None:
    """Raises `Damaged`. It takes seconds for a year's lessons, so it belongs on a thread."""
    store.check()
    run = store.database.execute
    if run(_SHAPE).fetchall() != _shape() or run("PRAGMA integrity_check(1)").fetchall() != [("ok",)]:
        raise store.database.damaged()
    for table in tables():
        wrong = [
            f"typeof({column}) != '{_TYPES[kind]}'" for name, column, kind, _ in _shape() if name == table
        ]
        if table != "aliases" and run(f"SELECT 1 FROM {table} WHERE {' OR '.join(wrong)}").fetchone():
            raise store.database.damaged()
    if run("SELECT 1 FROM corrections WHERE correction NOT IN (?, ?, ?, ?)", get_args(Correction)).fetchone():
        raise store.database.damaged()
    for query, parse in _JSON.items():
        for (text,) in run(query):
            store.parsed(parse, text)
    Roster(store).children()


def tables() -> list[str]:
    return list(dict.fromkeys(table for table, *_ in _shape()))


@cache
def _shape() -> list[tuple[str, str, str, int]]:
    with closing(sqlite3.connect(":memory:")) as new:
        LOG_SCHEMA.upgrade(new, 0)
        return new.execute(_SHAPE).fetchall()
