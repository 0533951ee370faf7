"""Settings and Check say what the running tutor does, and a remote model stops when it is turned off."""

import asyncio
import html
import re
from collections import Counter
from contextlib import ExitStack
from pathlib import Path

import pytest

from edge_tutor.config.remote_consent import HOW_TO_AGREE, LIST_NUMBER, NOT_AGREED, WHAT_IS_SENT
from edge_tutor.config.settings import Settings
from edge_tutor.deploy.checks.models import check_agreement
from edge_tutor.llm.engines.interface import Message
from edge_tutor.models.remote_models import remote_models
from edge_tutor.web.grown_ups import check, routes
from edge_tutor.web.grown_ups import settings as settings_page
from edge_tutor.web.grown_ups.remote_keys import is_same_server
from tests.support import fakes
from tests.support.model_server import model_server
from tests.support.school import PIN, client_of, serving, set_up_code

KEY = "sk-turnip"
AGREED = {"remote_agreed": str(LIST_NUMBER)}
NOTHING_LEAVES = "Nothing from a lesson leaves this device"


def read(response):
    return " ".join(html.unescape(re.sub(r"<[^>]*>", "", response.text)).split())


def saved_key():
    return Settings.load().converser_key.get_secret_value()


@pytest.fixture
def server():
    with model_server() as server:
        yield server


@pytest.fixture
def start(home, monkeypatch):
    """Starts a tutor on these settings, and returns its teacher, whose `ask()` asks the remote model."""
    monkeypatch.setattr(fakes, "spend", lambda seconds: None)
    monkeypatch.setattr(routes, "MAX_PAGES_PER_SECOND", 10_000)
    monkeypatch.setattr(check, "silent_findings", lambda settings: [])

    def start(settings=""):
        (home / "settings.yaml").write_text(settings)
        remotes = remote_models(Settings.load())
        school = stack.enter_context(serving(remotes=remotes, remote_wait_s=300))
        teacher = stack.enter_context(client_of(school))
        teacher.post("/pin/first", data=PIN | set_up_code())
        loop = school.server.servers[0].get_loop()
        for remote in remotes.values():
            stack.callback(lambda each=remote: asyncio.run_coroutine_threadsafe(each.close(), loop).result())

        def ask():
            lines = school.rig.tutor.remote_models["converser"].lines(
                [Message("user", "my rabbit")], Counter()
            )
            return asyncio.run_coroutine_threadsafe(lines, loop)

        teacher.ask, teacher.school = ask, school
        return teacher

    with ExitStack() as stack:
        yield start


def as_released(server):
    return f"converser_url: {server.url}/v1\nconverser_model: big\nconverser_key: {KEY}\n"


def using(server):
    return f"{as_released(server)}remote_agreed: {LIST_NUMBER}\n"


@pytest.mark.parametrize("agreed", ["", "remote_agreed: 1", "remote_agreed: 99"])
def test_until_an_adult_agrees_to_this_list_it_is_off_and_they_are_told_why(start, server, capsys, agreed):
    teacher = start(as_released(server) + agreed)
    assert not teacher.school.rig.tutor.remote_models
    assert capsys.readouterr().err.count(f"{NOT_AGREED} {HOW_TO_AGREE}") == 1
    assert all(NOT_AGREED in read(teacher.get(path)) for path in ("/children", "/check/machine"))
    shown = read(teacher.post("/settings", data={"converser_url": f"{server.url}/v1", "turns": "strict"}))
    assert shown.count(NOT_AGREED) == 1 and all(each in shown for each in WHAT_IS_SENT)
    assert NOTHING_LEAVES in shown and "server for replies" not in shown and not Settings.load().has_agreed


def test_the_button_records_the_agreement_and_the_next_start_uses_the_model(start, server):
    teacher = start(as_released(server))
    assert "Read it again" in read(teacher.post("/settings/agree", data={"remote_agreed": "1"}))
    assert not remote_models(Settings.load())
    shown = read(teacher.post("/settings/agree", data=AGREED))
    assert "until the tutor restarts: the server for replies." in shown and NOT_AGREED not in shown
    assert NOT_AGREED not in read(teacher.get("/children")) and saved_key() == KEY
    assert list(remote_models(Settings.load())) == ["converser"]


def test_a_variable_can_give_the_agreement_or_withhold_it(start, server, monkeypatch):
    monkeypatch.setenv("EDGE_TUTOR_REMOTE_AGREED", "0")
    assert "fixed by EDGE_TUTOR_REMOTE_AGREED" in read(
        start(using(server)).post("/settings/agree", data=AGREED)
    )
    assert not remote_models(Settings.load())
    monkeypatch.setenv("EDGE_TUTOR_REMOTE_AGREED", str(LIST_NUMBER))
    assert remote_models(Settings.load())


def test_doctor_warns_only_of_a_named_server_that_is_not_agreed_to():
    (finding,) = check_agreement(Settings(planner_url="http://127.0.0.1:8080/v1"))
    assert (finding.status, finding.detail, finding.remedy) == ("warning", NOT_AGREED, HOW_TO_AGREE)
    assert not check_agreement(Settings())


def test_the_docs_give_the_same_list_as_the_page():
    page = " ".join((Path(__file__).parents[2] / "docs" / "privacy.md").read_text().split())
    assert all(f"- {each}" in page for each in WHAT_IS_SENT) and f"`remote_agreed: {LIST_NUMBER}`" in page


@pytest.mark.parametrize(
    ("path", "form"),
    [
        ("/settings", {"converser_url": ""}),
        ("/settings", {"converser_url": "{url}/v2"}),
        ("/settings", {"remove_key": "converser"}),
        ("/settings", {"converser_url": "", "voice_speed": "9"}),
        ("/settings/stop-sending", {}),
    ],
)
def test_turning_it_off_or_changing_it_stops_the_sending_at_once(start, path, form):
    with model_server(hangs=True) as server:
        teacher = start(using(server))
        shown = read(teacher.get("/settings"))
        assert f"child's words to big at {server.url}/v1" in shown and NOTHING_LEAVES not in shown
        in_flight = teacher.ask()
        assert server.was_asked.wait(60)
        form = {name: value.format(url=server.url) for name, value in form.items()}
        teacher.post(path, data=form, follow_redirects=False)
        assert in_flight.result(60) == [] and server.was_hung_up_on.wait(60)
        assert teacher.ask().result(60) == [] and len(server.seen) == 1
        assert NOTHING_LEAVES in read(teacher.get("/settings"))


def test_saving_something_else_leaves_it_on(start, server):
    teacher = start(using(server))
    form = {
        "converser_url": f"{server.url}/v1",
        "converser_model": "big",
        "converser_key": "",
        "mode": "home",
    }
    assert "A remote model On" in read(teacher.post("/settings", data=form))
    assert teacher.ask().result(60) == ["say Hello there."] and KEY in server.seen[0]


def test_on_a_full_disk_it_stops_all_the_same_and_says_for_how_long(start, server, monkeypatch):
    def full(changes):
        raise OSError(28, "No space left on device")

    teacher = start(using(server))
    monkeypatch.setattr(settings_page, "change_settings", full)
    shown = read(teacher.post("/settings", data={"converser_url": ""}))
    assert "Nothing was saved" in shown and "only until the tutor restarts" in shown
    assert teacher.ask().result(60) == [] and not server.seen


@pytest.mark.parametrize(
    "edited",
    [
        "",
        "converser_url: [",
        "converser_url: {url}/v2\nconverser_model: big\nremote_agreed: 2",
        "{not_agreed}",
    ],
)
@pytest.mark.parametrize("opens_the_page_first", [True, False])
def test_a_file_that_is_edited_by_hand_stops_it_too(start, server, home, edited, opens_the_page_first):
    teacher = start(using(server))
    (home / "settings.yaml").write_text(edited.format(url=server.url, not_agreed=as_released(server)))
    if opens_the_page_first:
        assert NOTHING_LEAVES in read(teacher.get("/settings"))
    assert teacher.ask().result(60) == [] and not server.seen
    assert NOTHING_LEAVES in read(teacher.get("/settings"))


def test_one_that_is_saved_but_not_yet_running_is_not_called_on(start, server):
    teacher, form = start(), {"converser_url": server.url, "converser_model": "big"}
    page = teacher.get("/settings")
    assert all(each in read(page) for each in WHAT_IS_SENT) and 'name="remote_agreed"' in page.text
    assert "Off until you agree" in read(teacher.post("/settings", data=form))
    shown = read(teacher.post("/settings", data=form | AGREED))
    assert "Off until the tutor restarts" in shown and NOTHING_LEAVES in shown
    assert "not in use until the tutor restarts: the server for replies." in shown


def test_one_that_a_variable_fixes_is_never_called_off_while_it_sends(start, server, monkeypatch):
    monkeypatch.setenv("EDGE_TUTOR_CONVERSER_URL", server.url)
    teacher = start("converser_model: big\nremote_agreed: 2")
    shown = read(teacher.post("/settings", data={"converser_url": ""}))
    assert "variables: the server for replies" in shown and NOTHING_LEAVES not in shown
    assert teacher.ask().result(60)
    assert NOTHING_LEAVES in read(teacher.post("/settings/stop-sending")) and not teacher.ask().result(60)


def test_with_tablets_on_it_does_not_say_that_nothing_leaves(start):
    shown = read(start("tablets: true\ntablet_address: 127.0.0.1\ntablet_port: 0").get("/settings"))
    assert "Tablets are on" in shown and NOTHING_LEAVES not in shown and "Restart it now" not in shown


def test_check_and_settings_give_the_running_mode(start, server, home):
    teacher = start(using(server))
    assert "running in school mode. The saved settings are sound" in read(teacher.get("/check/machine"))
    (home / "settings.yaml").write_text(f"{using(server)}mode: guest\nbranches: 3\nkeep_days: 30")
    for path in ("/check/machine", "/settings"):
        shown = read(teacher.get(path))
        assert "running in school mode" in shown and ": the mode, branches." in shown
        assert "child's words" in shown and "big at" in shown


@pytest.mark.parametrize("broken", ["mode: shool", "policy: missing.yaml", "planner_url: http://127.0.0.1"])
def test_it_is_not_restarted_on_settings_that_would_keep_it_from_starting(start, home, broken):
    teacher = start()
    (home / "settings.yaml").write_text(broken)
    assert "would not start again" in read(teacher.get("/check/machine"))
    for path in ("/settings/restarting", "/settings/restart"):
        shown = read(teacher.post(path))
        assert "was not restarted" in shown and "running in school mode" in shown
    assert not teacher.school.restarts


def test_the_restarting_page_says_where_the_tutor_will_be(start, home):
    teacher = start()
    for port, told in [(teacher.base_url.port, "by itself"), (8123, ":8123/"), (0, "address will change")]:
        (home / "settings.yaml").write_text(f"port: {port}")
        assert told in read(teacher.post("/settings/restarting"))
    assert not teacher.school.restarts  # until the page has loaded, and asks


def test_a_key_stays_with_its_server_and_is_never_dropped_silently(start, server):
    teacher = start(using(server))
    corrected = teacher.post("/settings", data={"converser_url": f"{server.url}/api/v1"})
    assert saved_key() == KEY and KEY not in corrected.text
    assert (
        "answered" in read(teacher.post("/settings/try", data={"role": "converser"}))
        and KEY in server.seen[0]
    )
    with model_server() as other:
        shown = read(teacher.post("/settings", data={"converser_url": f"{other.url}/v1"}))
        assert "key for replies was removed, since it was saved for another server" in shown
        teacher.post("/settings/try", data={"role": "converser"})
        assert KEY not in other.seen[0] and not saved_key()
    teacher.post("/settings", data={"converser_url": server.url, "converser_key": "new"})
    assert saved_key() == "new"
    assert "key for replies was removed" in read(teacher.post("/settings", data={"converser_url": ""}))


def test_a_key_that_a_variable_fixes_does_not_follow_the_address(start, server, monkeypatch):
    monkeypatch.setenv("EDGE_TUTOR_CONVERSER_KEY", KEY)
    teacher = start(f"converser_url: {server.url}\nconverser_model: big")
    with model_server() as other:
        for _ in range(2):  # and not by way of an empty address
            assert "Nothing was changed" in read(teacher.post("/settings", data={"converser_url": other.url}))
            teacher.post("/settings", data={"converser_url": ""})
    teacher.post("/settings", data={"converser_url": f"{server.url}/v1"})
    assert Settings.load().converser_url == f"{server.url}/v1"


@pytest.mark.parametrize(
    ("before", "after", "is_same"),
    [
        ("https://a.example", "HTTPS://A.example:443/v1/", True),
        ("http://a.example/v1", "https://a.example/v1", True),
        ("https://a.example/v1", "http://a.example/v1", False),
        ("http://a.example:8080/v1", "http://a.example:8081/v1", False),
        ("https://a.example", "https://a.example.other.example", False),
        ("", "https://a.example", False),
    ],
)
def test_what_counts_as_the_same_server(before, after, is_same):
    assert is_same_server(before, after) == is_same


@pytest.mark.parametrize("path", ["/settings", "/settings/try"])
def test_a_form_that_saves_nothing_keeps_all_that_was_typed(start, server, path):
    teacher = start(using(server))
    typed = {"planner_url": f"{server.url}/plans", "planner_key": "parsnip", "remote_tokens": "1234"}
    page = teacher.post(path, data=typed | {"mode": "home", "voice_speed": "0.7", "role": "converser"}).text
    assert all(f'value="{value}"' in page for value in typed.values()) and KEY not in page
    assert '"home" selected' in page and '"0.7" selected' in page
    assert Settings.load().mode == "school"
