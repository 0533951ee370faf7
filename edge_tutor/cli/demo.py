"""`edge-tutor demo`."""

from functools import partial
from typing import Annotated

import typer

from edge_tutor.cli.serve import OpenScreen, ScreenSessionMaker, run_tutor
from edge_tutor.config.settings import Settings


def demo(
    synthesised: Annotated[
        bool, typer.Option("--synthesised", help="Have a synthesised child answer, even with a microphone.")
    ] = False,
    open_screen: OpenScreen = True,
) -> None:
    """Show a room a two-minute lesson, and the race inside each turn.

    Nothing is stored, and no remote model is used.
    """
    settings = Settings.load().as_demo

    def get_maker() -> ScreenSessionMaker:
        from edge_tutor.web.demo.actor import voiced_lines
        from edge_tutor.web.demo.demo_session import DemoSession, demo_lesson

        return partial(DemoSession, lines=voiced_lines(settings, demo_lesson()), synthesised=synthesised)

    run_tutor(settings, get_maker, open_screen)
