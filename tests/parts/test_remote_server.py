"""The remote engine, against a server on loopback that has each fault of the real ones."""

import asyncio
import json
from collections import Counter
from contextlib import asynccontextmanager

import pytest

from edge_tutor.agents.adviser import Adviser, Budget
from edge_tutor.engines.protocols import Message
from edge_tutor.engines.remote import OpenAiServer
from edge_tutor.problem import Problem
from edge_tutor.settings import Settings

KEY = "sk-not-for-the-log"
ASKED = [Message("user", "adding | cars | right")]
STREAM = "HTTP/1.1 200 OK\r\nContent-Type: text/event-stream\r\nConnection: close\r\n\r\n"


def event(**fields):
    return f"data: {json.dumps(fields)}\n\n"


def delta(finish_reason=None, **fields):
    return event(choices=[{"index": 0, "delta": fields, "finish_reason": finish_reason}])


def error(status, message, header=""):
    body = json.dumps({"error": {"message": message}})
    return f"HTTP/1.1 {status} No\r\n{header}Content-Length: {len(body)}\r\nConnection: close\r\n\r\n{body}"


WORDS = delta(content="praise You ") + delta(content="did it!")
GOOD = STREAM + WORDS + delta("stop") + "data: [DONE]\n\n"


@asynccontextmanager
async def served(respond, key=KEY, wait_s=6):
    requests, warnings = [], []

    async def handle(reader, writer):
        head = (await reader.readuntil(b"\r\n\r\n")).decode().lower()
        body = json.loads(await reader.readexactly(int(head.split("content-length:")[1].split()[0])))
        requests.append((head, body))
        response = respond(body) if callable(respond) else respond
        writer.write(response.encode())
        while response == STREAM and not reader.at_eof():
            writer.write(b": ping\n\n")
            await asyncio.sleep(0.02)
        writer.close()

    async with await asyncio.start_server(handle, "127.0.0.1", 0) as server:
        remote = OpenAiServer(f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}/v1", "big", key)
        yield (
            Adviser(remote, Budget(10**6, Counter()), "", warnings.append, wait_s),
            requests,
            warnings,
            server,
        )
        await remote.close()


def ask(respond, times=1, **more):
    async def run():
        async with served(respond, **more) as (remote, requests, warnings, _):
            return [await remote.lines(ASKED) for _ in range(times)], requests, warnings

    return asyncio.run(run())


@pytest.mark.parametrize(
    "response",
    [
        GOOD,
        GOOD.replace(WORDS, event(choices=[]) + delta(reasoning_content="say No.") + ": ping\n\n" + WORDS),
    ],
)
def test_a_reply_is_its_content_alone(response):
    replies, ((head, body),), _ = ask(response)
    assert replies == [["praise You did it!"]] and KEY in head
    assert body["messages"] == [{"role": "user", "content": ASKED[0].text}] and body["max_tokens"]


@pytest.mark.parametrize(
    ("response", "cause"),
    [
        (error(401, f"Incorrect key: {KEY}"), "refuses the key"),
        (error(404, "no such model"), "/v1"),
        (error(429, "slow down"), "busy"),
        (error(500, KEY), "error 500"),
        (error(307, "", "Location: /elsewhere\r\n"), "error 307"),
        (STREAM + WORDS + event(error={"message": KEY}), "sends an error"),
        (STREAM + WORDS, "does not finish"),
        (STREAM + WORDS + delta("length"), "does not finish"),
        (STREAM + delta(reasoning_content="hmm") + delta("length"), "does not reason"),
        (STREAM + event(choices=[]) + delta("stop"), "sends no reply"),
        (STREAM + "data: {oops\n\n", "rubbish"),
        (STREAM + delta(content=7) + delta("stop"), "rubbish"),
        (STREAM + "<html>Sign in to the school network</html>", "does not finish"),
        (STREAM + delta(content="la " * 5000), "far more"),
        (STREAM, "takes over"),
        ("", "cannot be reached"),
    ],
)
def test_a_fault_gives_no_lines_is_not_retried_and_is_named_without_the_key(response, cause):
    replies, requests, (warning,) = ask(response, times=4, wait_s=0.5 if response == STREAM else 6)
    assert replies == [[]] * 4 and len(requests) <= 3
    assert cause in warning and KEY not in warning


def test_a_model_that_rejects_max_tokens_gets_the_other_name_from_then_on():
    refusal = error(400, "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.")
    replies, requests, _ = ask(lambda body: refusal if "max_tokens" in body else GOOD, times=2)
    assert replies == [["praise You did it!"]] * 2
    assert ["max_completion_tokens" in body for _, body in requests] == [False, True, True]


def test_a_key_in_the_environment_is_not_sent_to_another_server(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    _, ((head, _),), _ = ask(GOOD, key="")
    assert KEY not in head


def test_it_is_off_until_an_adult_names_a_server_and_the_key_is_never_shown(home):
    assert not Settings.load().converser_url and not Settings.load().planner_url
    (home / "settings.yaml").write_text(f"converser_key: {KEY}")
    assert KEY not in repr(Settings.load())
    (home / "settings.yaml").write_text(f"converser_url: http://me:{KEY}@127.0.0.1/v1")
    with pytest.raises(Problem, match=r"settings\.yaml:1: this is no server's address") as raised:
        Settings.load()
    assert KEY not in str(raised.value)
