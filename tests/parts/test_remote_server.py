"""The remote engine, against a server on loopback that has each fault of the real ones."""

import asyncio
import json
from collections import Counter
from contextlib import asynccontextmanager

import pytest
from pydantic import SecretStr

from edge_tutor.config.settings import RemoteSettings, Settings
from edge_tutor.llm.engines.interface import Message
from edge_tutor.llm.engines.openai_server import OpenAiServer
from edge_tutor.llm.remote_model import Budget, RemoteModel
from edge_tutor.problem import Problem

KEY = "sk-not-for-the-log"
ASKED = [Message("user", "adding | cars | right")]
STREAM = "HTTP/1.1 200 OK\r\nContent-Type: text/event-stream\r\nConnection: close\r\n\r\n"


def event(**fields):
    return f"data: {json.dumps(fields)}\n\n"


def delta(finish_reason=None, **fields):
    return event(choices=[{"index": 0, "delta": fields, "finish_reason": finish_reason}])


def whole(**fields):
    return (
        f"HTTP/1.1 200 OK\r\nContent-Type: application/json\r\nConnection: close\r\n\r\n{json.dumps(fields)}"
    )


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
        url = f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}/v1"
        remote = OpenAiServer(RemoteSettings(url, "big", SecretStr(key)))
        yield (
            RemoteModel(remote, Budget(10**6), warnings.append, wait_s),
            requests,
            warnings,
            server,
        )
        await remote.close()


def ask(respond, times=1, **more):
    async def run():
        async with served(respond, **more) as (remote, requests, warnings, _):
            return [await remote.lines(ASKED, Counter()) for _ in range(times)], requests, warnings

    return asyncio.run(run())


@pytest.mark.parametrize(
    "response",
    [
        GOOD,
        GOOD.replace("text/event-stream", "text/plain"),
        GOOD.replace("text/event-stream", "application/json"),
        GOOD.replace('"stop"', '"eos"'),
        GOOD.replace('"stop"', '"STOP"'),
        GOOD.replace(WORDS, delta(content=[{"type": "thinking"}, {"type": "text", "text": ""}]) + WORDS),
        GOOD.replace(WORDS, delta(content="say No.</think>") + WORDS),
        whole(choices=[{"message": {"content": "praise You did it!"}, "finish_reason": "stop"}]),
        GOOD.replace(WORDS, event(choices=[]) + delta(reasoning_content="say No.") + ": ping\n\n" + WORDS),
    ],
)
def test_a_reply_is_its_content_alone(response):
    replies, ((head, body),), _ = ask(response)
    assert replies == [["praise You did it!"]] and KEY in head
    assert body["messages"] == [{"role": "user", "content": ASKED[0].text}] and body["max_tokens"]
    assert body["reasoning_effort"] == "none" and body["chat_template_kwargs"] == {"enable_thinking": False}


@pytest.mark.parametrize(
    ("response", "cause"),
    [
        (error(401, f"Incorrect key: {KEY}"), "refuses the key"),
        (error(400, f"API key not valid. Please pass a valid API key: {KEY}"), "refuses the key"),
        (error(400, "the request exceeds the available context size"), "too little room"),
        (error(429, "insufficient_quota"), "is out of credit"),
        (error(503, "Loading model"), "still loading"),
        (whole(error="Unexpected endpoint or method. (POST /chat/completions)"), "/v1"),
        (STREAM + event(error={"code": 402, "message": KEY}), "out of credit"),
        (STREAM + WORDS + delta("content_filter"), "does not finish"),
        (error(402, "pay up"), "out of credit"),
        (error(404, "no such model"), "/v1"),
        (error(429, "slow down"), "busy"),
        (error(500, KEY), "error 500"),
        (error(307, "", "Location: /elsewhere\r\n"), "error 307"),
        (STREAM + WORDS + event(error={"message": KEY}), "sends an error"),
        (STREAM + WORDS, "does not finish"),
        (STREAM + WORDS * 30 + delta("length"), "does not finish"),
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


def openai_reasoning(body):
    if "chat_template_kwargs" in body:
        return error(400, "Unknown parameter: 'chat_template_kwargs'.")
    if "max_tokens" in body:
        return error(400, "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.")
    if "temperature" in body:
        return error(400, "Unsupported value: 'temperature' does not support 0.6 with this model.")
    if (effort := body["reasoning_effort"]) != "low":
        return error(400, f"Unsupported value: 'reasoning_effort' does not support '{effort}'.")
    if body["max_completion_tokens"] < 500:
        return error(
            400, "Could not finish the message because max_tokens or model output limit was reached."
        )
    return GOOD


def openai_plain(body):
    unknown = sorted({"reasoning_effort", "chat_template_kwargs"} & {*body})
    return error(400, f"Unrecognized request arguments supplied: {', '.join(unknown)}") if unknown else GOOD


def gemini_pro(body):
    if "chat_template_kwargs" in body:
        return error(400, 'Invalid JSON payload received. Unknown name "chat_template_kwargs"')
    if body["reasoning_effort"] == "none":
        return error(400, "Budget 0 is invalid. This model only works in thinking mode.")
    return GOOD if body["max_tokens"] > 500 else STREAM + delta("length", content="praise You")


def older_vllm_with_gemma(body):
    if body["reasoning_effort"] != "low":
        return error(422, "('body', 'reasoning_effort'): Input should be 'low', 'medium' or 'high'")
    return error(400, "System role not supported") if body["messages"][0]["role"] == "system" else GOOD


def always_thinking(body):
    thought = delta(content="<think>" + "hmm " * 120)
    return (
        GOOD.replace(WORDS, thought + delta(content="</think>") + WORDS)
        if body["max_tokens"] > 500
        else STREAM + thought + delta("length")
    )


def gives_no_reason(body):
    return GOOD if {*body} == {"model", "messages", "stream", "max_tokens"} else error(400, "Bad request")


@pytest.mark.parametrize(
    ("respond", "kept"),
    [
        (openai_reasoning, {"reasoning_effort"}),
        (openai_plain, {"temperature"}),
        (gemini_pro, {"reasoning_effort", "temperature"}),
        (older_vllm_with_gemma, {"reasoning_effort", "temperature", "chat_template_kwargs"}),
        (always_thinking, {"reasoning_effort", "temperature", "chat_template_kwargs"}),
        (gives_no_reason, set()),
    ],
)
def test_what_a_server_refuses_is_left_out_from_then_on(respond, kept):
    async def run():
        async with served(respond) as (remote, requests, warnings, _):
            asked = [Message("system", "Be kind."), *ASKED]
            first = await remote.lines(asked, Counter())
            requests.clear()
            return first, await remote.lines(asked, used), requests, warnings

    used = Counter()
    first, second, ((_, body),), warnings = asyncio.run(run())
    assert first == second == ["praise You did it!"] and not warnings
    assert {*body} & {"reasoning_effort", "temperature", "chat_template_kwargs"} == kept
    assert "Be kind." in body["messages"][0]["content"]
    assert used["remote_tokens"] > body.get("max_tokens", body.get("max_completion_tokens"))


def test_a_refusal_that_nothing_mends_does_not_switch_thinking_back_on():
    responses = iter([error(400, "Bad request")] * 3 + [GOOD])
    replies, requests, _ = ask(lambda body: next(responses), times=2)
    assert replies == [[], ["praise You did it!"]] and requests[-1][1] == requests[0][1]


def test_a_request_on_a_connection_that_the_server_was_closing_is_sent_once_more():
    responses = iter([GOOD, "", GOOD, "", ""])
    replies, requests, _ = ask(lambda body: next(responses), times=3)
    assert list(map(bool, replies)) == [True, True, False] and len(requests) == 5


def test_a_model_that_thinks_past_all_its_room_is_named():
    replies, requests, (warning,) = ask(STREAM + delta(reasoning_content="hmm") + delta("length"), times=4)
    assert replies == [[]] * 4 and len(requests) == 4 and "does not reason" in warning


@pytest.mark.parametrize(
    ("retry_after", "sent"),
    [
        ("30", 1),
        ("Fri, 31 Dec 2100 23:59:59 GMT", 1),
        ("Fri, 31 Dec 1999 23:59:59 GMT", 2),
        ("nan", 2),
        ("soon", 2),
    ],
)
def test_a_server_that_asks_to_be_left_alone_is(retry_after, sent):
    _, requests, _ = ask(error(429, "slow down", f"Retry-After: {retry_after}\r\n"), times=2)
    assert len(requests) == sent


@pytest.mark.parametrize("key", ["", KEY])
def test_nothing_in_the_environment_is_sent_to_the_server(monkeypatch, key):
    for name in ("API_KEY", "ADMIN_KEY", "ORG_ID", "PROJECT_ID"):
        monkeypatch.setenv(f"OPENAI_{name}", "turnip")
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "X-Gateway: turnip\nAuthorization: Bearer turnip")
    replies, ((head, _),), _ = ask(GOOD, key=key)
    sent = {line.partition(":")[0] for line in head.strip().splitlines()[1:]}
    usual = {
        "host",
        "accept",
        "accept-encoding",
        "connection",
        "user-agent",
        "content-length",
        "content-type",
    }
    assert replies == [["praise You did it!"]] and "turnip" not in head
    assert sent == usual | ({"authorization"} if key else set())


def test_a_key_that_cannot_be_sent_is_named_as_the_cause():
    _, requests, (warning,) = ask(GOOD, times=3, key="sk-\u2019")
    assert not requests and "Type it again" in warning


def test_turning_it_off_cuts_off_its_requests_and_sends_none_that_were_waiting():
    async def run():
        async with served(STREAM, wait_s=300) as (remote, requests, warnings, _):
            asking = asyncio.gather(*(remote.lines(ASKED, Counter()) for _ in range(5)))
            while len(requests) < 2:  # noqa: ASYNC110
                await asyncio.sleep(0.01)
            remote.turn_off()
            return (
                [*await asyncio.wait_for(asking, 60), await remote.lines(ASKED, Counter())],
                len(requests),
                warnings,
            )

    assert asyncio.run(run()) == ([[]] * 6, 2, [])


@pytest.mark.parametrize(
    "url", ["http://127.0.0.1:99999/v1", "http://[::1/v1", "http://:80", "http://a?key=b"]
)
def test_an_address_that_cannot_be_used_is_refused_when_the_settings_are_read(home, url):
    (home / "settings.yaml").write_text(f"converser_url: '{url}'")
    with pytest.raises(Problem, match="no server's address"):
        Settings.load()


def test_it_is_off_until_an_adult_names_a_server_and_the_key_is_never_shown(home):
    assert not Settings.load().converser_url and not Settings.load().planner_url
    (home / "settings.yaml").write_text(f"converser_key: {KEY}")
    assert KEY not in repr(Settings.load())
    (home / "settings.yaml").write_text(f"converser_url: http://me:{KEY}@127.0.0.1/v1")
    with pytest.raises(Problem, match=r"settings\.yaml:1: this is no server's address") as raised:
        Settings.load()
    assert KEY not in str(raised.value)
