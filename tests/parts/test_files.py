"""Files that people write: lessons, settings and the policy."""

import re

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from edge_tutor import bundled
from edge_tutor.actions.proofreading import checked_lesson
from edge_tutor.problem import Problem
from edge_tutor.safety.policy import Policy
from edge_tutor.settings import Settings

CLEAN = (
    "title: Monday\nitems:\n  - ask: What is 8 plus 5?\n    answer: 13\n  - read: The cat sat on the mat.\n"
)


@pytest.fixture
def load(tmp_path):
    def load(content):
        (tmp_path / "lesson.yaml").write_bytes(content if isinstance(content, bytes) else content.encode())
        return checked_lesson(tmp_path / "lesson.yaml")

    return load


@pytest.mark.parametrize(
    "content",
    [
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "  \n\n"),
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.replace("title", "Title").replace("answer", "ANSWER"),
        CLEAN.replace("13", '"13"'),
        f"# Mrs B's class\n---\n{CLEAN}  -\n",
    ],
)
def test_a_lesson_as_people_save_it_is_the_same_lesson(load, content):
    assert load(content) == load(CLEAN)


def test_an_answer_means_what_was_typed(load):
    assert load("title: T\nitems:\n- ask: Is it big?\n  answer: no\n").items[0].answer == "no"


@pytest.mark.parametrize(
    ("old", "new", "line", "remedy"),
    [
        ("13", "12", 4, "Correct the answer"),
        ("    answer: 13\n", "", 3, "Add a line 'answer"),
        ("answer", "anser", 4, "Did you mean 'answer'"),
        ("    answer", "\tanswer", 4, "Indent with spaces"),
        ("13", "13\n    things: duks", 5, "Did you mean 'duck'"),
        ("13", "13\n    hints:\n    - Count.\n    - It is thirteen.", 7, "gives the answer away"),
        ("13", "13\n    wrong:\n      12: 8 plus 2 is 11.", 6, "Correct this hint"),
        ("13", "13\n    choices: 11, 12", 5, "Add '13'"),
        ("  - read", "    ask", 5, "given twice"),
        ("What is", "Sums: what is", 3, "quote text"),
        ("title: Monday\n", "", 1, "Add a line 'title"),
        ("The cat", "word " * 31, 5, "Split it"),
        ("Monday", "[" * 30 + "]" * 30, 1, "nested"),
        ("Monday", "&loop [*loop]", 1, "nested"),
    ],
)
def test_a_fault_is_given_with_its_file_line_and_remedy(load, old, new, line, remedy):
    with pytest.raises(Problem, match=rf"lesson\.yaml:{line}: .*{re.escape(remedy)}"):
        load(CLEAN.replace(old, new))


def test_an_oversized_lesson_is_refused(load):
    with pytest.raises(Problem, match="over 256 KB"):
        load(CLEAN + "#" * 300_000)
    with pytest.raises(Problem, match="over 500 entries"):
        load(CLEAN + "  - read: cat\n" * 500)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.integers(0, len(CLEAN)), st.integers(0, 20), st.text(":-[]{}&*!|>'\"#\n \t0a\x00é", max_size=6))
def test_any_slip_gives_a_lesson_or_a_message_with_a_line(load, at, removed, added):
    try:
        assert load(CLEAN[:at] + added + CLEAN[at + removed :]).items
    except Problem as problem:
        assert re.search(r"lesson\.yaml:\d+: ", str(problem))


def test_a_variable_outranks_the_settings_file(home, monkeypatch):
    (home / "settings.yaml").write_text("Mode: Home\nvoice speed: 1.1\nport: 1\npolicy: mine.yaml\n")
    monkeypatch.setenv("EDGE_TUTOR_PORT", "2")
    loaded = Settings.load()
    assert (loaded.mode, loaded.voice_speed, loaded.port) == ("home", 1.1, 2)
    assert loaded.path("policy") == home / "mine.yaml"


def test_a_faulty_setting_is_placed_where_it_was_set(home, monkeypatch):
    monkeypatch.setenv("EDGE_TUTOR_THREADS", "lots")
    with pytest.raises(Problem, match=r"^EDGE_TUTOR_THREADS: .*whole number"):
        Settings.load()
    (home / "settings.yaml").write_text("mode: home\naudio: speakers\n")
    with pytest.raises(Problem, match=r"settings\.yaml:2: .*'browser'"):
        Settings.load()


def test_a_schools_own_policy_is_used_and_must_cover_every_category(home):
    text = (bundled.MODELS / "policy.yaml").read_text()
    (home / "settings.yaml").write_text("policy: ours.yaml")
    (home / "ours.yaml").write_text(text.replace("That must have felt bad.", "That was unkind."))
    assert Policy.named_in(Settings.load()).response("bullying", "school").reply[0] == "That was unkind."
    (home / "ours.yaml").write_text(text[: text.index("  general:")] + text[text.index("refusals:") :])
    with pytest.raises(Problem, match=r"ours\.yaml:\d+: nothing is given for general"):
        Policy.named_in(Settings.load())
