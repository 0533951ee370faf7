"""Class lists, as teachers type them and schools export them."""

import pytest

from edge_tutor.classroom.class_list import children_in, typed_children
from edge_tutor.problem import Problem
from edge_tutor.storage.children.child import Child
from edge_tutor.storage.children.roster import MAX_CHILDREN, Roster
from tests.support.school import enrol, store

__all__ = ["store"]

NAMES = ["Zoë O'Neil", "Omar Diaz"]


def read(tmp_path, content, name="class.csv"):
    (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return children_in(tmp_path / name)


@pytest.mark.parametrize(
    "content",
    [
        "Zoë O'Neil\nOmar Diaz",
        "Name\nO'Neil, Zoë\nDiaz, Omar",
        '\ufeffID,Student Name,Teacher Name\r\n1,"O\'NEIL, Zoë",Lee\r\n2,"DIAZ, Omar",Lee\r\n',
        "Class 2B\n\nLegal Surname;Forename;DOB\nO'Neil;Zoë;01/02/2019\n;;\nDiaz;Omar;03/04/2019\nTotal: 2;;",
        "sourcedId\tgivenName\tfamilyName\tparent_first_name\n1\tZoë\tO'Neil\tA\n2\tOmar\tDiaz\tB",
        "First name,Preferred name,Last name\nZoë,,O'Neil\nFirst name,Preferred name,Last name\nMo,Omar,Diaz",
        "Name,Surname\nZoë,O'Neil\nOmar,Diaz",
        "Student,Name\n1001,Zoë O'Neil\n1002,Omar Diaz\n2 students,",
    ],
)
def test_a_class_list_gives_its_names_and_nothing_else(tmp_path, content):
    assert [child.name for child in read(tmp_path, content)] == NAMES


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("1,Zoë,O'Neil\n2,Omar,Diaz", "no column is headed Name"),
        ("Name\nAda\nBo\nada", r"class.csv:4: ada is listed twice"),
        ("Name\nO'Neil\nO\u2019Neil", "listed twice"),
        ("Name\nAda\n1234", "class.csv:3: '1234' does not look like a name"),
        ("Name\n", "No names"),
        ("", "No names"),
        ("Name\nZoë".encode("cp1252"), "CSV UTF-8"),
    ],
)
def test_a_list_that_cannot_be_trusted_is_refused_with_its_line(tmp_path, content, message):
    with pytest.raises(Problem, match=message):
        read(tmp_path, content)


def test_typed_names_may_be_numbered_or_pasted():
    assert [child.name for child in typed_children("1. Zoë\tO'Neil\r\n\n - Diaz, Omar ")] == NAMES
    with pytest.raises(Problem, match="line of its own"):
        typed_children("Ada, Bo, Cy")


def test_each_child_gets_a_picture_of_their_own_and_is_added_once(store):
    roster, names = Roster(store), [f"Child {n}" for n in range(40)]
    assert len(roster.enrol(Child(name=name) for name in names)) == 40
    assert not roster.enrol(Child(name=name.upper()) for name in names)
    assert len({child.picture for child in roster.children()}) == 40
    with pytest.raises(Problem, match="already a child called Child 1"):
        roster.update(enrol(store, "Ada").but(name="child 1"))
    with pytest.raises(Problem, match="up to"):
        roster.enrol(Child(name=f"More {n}") for n in range(MAX_CHILDREN))
    assert len(roster.children()) == 41
