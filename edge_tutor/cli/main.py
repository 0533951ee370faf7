"""Names the commands, and turns a `Problem` into a message."""

import os
import sys

import typer

from edge_tutor.cli import bench, chat, deploy, lessons, models, notes, prepare, probe, replay, serve, sounds
from edge_tutor.linux import keep_freed_memory
from edge_tutor.problem import Problem

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
app.callback(invoke_without_command=True)(serve.serve)
app.command()(chat.chat)
app.add_typer(lessons.app, name="lessons")
app.add_typer(models.app, name="models")
app.add_typer(notes.app, name="notes")
app.add_typer(probe.app, name="probe")
app.command()(prepare.prepare)
app.command()(replay.replay)
app.command()(sounds.sounds)
app.add_typer(bench.app, name="bench")
app.command()(replay.trace)
app.command()(bench.tune)
app.command()(serve.demo)
app.command()(deploy.doctor)
app.command()(deploy.bundle)


def main() -> None:
    keep_freed_memory()
    sys.stdout.reconfigure(errors="replace")  # type: ignore[union-attr]
    try:
        app(prog_name="edge-tutor")
    except Problem as problem:
        sys.exit(str(problem))
    except SystemExit as stop:
        if stop.code == 130:  # Ctrl-C: do not wait for a download's thread, which is safe to cut off
            os._exit(130)
        raise
