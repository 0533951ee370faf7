"""Times Pipecat and then the tutor on the same models and clips. Fails if the tutor's lead is too small."""

import argparse
import json
import signal
import subprocess
import sys
from pathlib import Path
from typing import Any

from contest import contest
from figures import peer_figures, ratios
from peer_environment import PIPECAT_VERSION
from rich.console import Console
from rich.table import Table
from set_ups import SET_UPS
from trial import KINDS

from edge_tutor.bench.speech import recorded, synthesised
from edge_tutor.config.settings import Settings
from edge_tutor.problem import Problem

_MOST_TURNS = 1000  # as `edge-tutor bench` allows
_TARGET_MISSED, _COULD_NOT_RUN, _INTERRUPTED = 1, 2, 130
_COLUMNS = ("turns", "missed", "cut_off", "stock", "not_heard", "p50_ms", "p95_ms")


def main() -> int:
    options = _options()
    settings = Settings.load()
    speech = recorded(options.clips) if options.clips else synthesised(settings)
    names = [options.set_up] if options.set_up else list(SET_UPS)
    peer = peer_figures(*contest(settings, speech, options.turns, names))
    figures: dict[str, Any] = {"threads": settings.threads, "pipecat": {"version": PIPECAT_VERSION, **peer}}
    try:
        if not options.peer_only:
            figures["tutor"] = _tutor_figures(options.clips, options.turns)
            figures["ratios"] = ratios(peer, figures["tutor"])
    finally:  # Pipecat's figures took minutes, so they are printed even if the tutor fails
        if options.json:
            print(json.dumps(figures).replace(": Infinity", ": 1e999"))  # JSON's only way to write it
        else:
            _show(figures)
    return 0 if all(each["holds"] for each in figures.get("ratios", {}).values()) else _TARGET_MISSED


def _options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clips", type=Path, metavar="DIR", help="recordings, in place of a second voice")
    parser.add_argument("--turns", type=int, default=20, metavar="N", help="turns of each kind")
    parser.add_argument("--json", action="store_true", help="print the figures as JSON")
    parser.add_argument("--peer-only", action="store_true", help="time Pipecat alone")
    parser.add_argument("--set-up", choices=SET_UPS, help="use this set-up of Pipecat, and not its best")
    options = parser.parse_args()
    if not 1 <= options.turns <= _MOST_TURNS:
        parser.error(f"--turns must be from 1 to {_MOST_TURNS}")
    return options


def _tutor_figures(clips: Path | None, turns: int) -> Any:
    command = [sys.executable, "-m", "edge_tutor", "bench", "--json", "--no-plain-loop", f"--turns={turns}"]
    # Its exit status is left alone, as that may only say that it missed a budget of its own.
    bench = subprocess.run([*command, *([f"--clips={clips}"] if clips else [])], stdout=subprocess.PIPE)
    try:
        return json.loads(bench.stdout)
    except ValueError:
        raise Problem("edge-tutor bench gave no figures. See the lines above.") from None


def _show(figures: dict[str, Any]) -> None:
    peer = figures["pipecat"]
    table = Table("", "", *(column.replace("_", " ") for column in _COLUMNS), box=None)
    for kind in KINDS:
        rows = {
            f"Pipecat, {name}{' *' * (name == peer[kind]['set_up'])}": kinds[kind]
            for name, kinds in peer["set_ups"].items()
        }
        if "tutor" in figures:
            rows["Edge Tutor"] = figures["tutor"][kind]
        for who, row in rows.items():
            table.add_row(kind, who, *(f"{row[key]:.0f}" if key in row else "" for key in _COLUMNS))
    Console().print(table)
    print(f"\n* The set-up that counts. Pipecat {peer['version']} is timed over the turns that got a reply.")
    for kind, each in figures.get("ratios", {}).items():
        lead = "no ratio, for want of replies" if each["ratio"] is None else f"{each['ratio']}x as quick"
        print(
            f"The tutor on {kind}: {lead}. Target {each['target']}x: {'met' if each['holds'] else 'missed'}."
        )


if __name__ == "__main__":
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the server is stopped too
    try:
        sys.exit(main())
    except Problem as problem:
        print(problem, file=sys.stderr)
        sys.exit(_COULD_NOT_RUN)
    except KeyboardInterrupt:
        sys.exit(_INTERRUPTED)
