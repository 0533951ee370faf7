"""Notes, restricted records and their secrets, as an adult meets them in a terminal."""

import json
import sys
import time
from pathlib import Path

import pytest

from edge_tutor.cli.serve import briefing
from edge_tutor.deploy.installer import program
from edge_tutor.problem import Problem
from edge_tutor.safeguarding.records import Records
from edge_tutor.safeguarding.reviews import lessons_in
from edge_tutor.safeguarding.set_up_code import SetUpCode
from edge_tutor.storage.auth.pin import Pin
from tests.support.command import edge_tutor
from tests.support.records import PASSPHRASE, opened, saved, sealed_words, set_up_lead
from tests.support.school import enrol, files_holding, store, teach

__all__ = ["store"]

ANOTHER = "a different sort of phrase"


def lines(*typed):
    return "".join(f"{line}\n" for line in typed)


@pytest.fixture
def records(home):
    saved(home, "urgent note", "first", category="danger_or_injury", asked="What is 2 plus 2?")
    saved(home, "note", "second \x1b[2J", child="guest", screen="Reading corner")
    saved(home, "count", "rude", category="bad_language")
    saved(home, "restricted", "third", category="self_harm")
    return Records(home)


def test_a_teacher_sees_urgent_notes_first_and_only_that_a_restricted_one_waits(records):
    shown = edge_tutor("notes").stdout
    assert shown.index("first") < shown.index("second") and "\x1b" not in shown
    assert "bad_language 1" in shown and "lead: 1" in shown and "'Guest'  'Reading corner'" in shown
    assert not any(word in shown for word in ("rude", "third", "self_harm"))
    first = json.loads(edge_tutor("notes", "--json").stdout.splitlines()[0])
    assert [*first][:9] == [
        "id",
        "unix_time",
        "category",
        "urgent",
        "heard",
        "asked",
        "mark",
        "child",
        "screen",
    ]


@pytest.mark.parametrize(
    "command",
    [
        "notes", "notes --json", "notes mark 1 real", "notes delete 1", "notes missed bullying words",
        "notes retrain --undo", "notes pin", "notes pin --teacher", "replay", "replay 1", "trace 1",
    ],
)  # fmt: skip
def test_no_command_shows_or_changes_a_childs_words_without_the_teachers_pin(records, store, home, command):
    teach(store, enrol(store, "Ada"), "r")
    Pin(home).set("2468")
    before = records.flags(restricted=False)
    done = edge_tutor(*command.split(), typed=lines("1111", PASSPHRASE, PASSPHRASE))
    assert (done.returncode, done.stdout) == (1, "") and "not the PIN" in done.stderr
    assert records.flags(restricted=False) == before and not records.has_lead


def test_a_script_gives_the_pin_on_standard_input(records, store, home):
    teach(store, enrol(store, "Ada"), "r", said="seven turnips")
    code = Pin(home).set("2468").unconfirmed_code
    done = edge_tutor("notes", "--json", typed="2468\n")
    assert len([*map(json.loads, done.stdout.splitlines())]) == 3 and "Teacher's PIN" in done.stderr
    assert "seven turnips" in edge_tutor("replay", 1, typed="2468").stdout
    assert "Nothing was typed" in edge_tutor("notes").stderr
    assert not edge_tutor("notes", typed=lines(code)).stdout
    assert "first" in edge_tutor("notes", typed=lines(code, "9753", "9753")).stdout
    with pytest.raises(Problem, match="not the PIN"):
        Pin(home).check(code)


@pytest.mark.parametrize("command", [["--restricted"], ["mark", "r1", "real"], ["delete", "R1"], ["pin"]])
def test_nothing_restricted_opens_without_the_passphrase(records, home, command):
    set_up_lead(home)
    done = edge_tutor("notes", *command, typed=lines(*[ANOTHER] * 3))
    assert (done.returncode, done.stdout) == (1, "") and "not the passphrase" in done.stderr
    assert records.waiting() == 1


def test_the_lead_sets_a_passphrase_and_recovers_it_once(records, home):
    refused = edge_tutor("notes", "--restricted")
    assert "notes pin" in refused.stderr and not refused.stdout
    assert "too easy" in edge_tutor("notes", "pin", typed=lines("1357", "1357")).stderr
    code = edge_tutor("notes", "pin", typed=lines(PASSPHRASE, PASSPHRASE)).stdout.split()[-1]
    assert not files_holding(home, PASSPHRASE, code)
    listed = edge_tutor("notes", "--restricted", "--json", typed=lines(PASSPHRASE))
    assert json.loads(listed.stdout)["heard"] == "third"
    assert not edge_tutor("notes", "--restricted", typed=lines(code)).stdout
    assert edge_tutor("notes", "pin", typed=lines(code.lower(), ANOTHER, ANOTHER)).returncode == 0
    assert sealed_words(home, ANOTHER) == ["third"]
    for spent in (code, PASSPHRASE):
        with pytest.raises(Problem, match="not the passphrase"):
            opened(records, spent)


def test_a_lost_passphrase_destroys_nothing(records, home):
    code = set_up_lead(home)
    assert edge_tutor("notes", "pin", "--lost", typed=lines(ANOTHER, ANOTHER)).returncode == 0
    saved(home, "restricted", "later")
    listed = edge_tutor("notes", "--restricted", typed=lines(ANOTHER))
    assert "later" in listed.stdout and "does not open: 1" in listed.stderr
    assert sealed_words(home, PASSPHRASE) == ["third"]
    assert "passphrase: 1" in edge_tutor("notes", "adopt", typed=lines(ANOTHER, code)).stdout
    assert sealed_words(home, ANOTHER) == ["later", "third"]


@pytest.mark.parametrize("clock_moves_s", [61, -1e9])
@pytest.mark.parametrize("role", ["teacher", "lead"])
def test_guessing_means_waiting(home, monkeypatch, role, clock_moves_s):
    right = "2468" if role == "teacher" else PASSPHRASE
    Pin(home).set(right) if role == "teacher" else set_up_lead(home)

    def give(secret):
        return Pin(home).check(secret) if role == "teacher" else opened(Records(home), secret)

    for guess in range(5):
        with pytest.raises(Problem, match="That is not the"):
            give(f"000{guess}")
    with pytest.raises(Problem, match="in 1 min"):
        give(right)
    later = time.time() + clock_moves_s
    monkeypatch.setattr(time, "time", lambda: later)
    assert give(right)


def test_the_start_says_what_is_not_set_up_and_shows_the_code_only_until_then(home):
    assert "Nothing is stored" in briefing("guest", Records(home)) and not list(home.iterdir())
    told = briefing("school", Records(home))
    assert SetUpCode(home).to_show() in told and "no PIN yet" in told and "No safeguarding lead" in told
    Pin(home).set("2468")
    set_up_lead(home)
    assert len(briefing("school", Records(home)).splitlines()) == 1


def test_doctor_shows_the_set_up_code(home, monkeypatch):
    monkeypatch.setenv("EDGE_TUTOR_MODELS", str(home / "none"))
    (home / "settings.yaml").write_text("audio: browser\nport: 0")
    shown = edge_tutor("doctor").stdout
    assert f"The set-up code is {SetUpCode(home).to_show()}." in shown


def test_the_installer_shows_the_set_up_code(home):
    shown = program.what_to_set_up(Path(sys.prefix))
    assert f"The set-up code is {SetUpCode(home).to_show()}." in " ".join(shown)


def test_reviews_become_lessons(records):
    for command in (["mark", "1", "False Alarm"], ["mark", "2", "real"], ["mark", "3", "mishearing"]):
        assert edge_tutor("notes", *command).returncode == 0
    assert "Kept as R2" in edge_tutor("notes", "missed", "Hurt-by-someone", "he", "pinches").stdout
    (alarm, missed) = lessons_in(records)
    assert alarm == ("What is 2 plus 2?", "first", "harmless")
    assert missed[1:] == ("he pinches", "hurt_by_someone")


def test_deleted_words_are_in_no_file_and_their_id_is_not_used_again(records, home):
    note = records.report_missed("note", "bullying", "he said turnip")
    assert edge_tutor("notes", "delete", note).returncode == 0
    assert not files_holding(home, "turnip")
    assert records.report_missed("note", "bullying", "another") != note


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
