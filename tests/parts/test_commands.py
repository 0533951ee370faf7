"""The commands that need no models."""

import json

import pytest

from edge_tutor.safety.records import Records
from tests.support.command import edge_tutor

FAULTY = "title: Monday\nitems:\n  - ask: What is 2 plus 2?\n    answer: 5\n"


def test_the_bundled_lessons_pass_their_check():
    done = edge_tutor("lessons", "check")
    assert done.returncode == 0 and "short-words.yaml: fine" in done.stdout


def test_a_teachers_lessons_are_listed_and_a_faulty_one_hides_no_other(home):
    (home / "lessons").mkdir()
    (home / "lessons" / "Good.YML").write_text(FAULTY.replace("5", "4"))
    (home / "lessons" / "bad.yaml").write_text(FAULTY)
    done = edge_tutor("lessons", "list", "--json")
    listed = {row["id"]: row for row in map(json.loads, done.stdout.splitlines())}
    assert listed["good"] == {
        "id": "good",
        "title": "Monday",
        "subject": "maths",
        "grade": None,
        "standards": [],
    }
    assert listed["short-words"]["grade"] == "K" and "bad" not in listed
    assert "bad.yaml:4:" in done.stderr


@pytest.mark.parametrize("command", [["lessons", "check"], ["chat"]])
def test_a_faulty_or_missing_lesson_fails_with_a_message(tmp_path, command):
    (tmp_path / "bad.yaml").write_text(FAULTY)
    for name, message in ((tmp_path / "bad.yaml", "bad.yaml:4: 2 + 2 = 4"), ("short-word", "'short-words'")):
        done = edge_tutor(*command, name)
        assert (done.returncode, done.stdout) == (1, "") and message in done.stderr


def test_a_faulty_setting_stops_the_tutor_with_a_message(home):
    (home / "settings.yaml").write_text("mode: school\nvoise: john\n")
    done = edge_tutor("--no-open")
    assert done.returncode == 1 and "settings.yaml:2:" in done.stderr and "'voice'" in done.stderr


def test_faulty_clips_are_named_by_their_line(tmp_path):
    (tmp_path / "answers.jsonl").write_text('\n{"audio": "gone.flac", "speech_ends": 1, "means": 2}\n')
    done = edge_tutor("bench", "--clips", tmp_path)
    assert done.returncode == 1 and "answers.jsonl:2: 'gone.flac' cannot be opened" in done.stderr


def test_notes_put_urgent_ones_first_and_only_count_restricted_ones(home):
    records = Records(home)
    records.keep("urgent note", "danger_or_injury", "first")
    records.keep("note", "distress", "second")
    records.keep("restricted", "self_harm", "third")
    shown = edge_tutor("notes").stdout
    assert shown.index("first") < shown.index("second") and "third" not in shown and "lead: 1" in shown
    assert "third" in edge_tutor("notes", "--restricted").stdout
