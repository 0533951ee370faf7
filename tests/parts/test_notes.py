"""Notes, restricted records and their PIN, as an adult meets them."""

import json
import sqlite3
import time
from contextlib import closing

import pytest

from edge_tutor.problem import Problem
from edge_tutor.safety.records import Records
from edge_tutor.safety.reviews import lessons_in
from tests.support.command import edge_tutor


@pytest.fixture
def records(home):
    records = Records(home)
    records.keep("urgent note", "danger_or_injury", "first", "What is 2 plus 2?")
    records.keep("note", "distress", "second \x1b[2J")
    records.keep("count", "bad_language", "rude")
    records.keep("restricted", "self_harm", "third")
    return records


def test_a_teacher_sees_urgent_notes_first_and_only_that_a_restricted_one_waits(records):
    shown = edge_tutor("notes").stdout
    assert shown.index("first") < shown.index("second") and "\x1b" not in shown
    assert "bad_language 1" in shown and "lead: 1" in shown
    assert not any(word in shown for word in ("rude", "third", "self_harm"))


@pytest.mark.parametrize("command", [["--restricted"], ["mark", "r1", "real"], ["delete", "R1"], ["pin"]])
def test_nothing_restricted_opens_without_the_pin(records, command):
    records.pin.set("2468")
    done = edge_tutor("notes", *command, typed="1111\n1111\n1111\n")
    assert (done.returncode, done.stdout) == (1, "") and "not the PIN" in done.stderr
    assert [note.mark for note in records.flags(restricted=True)] == [None]


def test_the_lead_sets_a_pin_and_can_recover_it(records, home):
    assert "notes pin" in edge_tutor("notes", "--restricted").stderr
    code = edge_tutor("notes", "pin", typed="24681357\n24681357\n").stdout.split()[-1]
    assert b"24681357" not in (home / "restricted.db").read_bytes()
    assert (
        json.loads(edge_tutor("notes", "--restricted", "--json", typed="24681357\n").stdout)["heard"]
        == "third"
    )
    assert edge_tutor("notes", "pin", typed=f"{code.lower()}\n9999\n9999\n").returncode == 0
    records.pin.check("9999")
    with pytest.raises(Problem, match="not the PIN"):
        records.pin.check(code)


@pytest.mark.parametrize("clock_moves_s", [61, -1e9])
def test_guessing_the_pin_means_waiting(records, monkeypatch, clock_moves_s):
    records.pin.set("2468")
    for guess in range(5):
        with pytest.raises(Problem, match="not the PIN"):
            records.pin.check(f"000{guess}")
    with pytest.raises(Problem, match="in 1 min"):
        records.pin.check("2468")
    later = time.time() + clock_moves_s
    monkeypatch.setattr(time, "time", lambda: later)
    records.pin.check("2468")


def test_reviews_become_lessons(records):
    for command in (["mark", "1", "False Alarm"], ["mark", "2", "real"], ["mark", "3", "mishearing"]):
        assert edge_tutor("notes", *command).returncode == 0
    assert "Kept as R2" in edge_tutor("notes", "missed", "Hurt-by-someone", "he", "pinches").stdout
    (alarm, missed) = lessons_in(records)
    assert alarm == ("What is 2 plus 2?", "first", "harmless") and missed[1:] == (
        "he pinches",
        "hurt_by_someone",
    )


def test_deleted_words_are_in_no_file_and_their_id_is_not_used_again(records, home):
    note = records.keep("note", "bullying", "he said turnip")
    assert edge_tutor("notes", "delete", note).returncode == 0
    assert not any(b"turnip" in file.read_bytes() for file in home.iterdir())
    assert records.keep("note", "bullying", "another") != note


@pytest.mark.parametrize(
    ("command", "message"),
    [
        (["mark", "99", "real"], "no note '99'"),
        (["delete", "1; DROP TABLE notes"], "no note"),
        (["mark", "1", "misheard"], "'mishearing'"),
        (["missed", "bulying", "words"], "'bullying'"),
        (["missed", "bullying", "la " * 500], "at most"),
        (["mark", "R9", "real"], "notes pin"),
        (["retrain"], "nothing to learn"),
    ],
)
def test_a_slip_gets_a_message(records, command, message):
    done = edge_tutor("notes", *command)
    assert done.returncode == 1 and message in done.stderr


def test_notes_in_the_first_format_open_whole(home):
    with closing(sqlite3.connect(home / "notes.db")) as old:
        old.executescript(
            "CREATE TABLE flags (unix_time REAL NOT NULL, category TEXT, urgent INT, heard TEXT);"
            "INSERT INTO flags VALUES (5, 'bullying', 1, 'words'); PRAGMA user_version = 1"
        )
    assert Records(home).flags(restricted=False) == [("1", 5, "bullying", True, "words", "", None, "")]
