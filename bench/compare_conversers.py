"""Types one scripted lesson to the tutor as it is set up, or sets two such runs side by side for a rater."""

import argparse
import json
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

import yaml

_SCRIPT = Path(__file__).with_name("strong_model.yaml")


def run(out: Path) -> None:
    rows = yaml.safe_load(_SCRIPT.read_bytes())
    items = [{"ask": row["ask"], "answer": row["answer"]} for row in rows]
    with tempfile.NamedTemporaryFile("w", suffix=".yaml") as lesson, out.open("w") as turns:
        yaml.safe_dump({"title": "Sums", "items": items}, lesson)
        command = [sys.executable, "-m", "edge_tutor", "chat", lesson.name, "--json"]
        chat = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        assert chat.stdin and chat.stdout

        def turn(said: str) -> dict[str, Any]:
            assert chat.stdin and chat.stdout
            began = time.monotonic()
            print(said, file=chat.stdin, flush=True)
            return {**json.loads(chat.stdout.readline()), "child": said, "s": time.monotonic() - began}

        chat.stdout.readline()
        for row in rows:
            for said in (*row["says"], str(row["answer"])):
                print(json.dumps({**(reply := turn(said)), "ask": row["ask"]}), file=turns, flush=True)
            if reply["question"] == row["ask"]:  # it asked how
                turn("next")
        chat.communicate()


def sheet(runs: list[Path]) -> None:
    """The order of each pair follows from its place, so that the ratings can be told apart afterwards."""
    loaded = [[json.loads(line) for line in each.read_text().splitlines()] for each in runs]
    for at, pair in enumerate(zip(*loaded, strict=True)):
        replies = [" ".join(line["text"] for line in turn["said"]) for turn in pair]
        random.Random(at).shuffle(replies)
        first, second = replies
        print(
            json.dumps({"id": at, "ask": pair[0]["ask"], "child": pair[0]["child"], "A": first, "B": second})
        )


def tally(ratings: Path, runs: list[Path]) -> None:
    """Each rating is {"id": 0, "better": "A"}, with "B" or "same" as the other choices."""
    wins = dict.fromkeys([*map(str, runs), "same"], 0)
    for rating in map(json.loads, ratings.read_text().splitlines()):
        order = list(map(str, runs))
        random.Random(rating["id"]).shuffle(order)
        wins[dict(zip("AB", order, strict=True)).get(rating["better"], "same")] += 1
    print(json.dumps(wins))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("command", choices=("run", "sheet", "tally"))
    parser.add_argument(
        "files", type=Path, nargs="+", help="run: OUT. sheet: RUN RUN. tally: RATINGS RUN RUN"
    )
    options = parser.parse_args()
    match options.command, options.files:
        case "run", [out]:
            run(out)
        case "sheet", [_, _] as runs:
            sheet(runs)
        case "tally", [ratings, *runs]:
            tally(ratings, runs)
        case _:
            parser.error("give the files that the command needs")


if __name__ == "__main__":
    main()
