"""A backup, and a home that has changed since, for the tests of restoring."""

import re

import pytest

from edge_tutor.config import bundled
from edge_tutor.config.settings import Settings
from edge_tutor.safeguarding.records import Records
from edge_tutor.safety.policy import Policy
from edge_tutor.storage.children.roster import Roster
from edge_tutor.storage.settings_file import change_settings, settings_in_file
from tests.support.backups import (
    backed_up,
    note,
    notes,
)
from tests.support.school import SUMS, add_lesson, enrol, teach


def own_policy(path, call):
    path.write_text(re.sub("(?m)^call: .*", f"call: {call}", (bundled.MODELS / "policy.yaml").read_text()))
    return str(path)


def call_in_force():
    return Policy.named_in(Settings.load()).call


def state(store, home):
    own = {path.name: path.read_bytes() for path in (*home.glob("*/*.yaml"), *home.glob("policy*"))}
    rows = [store.database.execute(f"SELECT * FROM {name}").fetchall() for name in ("events", "sittings")]
    return Roster(store).children(), rows, own, settings_in_file(), notes(), notes(restricted=True)


@pytest.fixture
def moved_on(store, home, tmp_path):
    """A backup, and a home in which everything has changed since."""
    policy = own_policy(tmp_path / "theirs.yaml", "Fetch Miss Honey.")
    change_settings({"mode": "home", "turns": "hold", "policy": policy, "planner_key": "secret"})
    add_lesson()
    add_lesson("gone")
    teach(store, ada := enrol(store, "Ada"), "rr")
    note(ada, "old note")
    file = backed_up(store)
    Records(home).delete("1")
    change_settings({"mode": "", "turns": "", "policy": own_policy(home / "ours.yaml", "Fetch Mr Twit.")})
    add_lesson(text=SUMS.replace("Sums", "New sums"))
    add_lesson("newer")
    (home / "lessons" / "gone.yaml").unlink()
    teach(store, ada, "w")
    teach(store, enrol(store, "Zebedee"), "w", said="turnip")
    teach(store, bo := enrol(store, "Bo"), "r")
    note(bo, "new note")
    return file
