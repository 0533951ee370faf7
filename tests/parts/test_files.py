"""Files that people write: lessons, settings and the policy."""

import json
import re
import unicodedata
from contextlib import nullcontext
from pathlib import Path
from typing import get_args

import pytest
import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from jsonschema import Draft202012Validator

from edge_tutor.config import bundled
from edge_tutor.config.settings import Settings
from edge_tutor.dialogue.proofreading import checked_lesson
from edge_tutor.problem import Problem
from edge_tutor.reports.dry_run import DryRun
from edge_tutor.safety.policy import Policy
from edge_tutor.screen.pieces import Setting
from edge_tutor.teaching.grading import Attempt, grade
from edge_tutor.teaching.items import question_for
from edge_tutor.teaching.lesson import Item, Lesson
from edge_tutor.teaching.phonics_order import STAGES
from tests.support.command import edge_tutor

DOCS = Path(__file__).parents[2] / "docs"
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


@pytest.mark.parametrize(
    ("typed", "right", "wrong"),
    [
        ("no", "no", "false"),
        ("3:30", "3:30", "210"),
        ("1/2", "1/2", "2"),
        ("007", "7", "0"),
        ("010", "10", "8"),
    ],
)
def test_an_answer_means_what_was_typed(load, typed, right, wrong):
    item = load(f"title: T\nitems:\n- ask: What do you think?\n  answer: {typed}\n").items[0]
    assert item.answer == typed
    assert [grade(question_for(item, 0), Attempt(said)).right for said in (right, wrong)] == [True, False]


def test_what_a_word_processor_changed_is_read_as_it_was_typed(load):
    typed = "title: Café\nitems:\n- ask: What is left?\n  answer: 1/2\n"
    assert load(unicodedata.normalize("NFD", typed).replace("1/2", "½")) == load(typed)


def test_markup_stays_text(load):
    ask = "Is <b>this</b> **big**, [red]{0} or &amp; $HOME?"
    run = DryRun(load(f"title: T\nitems:\n- ask: {ask}\n  answer: no\n"))
    assert " ".join(word.text for word in run.board.words) == ask


def test_a_word_must_be_decodable_at_the_lessons_stage_or_be_taught_by_sight(load):
    early = CLEAN.replace("mat.", "ship.") + "phonics: all letters\n"
    with pytest.raises(Problem, match=r"lesson\.yaml:5: 'ship' .* until the stage 'digraphs'.*'tricky'"):
        load(early)
    assert load(early + "tricky: ship").items and load(early.replace("all letters", "digraphs")).items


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
        ("13", "13\n    picture: zeppelin", 5, "'edge-tutor lessons pictures' lists them"),
        ("mat.", "mat.\n    scene: home, cat on zeppelin", 6, "no picture of 'zeppelin'"),
        ("Monday", "Monday\nintro: 2 plus 2 is 5.", 2, "Correct the sum"),
        ("13", "13\n    hints: Look at #2 first.", 5, "Put the text in quotes"),
        ("Monday", '"Mon\\e[31mday"', 1, "control character"),
        ("title", "```yaml\ntitle", 1, "Delete them"),
        ("  - read", "    ask", 5, "given twice"),
        ("What is", "Sums: what is", 3, "quote text"),
        ("title: Monday\n", "", 1, "Add a line 'title"),
        ("The cat", "word " * 121, 5, "Split it"),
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


@pytest.fixture(scope="module")
def schema():
    published = json.loads((DOCS / "lesson.schema.json").read_text())
    Draft202012Validator.check_schema(published)
    return Draft202012Validator(published)


def test_the_published_schema_is_current(schema):
    printed = json.loads(edge_tutor("lessons", "schema").stdout)
    assert printed == schema.schema, "Run: edge-tutor lessons schema > docs/lesson.schema.json"


def test_the_bundled_lessons_fit_the_schema(schema):
    lessons = {path.name: yaml.safe_load(path.read_bytes()) for path in bundled.LESSONS.rglob("*.yaml")}
    faults = [(name, error.message) for name, each in lessons.items() for error in schema.iter_errors(each)]
    assert lessons and not faults


@pytest.mark.parametrize(
    ("old", "new", "is_valid"),
    [
        ("13", "13\n    choices: 12, 13", True),
        ("Monday", "Monday\ngrade: 1\nsubject: math\nversion: 1", True),
        ("Monday", "Monday\ngrade: 9", False),
        ("Monday", "Monday\nversion: 1st", False),
        ("Monday", "Monday\nphonics: vowels", False),
        ("title", "name", False),
        ("    answer: 13\n", "", False),
        ("  - read", "    read", False),
        ("mat.", "mat.\n    times: 2", False),
    ],
)
def test_the_schema_agrees_with_the_check(load, schema, old, new, is_valid):
    text = CLEAN.replace(old, new)
    assert schema.is_valid(yaml.safe_load(text)) == is_valid
    with nullcontext() if is_valid else pytest.raises(Problem):
        load(text)


@pytest.mark.parametrize("page", ["lessons.md", "lesson-format.md"])
def test_each_lesson_in_the_docs_can_be_taught(tmp_path, page):
    examples = re.findall(r"```(yaml|csv)\n(.*?)```", (DOCS / page).read_text(), re.S)
    assert {suffix for suffix, _ in examples} == {"yaml", "csv"}
    for suffix, text in examples:
        (tmp_path / f"example.{suffix}").write_text(text)
        run = DryRun(checked_lesson(tmp_path / f"example.{suffix}"))
        assert any(line.startswith("Child: ") for line in run.transcript(run.right_answer))


def test_the_reference_names_every_key_stage_and_setting():
    reference = (DOCS / "lesson-format.md").read_text()
    names = [*Lesson.model_fields, *Item.model_fields, *STAGES, *get_args(Setting)]
    assert [name for name in names if f"`{name}`" not in reference] == []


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


@pytest.mark.parametrize(
    ("lines", "fault"),
    [
        ("  - ask: What is 2 plus 2?\n    answer: 4\n    accept: five", r":8: 2 \+ 2 = 4, not five"),
        (
            "  - ask: Who?\n    answer: cat\n    accept: Kitten\n    wrong: {kitten: Look.}",
            ":8: .*as right and as wrong",
        ),
        (
            "  - ask: Who?\n    answer: cat\n    accept: kitten\n    hints: A kitten?",
            ":9: .*gives the answer away",
        ),
        ("  - talk: Why?\n    answer: because", ":7: .*gets no mark"),
        ("  - talk: Why?\n    ideas: 2 plus 2 is 5.", r":7: 2 \+ 2 = 4"),
        ("  - talk: Where do you live?", ":6: .*personal details"),
        ("  - say: Meg hid.\n    if asked:\n      Why did she?: You are stupid.", ":8: .*is unkind"),
        ("words: cat, mat", ":6: give each of these an indented line"),
        ("words:\n  two fours: 4 plus 4 is 9.", r":7: 4 \+ 4 = 8"),
        ("words:\n  '?': A mark.", ":7: there are no words before"),
    ],
)
def test_other_answers_open_questions_and_meanings_are_proofread(load, lines, fault):
    with pytest.raises(Problem, match=fault):
        load(f"{CLEAN}{lines}\n")


def test_an_open_question_may_quote_a_mistake_and_has_no_say_in_the_subject(load):
    talk = "  - talk: Sam says, 2 plus 2 is 5. What would you tell him?\n"
    assert load(f"title: Sums\nitems:\n  - ask: 2 + 2\n    answer: 4\n{talk * 3}").about == "maths"
    assert load(f"title: Talk\nitems:\n{talk}").about == "reading"
