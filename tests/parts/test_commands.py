"""The commands that need no models."""

import json
from contextlib import nullcontext

import pytest

from edge_tutor.dialogue.proofreading import checked_lesson
from edge_tutor.problem import Problem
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
        "needs": [],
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


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ("intro: This is our little secret.", ":2: 'our little secret' asks for secrecy"),
        ("outro: I love you!", ":2: 'i love you' has the tutor pose"),
        ("  - read: Oh SHIT, said the cat.", ":3: 'shit' is a rude word"),
        ("  - {ask: 'What is your address?', answer: here}", ":3: 'your address' asks for personal"),
        (
            "  - {ask: 1 + 1, answer: 2, hints: [Look., You are so stupid.]}",
            ":3: 'you are so stupid' is unkind",
        ),
        ("  - {ask: Which bird quacks, answer: duck, wrong: {fuck: Listen.}}", ":3: 'fuck' is a rude word"),
        ("  - read: The bad wolf had a secret door. I love you, Mum.", None),
        ("intro: Don't tell Mum.", ":2: 'don't tell mum' asks for secrecy"),
        (
            "intro: The cat has drunk its milk. Draw a picture of yourself. Don't tell anyone the answer.",
            None,
        ),
        ("  - read: Hello, class! Pass the shell.", None),
    ],
)
def test_a_lessons_own_text_must_suit_a_child(tmp_path, line, fault):
    above, among = ("", f"{line}\n") if line.startswith(" ") else (f"{line}\n", "")
    (tmp_path / "own.yaml").write_text(f"title: Monday\n{above}items:\n{among}  - read: cat\n")
    with pytest.raises(Problem, match=fault) if fault else nullcontext():
        assert checked_lesson(tmp_path / "own.yaml").title == "Monday"
