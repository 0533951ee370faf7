"""Lessons that teachers write in a spreadsheet."""

import csv
import io
import re
import unicodedata

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from edge_tutor.classroom.library import all_lessons, find_lesson, own_lesson_files, passed_over
from edge_tutor.dialogue.proofreading import checked_lesson
from edge_tutor.problem import Problem
from tests.support.command import edge_tutor

HEADINGS = ["Question", "Answer", "Hint"]
ROWS = [
    ["What is 8 plus 5?", "13", "Fill a ten first."],
    ["Is Zoë's mouse big, or huge?", "no", 'Think; is it "small"?'],
    ["When is lunch?", "3:30", ""],
    ["How much is left?", "1/2", ""],
    ["Which spy is it?", "007", ""],
]
CLEAN = "Question,Answer,Hint\nWhat is 8 plus 5?,13,Fill a ten first.\nIs a mouse big?,no,\n"

quick = settings(max_examples=60, suppress_health_check=[HealthCheck.function_scoped_fixture])


@pytest.fixture
def load(tmp_path):
    def load(content, name="monday.csv"):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return checked_lesson(tmp_path / name)

    return load


@pytest.fixture
def folder(home):
    (home / "lessons").mkdir()
    return home / "lessons"


@st.composite
def saved(draw, rows):
    """The bytes of a file that holds these rows, in one of the ways that people lay out and save them."""
    case = draw(st.sampled_from([str, str.upper, str.lower]))
    table = [[*map(case, HEADINGS), "Notes"], *([*row, "for me"] for row in rows)]
    columns = draw(st.permutations(range(draw(st.integers(3, 4)))))
    left, right, pad = draw(st.integers(0, 1)), draw(st.integers(0, 2)), draw(st.sampled_from(["", " "]))
    table = [[""] * left + [pad + row[at] + pad for at in columns] + [""] * right for row in table]
    table = draw(st.sampled_from([[], [["Monday"]], [["# Exported today"], ["Name: ____"]]])) + table
    for at in draw(st.lists(st.integers(0, len(table)), max_size=3)):
        table.insert(at, draw(st.sampled_from([[], ["", "", ""]])))
    separator, text = draw(st.sampled_from(",;\t")), io.StringIO()
    text.write(draw(st.sampled_from(["", f"sep={separator}\n"])))
    csv.writer(
        text,
        delimiter=separator,
        lineterminator=draw(st.sampled_from(["\n", "\r\n", "\r"])),
        quoting=draw(st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL])),
    ).writerows(table)
    composed = unicodedata.normalize(draw(st.sampled_from(["NFC", "NFD"])), text.getvalue())
    return composed.encode(draw(st.sampled_from(["utf-8", "utf-8-sig"])))


@quick
@given(st.data(), st.lists(st.sampled_from(ROWS), min_size=1, max_size=5))
def test_a_sheet_means_the_same_however_it_is_saved(load, data, rows):
    lesson = load(data.draw(saved(rows)))
    assert lesson.title == "Monday"
    assert [[item.ask, item.answer, "".join(item.hints)] for item in lesson.items] == rows


@quick
@given(saved([*ROWS[:2], ["What is 2 plus 2?", "5", ""], *ROWS[2:]]))
def test_a_fault_is_placed_on_its_line_however_the_sheet_is_saved(load, content):
    line = next(at for at, text in enumerate(content.splitlines(), 1) if b"2 plus 2" in text)
    with pytest.raises(Problem, match=rf"monday\.csv:{line}: cell [A-E]\d+: 2 \+ 2 = 4, not 5"):
        load(content)


@settings(quick, max_examples=150)
@given(st.integers(0, len(CLEAN)), st.integers(0, 20), st.text(",;\t|\"'=#?\r\n 0a\x00é", max_size=6))
def test_any_slip_gives_a_lesson_or_a_message_with_a_line(load, at, removed, added):
    try:
        assert load(CLEAN[:at] + added + CLEAN[at + removed :]).items
    except Problem as problem:
        assert re.search(r"monday\.csv:\d+: ", str(problem))


@pytest.mark.parametrize(
    ("sheet", "items"),
    [
        ("What is 1 plus 1?,2\n", "- {ask: 'What is 1 plus 1?', answer: 2}"),
        ("No.|Q|A\n1|2 + 2|4\n2||\n", "- {ask: 2 + 2, answer: 4}"),
        ("Words\ncat\ndog\n", "- read: cat\n- read: dog"),
        ("Read,Example\ncat,x\ndog,\n", "- {read: cat, example: true}\n- read: dog"),
        ("Make,Level,Times\nadd within twenty,2,3\n", "- {make: add within twenty, level: 2, times: 3}"),
        ('Q,A,Choices\nA pet,cat,"cat, hat"\n', "- {ask: A pet, answer: cat, choices: [cat, hat]}"),
        ("Question,A,B,Answer\nA pet,hat,cat,B\n", "- {ask: A pet, answer: cat, choices: [hat, cat]}"),
        ("Q,A,Wrong 1,Wrong 2\nA pet,cat,mat,hat\n", "- {ask: A pet, answer: cat, choices: [cat, hat, mat]}"),
        ("Q,A,Wrong,Wrong hint\n2 + 3,5,1,Add them.\n", "- {ask: 2 + 3, answer: 5, wrong: {1: Add them.}}"),
        ("Q,A,Hint 1,Hint 2\n2 + 3,5,Look.,Count.\n", "- {ask: 2 + 3, answer: 5, hints: [Look., Count.]}"),
    ],
)
def test_a_sheet_is_the_same_lesson_as_its_yaml(load, sheet, items):
    assert load(sheet) == load(f"title: Monday\nitems:\n{items}", "monday.yaml")


def test_rows_above_the_headings_describe_the_lesson(load):
    lesson = load(f"Our sums\nGrade,1st\nTeacher,Mrs B\nIntro: Off we go!\n\n{CLEAN}")
    assert (lesson.title, lesson.grade, lesson.intro) == ("Our sums", "1", "Off we go!")


@pytest.mark.parametrize(
    ("cell", "typed"),
    [
        ("03:30:00 AM", "3:30"),
        ("7.0", "7"),
        ("FALSE", "false"),
        ("'1/2", "1/2"),
        ('="007"', "007"),
        ("½", "1/2"),
    ],
)
def test_what_a_spreadsheet_did_to_an_answer_is_undone(load, cell, typed):
    assert load(f"Question,Answer\nWhat is it?,{cell}\n").items[0].answer == typed


@pytest.mark.parametrize(
    ("sheet", "where", "remedy"),
    [
        (CLEAN.replace("13", "12"), "2: cell B2", "Correct the answer"),
        (CLEAN.replace("Fill a ten first", "It is thirteen"), "2: cell C2", "gives the answer away"),
        ("Phonics,all letters\nRead\ncat\nship\n", "4: cell A4", "until the stage 'digraphs'"),
        ("Read,Picture\ncat,zeppelin\n", "2: cell B2", "no picture of 'zeppelin'"),
        (CLEAN.replace(",no", ",2-Jan"), "3: cell B3", "Format the column as Text"),
        (CLEAN.replace(",no", ",#NAME?"), "3: cell B3", "the spreadsheet's own error"),
        (CLEAN.replace(",no", ","), "3: cell A3", "has no answer"),
        (CLEAN.replace(",no,", ",1,000"), "3: cell C3", "a comma has split the answer"),
        (CLEAN.replace("mouse big?,no,", "mouse, then, big?,no"), "3: cell D3", "a comma has split"),
        (CLEAN.replace("Is a", '"Is a'), "3", "quotation mark"),
        (CLEAN.replace("Is a", "\x1b[32mIs a"), "3: cell A3", "control character"),
        (CLEAN.replace("Answer", "Anwser"), "1: cell B1", "Did you mean 'Answer'"),
        (CLEAN.replace("Hint", "Answer"), "1: cell C1", "repeats an earlier column"),
        ("Answer,Hint\ncat,It purrs.\n", "1: cell A1", "no column is headed 'Question'"),
        ("Question,A,B,Answer\nWhich is first?,b,a,A\n", "2: cell D2", "could be that letter"),
        ("Who is it?;Tom,Ann\n", "1", "commas or by semicolons"),
        (f"```csv\n{CLEAN}```\n", "1", "Delete them"),
        (CLEAN.replace("mouse", "café").encode("cp1252"), "3", "CSV UTF-8"),
        (CLEAN.encode("utf-16"), "1", "CSV UTF-8"),
        pytest.param("Read\n" + "cat\n" * 501, "502: cell A502", "over 500 rows", id="too long"),
        ("", "1", "no questions"),
    ],
)
def test_a_fault_is_given_with_its_cell_and_remedy(load, sheet, where, remedy):
    with pytest.raises(Problem, match=rf"monday\.csv:{where}: .*{re.escape(remedy)}"):
        load(sheet)


def test_a_sheet_in_the_folder_is_listed_checked_and_shown(folder):
    (folder / "Monday.CSV").write_text(CLEAN)
    assert '"id": "monday", "title": "Monday"' in edge_tutor("lessons", "list", "--json").stdout
    assert edge_tutor("lessons", "check", "monday").stdout == "monday: fine (2 items)\n"
    assert "Tutor: Is a mouse big?\nChild: no\n" in edge_tutor("lessons", "show", "monday").stdout


def test_a_sheet_is_found_beside_its_workbook_and_in_a_folder_of_its_own(folder):
    (folder / "week 1").mkdir()
    for name in (
        "monday.csv",
        "monday.xlsx",
        "~$monday.xlsx",
        "._monday.csv",
        "week 1/friday.tsv",
        "notes.txt",
    ):
        (folder / name).write_text(CLEAN)
    assert own_lesson_files() == {"monday": folder / "monday.csv", "friday": folder / "week 1/friday.tsv"}
    assert find_lesson("Friday.tsv") == folder / "week 1/friday.tsv"
    assert list(passed_over()) == []


def test_a_file_that_is_passed_over_is_named_with_the_reason(folder):
    for name in ("a.xlsx", "b.csv.txt", "c.csv", "c.tsv"):
        (folder / name).write_text(CLEAN)
    warnings = []
    assert {"a", "b", "c"} & all_lessons(warnings.append).keys() == {"c"}
    reasons = [
        r"a\.xlsx: .*CSV UTF-8",
        r"b\.csv\.txt: .*Rename it 'b\.csv'",
        r"c\.csv: .*c\.tsv has the same",
    ]
    assert all(re.search(reason, warning) for reason, warning in zip(reasons, warnings, strict=True))


def test_a_sheet_can_hold_other_answers_open_questions_replies_and_meanings(load):
    lesson = load(
        "Say,Question,Answer,Also right,Talk question,Talk idea,Talk idea 2,Child asks,Tutor answers,"
        "Word to explain,Meaning\n"
        "Meg hid a bone.,,,,,,,Why did she hide it?,To keep it safe.,Dog-eared,Worn at the corners.\n"
        ',What did she hide?,bone,"her dinner, food",,,,,,,\n'
        ',,,,Why do dogs dig?,"It is fun, and cool.",They hide things.,,,,\n'
        ",,,,,,,,,dig,To make a hole.\n"
    )
    page, asked, talk = lesson.items
    assert page.if_asked == {"why did she hide it?": "To keep it safe."}
    assert asked.accept == ("her dinner", "food")
    assert talk.ideas == ("It is fun, and cool.", "They hide things.")
    assert lesson.words == {"dog eared": "Worn at the corners.", "dig": "To make a hole."}


@pytest.mark.parametrize(
    "heading", ["Talk", "Ideas", "Accept", "Accepted", "Meaning", "If asked", "Task question"]
)
def test_a_teachers_own_column_is_not_taken_for_a_key(load, heading):
    rows = "What is 8 plus 5?,13,Fill a ten first.,12\nIs a mouse big?,no,,x\n,,,a note\n"
    assert load(f"Question,Answer,Hint,{heading}\n{rows}") == load(CLEAN)


def test_words_above_the_headings_are_a_title_or_a_note(load):
    assert load(f"Words\n{CLEAN}").title == "Words"
    assert load(f"Words,big,small\nWord,mouse\n{CLEAN}") == load(CLEAN)


@pytest.mark.parametrize(
    ("content", "fault"),
    [
        ("Read,Word to explain\ncat,cat\n", "needs a column 'Meaning'"),
        ("Read,Word to explain,Meaning\ncat,cat,\n", "nothing under 'Meaning'"),
        ("Read,Word to explain,Meaning\ncat,,A pet.\n", "to the left of this is empty"),
        ("Read,Word to explain,Meaning\ncat,cat,A pet.\ndog,Cat,A pet.\n", ":3.*given twice"),
        ("Talk question,Answer\nWhy?,because\n", "gets no mark"),
        ("Question,Answer,Talk idea\nWho?,Meg,She hid.\n", "'Talk idea' goes with 'Talk question'"),
    ],
)
def test_a_fault_in_those_columns_is_explained(load, content, fault):
    with pytest.raises(Problem, match=fault):
        load(content)
