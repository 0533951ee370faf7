"""A second screen over HTTPS, on loopback."""

import json
import re
import shutil
import socket
import ssl
import time
from contextlib import ExitStack
from ipaddress import IPv4Address
from pathlib import Path
from types import SimpleNamespace

import httpx2
import ifaddr
import numpy as np
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from edge_tutor.audio.samples import HEARING_RATE, to_pcm16
from edge_tutor.config.settings import Settings
from edge_tutor.english.lines import WAIT_YOUR_TURN
from edge_tutor.safety.classifier import Verdict
from edge_tutor.web.grown_ups import tablets as tablets_page
from edge_tutor.web.grown_ups.routes import PAGES
from edge_tutor.web.tablets import server
from edge_tutor.web.tablets.certificate import authority_in, certificate_for
from tests.support.fakes import quiet, voiced
from tests.support.school import files_holding, school, teacher

__all__ = ["school", "teacher"]

ON_LOOPBACK = "tablet_address: 127.0.0.1\ntablet_port: 0"
RELEASED = Path(__file__).parents[1] / "fixtures" / "releases" / "0.1.0-with-notes"


@pytest.fixture
def new_browser(teacher, home):
    """Each trusts only the tutor's own authority, and checks the certificate strictly."""

    def new_browser():
        if not (home / "settings.yaml").exists():
            (home / "settings.yaml").write_text(ON_LOOPBACK)
        address = re.search(r"https://[\d.:]+", teacher.post("/tablets/on").text)[0]
        trust = ssl.create_default_context(cadata=authority_in(home / "tablets.pem"))
        trust.verify_flags |= ssl.VERIFY_X509_STRICT
        client = httpx2.Client(base_url=address, headers={"Origin": address}, verify=trust, trust_env=False)

        def opened():
            cookie = {"Cookie": "; ".join(f"{name}={value}" for name, value in client.cookies.items())}
            url = f"{address.replace('https', 'wss')}/socket"
            return connect(url, ssl=trust, origin=address, additional_headers=cookie, proxy=None)

        client.socket = opened
        return browsers.enter_context(client)

    with ExitStack() as browsers:
        yield new_browser


@pytest.fixture
def tablet(new_browser):
    return new_browser()


def listed(teacher):
    """The ids that the page offers to unpair."""
    return re.findall(r'name="tablet" value="(\w+)"', teacher.get("/tablets").text)


def is_listening(tablet):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", tablet.base_url.port)) == 0


def invitation(teacher, name="Corner"):
    return re.search(r"/pair\?code=[\w-]+", teacher.post("/tablets/invite", data={"name": name}).text)[0]


def next_of(page, kind):
    while isinstance(message := page.recv(60), bytes) or json.loads(message)["type"] != kind:
        pass
    return json.loads(message)


def test_it_is_off_until_a_teacher_turns_it_on_and_then_off_again(teacher, request):
    assert not Settings.load().tablets and "https://" not in teacher.get("/tablets").text
    port = request.getfixturevalue("tablet").base_url.port
    assert Settings.load().tablets
    teacher.post("/tablets/off")
    assert not Settings.load().tablets
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.1", port))


def test_an_unpaired_client_gets_nothing(teacher, tablet):
    invitation(teacher)
    tablet.cookies["__Host-edge_tutor_tablet"] = "made-up"
    for path in ("/", "/back-soon", "/static/main.js", "/pictures/1F916.svg", "/grown-ups", "/pair?code=x"):
        assert tablet.get(path).status_code == 403
    assert tablet.post("/pair").status_code == tablet.post("/pair?code=\xe9").status_code == 403
    with pytest.raises(InvalidStatus, match="403"):
        tablet.socket()


def test_a_code_pairs_one_tablet_once_and_soon(teacher, tablet, home, monkeypatch):
    stale, true_time = invitation(teacher), time.time
    with monkeypatch.context() as later:
        later.setattr(time, "time", lambda: true_time() + 601)
        assert tablet.post(stale).status_code == 403
    link = invitation(teacher, "<b>Corner")
    assert "Use this tablet" in tablet.get(link).text and tablet.get("/").status_code == 403
    assert tablet.post(link, headers={"Origin": "https://elsewhere.test"}).status_code == 403
    assert "Edge Tutor" in tablet.post(link, follow_redirects=True).text
    assert "&lt;b&gt;Corner" in teacher.get("/tablets").text
    assert not files_holding(home, *tablet.cookies.values())
    assert all(file.stat().st_mode & 0o077 == 0 for file in home.glob("tablets.*"))
    assert tablet.get("/", headers={"Host": "elsewhere.test"}).status_code == 400
    assert {tablet.request(page.method, f"/grown-ups{page.path}").status_code for page in PAGES} == {404}
    tablet.cookies.clear()
    assert tablet.post(link).status_code == 403


def test_unpairing_closes_its_screen(teacher, tablet):
    tablet.post(invitation(teacher))
    with tablet.socket() as page:
        assert next_of(page, "hello")["audio"] == "browser"
        paired = re.search(r'name="tablet" value="(\w+)"', teacher.get("/tablets").text)[1]
        teacher.post("/tablets/unpair", data={"tablet": paired})
        with pytest.raises(ConnectionClosed):
            next_of(page, "never")
    assert tablet.get("/").status_code == 403


@pytest.mark.parametrize("second_name", ["Corner", "Window"])
def test_pairing_again_replaces_the_earlier_pairing(teacher, tablet, new_browser, second_name):
    tablet.post(invitation(teacher, "Corner"))
    (before,), copy = listed(teacher), new_browser()
    copy.cookies.update(tablet.cookies)
    with copy.socket() as page:
        next_of(page, "hello")
        assert "Connected now" in teacher.get("/tablets").text
        tablet.post(invitation(teacher, second_name))
        with pytest.raises(ConnectionClosed):
            next_of(page, "never")
    assert listed(teacher) == [before]
    assert (tablet.get("/").status_code, copy.get("/").status_code) == (200, 403)
    told = teacher.post("/tablets/unpair", data={"tablet": before}).text
    assert f"{second_name} is unpaired, and can no longer connect" in told
    assert tablet.get("/").status_code == 403


def test_a_tablet_that_cannot_show_its_earlier_pairing_replaces_it_by_name(teacher, tablet, new_browser):
    tablet.post(invitation(teacher, "Corner"))
    (before,), link = listed(teacher), invitation(teacher, "corner")
    assert "stops working" in teacher.get("/tablets").text and tablet.get("/").status_code == 200
    (again := new_browser()).post(link)
    assert len(listed(teacher)) == 1
    assert (tablet.get("/").status_code, again.get("/").status_code) == (403, 200)
    from_a_stale_page = teacher.post("/tablets/unpair", data={"tablet": before}).text
    assert "already been removed or replaced" in from_a_stale_page and "no longer" not in from_a_stale_page


def test_unpairing_promises_nothing_about_the_pairings_that_remain(teacher, new_browser):
    first, second, third = (new_browser() for _ in range(3))
    first.post(invitation(teacher, ""))
    second.post(invitation(teacher, ""))
    told = teacher.post("/tablets/unpair", data={"tablet": listed(teacher)[0]}).text
    assert "The pairing named Tablet 1 is removed" in told and "no longer connect" not in told
    third.post(invitation(teacher, ""))  # under a name that is free, so that it replaces nobody
    assert [each.get("/").status_code for each in (first, second, third)] == [403, 200, 200]


def test_a_double_tap_pairs_that_browser_once_and_no_other(teacher, tablet, new_browser):
    link, other = invitation(teacher), new_browser()
    tablet.get(link), other.get(link)
    tablet.post(link)
    tablet.cookies.delete("__Host-edge_tutor_tablet")  # a browser drops the answer to the first tap
    invitation(teacher, "The next one")
    assert other.post(link).status_code == new_browser().post(link).status_code == 403
    assert other.get(link).status_code == 403 and "Use this tablet" in tablet.get(link).text
    assert tablet.post(link, follow_redirects=True).status_code == 200
    assert tablet.get(link).headers["location"] == "/"
    (paired,) = listed(teacher)
    teacher.post("/tablets/unpair", data={"tablet": paired})
    assert tablet.post(link).status_code == tablet.get("/").status_code == 403


def test_a_code_can_be_cancelled_and_turning_tablets_off_cancels_it(teacher, tablet, new_browser):
    link = invitation(teacher)
    tablet.get(link)
    assert "The code is cancelled" in (shown := teacher.post("/tablets/cancel").text) and link not in shown
    assert tablet.post(link).status_code == 403
    tablet.post(invitation(teacher))
    assert "already been used" in teacher.post("/tablets/cancel").text
    link = invitation(teacher, "Window")
    teacher.post("/tablets/off")
    assert "No code was made" in teacher.post("/tablets/invite").text
    assert new_browser().post(link).status_code == 403


def test_a_tablet_that_the_first_release_paired_still_connects_and_can_be_unpaired(
    teacher, home, new_browser
):
    shutil.copy(RELEASED / "home" / "tablets.db", home)
    paired = json.loads((RELEASED / "expected.json").read_text())["tablet"]
    assert listed(teacher) == [paired["id"]]  # while tablets are still off
    (tablet := new_browser()).cookies["__Host-edge_tutor_tablet"] = paired["secret"]
    assert tablet.get("/").status_code == 200
    assert (
        f"{paired['name']} is unpaired" in teacher.post("/tablets/unpair", data={"tablet": paired["id"]}).text
    )
    assert tablet.get("/").status_code == 403


def test_the_page_is_true_of_a_file_that_was_edited_by_hand(teacher, tablet, home):
    (home / "settings.yaml").write_text("tablets: nope, off")
    assert "Turn tablets off" in teacher.get("/tablets").text and is_listening(tablet)
    (home / "settings.yaml").write_text(ON_LOOPBACK)
    assert "No tablet can connect" in teacher.get("/tablets").text and not is_listening(tablet)
    (home / "settings.yaml").write_text(f"{ON_LOOPBACK}\ntablets: true")
    assert "They find the tutor at" in teacher.get("/tablets").text


@pytest.mark.parametrize("cause", ["EDGE_TUTOR_TABLETS", "disk has room"])
def test_turning_them_off_acts_even_where_it_cannot_last_and_says_so(teacher, tablet, monkeypatch, cause):
    def full(changes):
        raise OSError(28, "No space left on device")

    if cause == "EDGE_TUTOR_TABLETS":
        monkeypatch.setenv(cause, "true")
    else:
        monkeypatch.setattr(tablets_page, "change_settings", full)
    shown = teacher.post("/tablets/off").text
    assert "only until the tutor restarts" in shown and cause in shown and "No tablet can connect" in shown
    assert not is_listening(tablet)


def test_a_variable_that_keeps_them_off_is_named(teacher, monkeypatch):
    monkeypatch.setenv("EDGE_TUTOR_TABLETS", "false")
    assert "kept off by EDGE_TUTOR_TABLETS" in teacher.post("/tablets/on").text


def test_a_call_names_its_tablet_and_moves_to_the_device_when_that_is_unpaired(school, teacher, tablet):
    def wait_for(page, **wanted):
        for _ in range(100):
            if isinstance(message := page.recv(60), bytes):
                page.send(json.dumps({"type": "played", "clip": int.from_bytes(message[:4], "little")}))
            elif wanted.items() <= json.loads(message).get("view", {}).items():
                return
        pytest.fail(f"The screen never showed {wanted}")

    told = "i am bleeding"
    school.rig.classifier.verdicts[told] = Verdict("flag", "danger_or_injury")
    school.rig.stt.coming.append(told)
    tablet.post(invitation(teacher, "Reading corner"))
    with tablet.socket() as page:
        next_of(page, "hello")
        page.send(json.dumps({"type": "microphone", "rate": HEARING_RATE}))
        page.send('{"type": "start", "lesson": "short-words"}')
        wait_for(page, face="listening")
        for block in np.concatenate([quiet(1), voiced(1), quiet(2)]).reshape(-1, HEARING_RATE // 50):
            page.send(to_pcm16(block))
            time.sleep(0.02)
        wait_for(page, phase="grown_up")
        assert school.rig.screen_session.alerts.call.screen == "Reading corner"
        with connect(f"ws{school.address[4:]}/socket", origin=school.address, proxy=None) as device:
            next_of(device, "wait")
            teacher.post("/tablets/unpair", data={"tablet": listed(teacher)[0]})
            wait_for(device, phase="grown_up")


def test_a_waiting_tablet_is_told_so_aloud_and_cannot_touch_the_lesson(school, teacher, tablet):
    tablet.post(invitation(teacher))
    with connect(f"ws{school.address[4:]}/socket", origin=school.address, proxy=None) as device:
        next_of(device, "hello")
        device.send('{"type": "start", "lesson": "short-words"}')
        while next_of(device, "view")["view"]["phase"] != "lesson":
            pass
        with tablet.socket() as page:
            assert json.loads(page.recv(60)) == {"type": "wait", "text": WAIT_YOUR_TURN}
            assert len(page.recv(60)) > 16_000
            page.send('{"type": "tap", "control": "stop"}')
            page.ping().wait(60)
        assert "A child is in a lesson" in teacher.post("/children/typed", data={"names": "Ada"}).text
        assert school.rig.screen_session.is_teaching


def test_the_certificate_is_kept_until_the_address_changes_or_it_is_damaged(home):
    def made(address):
        return certificate_for(IPv4Address(address), home).read_bytes()

    first = made("192.168.1.5")
    assert first == made("192.168.1.5") != made("192.168.1.6") and first.count(b"BEGIN PRIVATE KEY") == 1
    (home / "tablets.pem").write_bytes(first[:300])
    assert made("192.168.1.5").count(b"BEGIN CERTIFICATE") == 2


def test_it_listens_only_on_a_local_network(teacher, monkeypatch):
    def adapters(**addresses):
        return lambda: [
            SimpleNamespace(name=name, ips=[ifaddr.IP(ip, 24, name)]) for name, ip in addresses.items()
        ]

    elsewhere = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth0": "11.1.1.1"}
    monkeypatch.setattr(ifaddr, "get_adapters", adapters(**elsewhere, eth1="10.0.0.2", wlan0="192.168.1.5"))
    assert list(map(str, server.local_addresses())) == ["192.168.1.5", "10.0.0.2"]
    monkeypatch.setattr(ifaddr, "get_adapters", adapters(**elsewhere))
    shown = teacher.post("/tablets/on").text
    assert "no local network" in shown and "Turn tablets off" in shown


def test_it_follows_the_device_to_another_address(teacher, monkeypatch, home):
    (home / "settings.yaml").write_text("tablet_port: 0")
    for address in ("127.0.0.2", "127.0.0.3"):
        monkeypatch.setattr(server, "local_addresses", lambda at=address: {IPv4Address(at): "wlan0"})
        assert f"https://{address}:" in teacher.post("/tablets/on").text
