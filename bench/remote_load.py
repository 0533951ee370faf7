"""Runs the benchmark against a stand-in model server on loopback, and counts what one child asks of it.

The server has no model. It takes as long as it is told to, and answers with the nearest of the examples
in the prompt. Other arguments go to `edge-tutor bench`.
"""

import argparse
import json
import os
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any, NamedTuple

from llama_cpp import Llama

from edge_tutor.config.remote_consent import LIST_NUMBER
from edge_tutor.config.settings import Settings
from edge_tutor.models.model_store import ModelStore

_TOKENS_A_SECOND = 30


class Request(NamedTuple):
    at_s: float
    prompt_tokens: int
    new_tokens: int  # all but the last message is the same each time, so a server can keep it
    reply_tokens: int


def handler_for(first_token_s: float, tokens: Callable[[str], list[str]], taken: list[Request]) -> Any:
    class Handler(BaseHTTPRequestHandler):
        def do_POST(self) -> None:
            messages = json.loads(self.rfile.read(int(self.headers["Content-Length"])))["messages"]
            texts = [message["content"] for message in messages]
            asked = set(texts[-1].split())
            replies = (at for at, message in enumerate(messages) if message["role"] == "assistant")
            reply = tokens(texts[max(replies, key=lambda at: len(asked & set(texts[at - 1].split())))])
            sizes = [len(tokens(text)) for text in texts]
            taken.append(Request(time.monotonic(), sum(sizes), sizes[-1], len(reply)))
            with suppress(ConnectionError):  # the child has answered, and the tutor has hung up
                self._stream(reply)

        def _stream(self, reply: list[str]) -> None:
            self.send_response(200)
            self.send_header("Content-Type", "text/event-stream")
            self.end_headers()
            time.sleep(first_token_s)
            for choice in (*({"delta": {"content": piece}} for piece in reply), {"finish_reason": "stop"}):
                self.wfile.write(f"data: {json.dumps({'choices': [choice]})}\n\n".encode())
                time.sleep(1 / _TOKENS_A_SECOND)

        def log_message(self, *arguments: Any) -> None:
            pass

    return Handler


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first-token-s", type=float, default=2.5)
    options, for_the_bench = parser.parse_known_args()
    vocabulary = Llama(
        str(ModelStore(Settings.load()).for_role("converser").path), vocab_only=True, verbose=False
    )

    def tokens(text: str) -> list[str]:
        found = vocabulary.tokenize(text.encode(), add_bos=False)
        return [vocabulary.detokenize([each]).decode(errors="ignore") for each in found]

    taken: list[Request] = []
    with ThreadingHTTPServer(("127.0.0.1", 0), handler_for(options.first_token_s, tokens, taken)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        for role in ("CONVERSER", "PLANNER"):
            os.environ[f"EDGE_TUTOR_{role}_URL"] = f"http://127.0.0.1:{server.server_port}/v1"
            os.environ[f"EDGE_TUTOR_{role}_MODEL"] = "stand-in"
        os.environ["EDGE_TUTOR_REMOTE_AGREED"] = str(LIST_NUMBER)
        command = [sys.executable, "-m", "edge_tutor", "bench", "--json", "--no-plain-loop", *for_the_bench]
        run = json.loads(subprocess.check_output(command))
        server.shutdown()
    # The spoken lesson comes first. Taps are quicker than any child.
    spoken_s = max(sample["at_s"] for sample in run["samples"] if sample["kind"] != "taps")
    spoken = [each for each in taken if each.at_s - taken[0].at_s <= spoken_s]
    totals = {name: sum(getattr(each, name) for each in spoken) for name in Request._fields[1:]}
    load = {name: round(60 * total / spoken_s) for name, total in {"requests": len(spoken), **totals}.items()}
    waits = {
        kind: {"p50_ms": run[kind]["p50_ms"], "p95_ms": run[kind]["p95_ms"]}
        | {"most_ms": max(each["latency_ms"] for each in run["samples"] if each["kind"] == kind)}
        for kind in ("answers", "talk", "taps")
    }
    others = {name: run[name] for name in ("gap_p95_ms", "branch_hit_rate")}
    others["longest_gap_ms"] = max(sample["gap_ms"] for sample in run["samples"])
    print(json.dumps({"in_a_minute": load, **waits, **others}))


if __name__ == "__main__":
    main()
