"""Calls and urgent notices: on the disk, and on the grown-ups' pages."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from edge_tutor.safeguarding.alerts import Alerts, Call
from edge_tutor.storage.reserved_file import ReservedFile
from tests.support import fakes
from tests.support.school import PIN, client_of, enrol, serving, set_up_code, store

__all__ = ["store"]


@pytest.fixture(autouse=True)
def in_real_time(monkeypatch):
    monkeypatch.setattr(fakes, "spend", lambda seconds: None)


@given(st.lists(st.binary(max_size=40), min_size=2, max_size=5), st.integers(0, 55))
def test_a_write_that_is_cut_short_leaves_the_content_before_it(tmp_path_factory, contents, bytes_written):
    file = ReservedFile(path := tmp_path_factory.mktemp("reserved") / "file", 40)
    for content in contents:
        before = path.read_bytes() if path.exists() else b""
        file.write(content)
        assert file.read() == content and path.stat().st_size == 112
    start, after = len(contents) % 2 * 56, path.read_bytes()
    end = start + bytes_written
    path.write_bytes(before[:start] + after[start:end] + before[end:])
    assert file.read() in contents[-2:]


def test_what_a_write_replaces_is_overwritten_and_too_much_is_refused(tmp_path):
    file = ReservedFile(tmp_path / "file", 40)
    file.write(b"turnip")
    file.write(b"swede")
    with pytest.raises(OSError, match="is full"):
        file.write(bytes(41))
    assert file.read() == b"swede" and b"turnip" not in (tmp_path / "file").read_bytes()


def test_each_childs_notice_stays_across_restarts_until_it_has_been_read(home, store):
    ada, bo = enrol(store, "Ada"), enrol(store, "Bo <b>")
    for child in (ada, bo):
        Alerts(home).post("Please check on this child.", child.id)
    with serving() as school, client_of(school) as teacher:
        teacher.post("/pin/first", data=PIN | set_up_code())
        page = teacher.get("").text
        assert "<bdi>Ada</bdi>" in page and "<bdi>Bo &lt;b&gt;</bdi>" in page
        school.rig.screen_session.alerts.post("Please check on this child.", bo.id)  # while that page is open
        teacher.post("/notices/read", data={"notice": re.findall(r'name="notice" value="(\w+)"', page)})
    assert [(each.child, each.times) for each in Alerts(home).notices] == [(bo.id, 2)]


def test_every_page_shows_a_live_call_and_its_screen_until_an_adult_ends_it(home, store):
    call = Call(place="tablet", screen="Reading corner", child=enrol(store, "Ada").id, unix_time=1e9)
    Alerts(home).set_calls([call])
    with serving() as school, client_of(school) as teacher:
        locked = teacher.get("").text
        assert "Reading corner" in locked and "Ada" not in locked
        teacher.post("/pin/first", data=PIN | set_up_code())
        for path in ("", "/safety", "/settings", "/call"):
            assert re.search("Ada</bdi> needs a grown-up now.*Reading corner", teacher.get(path).text)
        assert "Ada</bdi> needs" in teacher.post("/call/end", data={"made_at": "5.0"}).text
        assert "needs a grown-up" not in teacher.post("/call/end", data={"made_at": call.unix_time}).text
    assert not Alerts(home).calls
