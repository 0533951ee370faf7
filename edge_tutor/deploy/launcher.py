"""What the desktop's launchers run: the tutor and its screen, in a window that stays open on a fault."""

import re
import shutil
import subprocess
import sys
import threading
import webbrowser
from collections.abc import Sequence
from contextlib import suppress

from edge_tutor.config.settings import Settings
from edge_tutor.deploy.running import running_tutor
from edge_tutor.problem import Problem

_TUTOR = (sys.executable, "-I", "-m", "edge_tutor")
_CHROMIUMS, _FIREFOXES = ("chromium", "chromium-browser", "google-chrome"), ("firefox", "firefox-esr")


def launch(tutor: Sequence[str], *, full_screen: bool) -> int:
    """Returns the tutor's exit status. If one is running already, only its screen is opened."""
    with suppress(Problem):  # the tutor itself explains faulty settings
        if address := running_tutor(Settings.load().port):
            _show(address, full_screen)
            return 0
    print("Edge Tutor is starting. Keep this window open: closing it stops the tutor.", flush=True)
    with subprocess.Popen([*tutor, "--no-open"], stdout=subprocess.PIPE, text=True) as process:
        is_shown = False
        for line in process.stdout or ():
            print(line, end="", flush=True)
            if not is_shown and (ready := re.search(r"http://\S+", line)):
                is_shown = True
                # On a thread, since a browser may not return until it is closed.
                threading.Thread(target=_show, args=[ready[0], full_screen], daemon=True).start()
    return process.returncode


def _show(address: str, full_screen: bool) -> None:
    if full_screen and (browser := next(filter(shutil.which, _CHROMIUMS + _FIREFOXES), None)):
        quiet = ("--no-first-run", "--noerrdialogs") if browser in _CHROMIUMS else ()
        subprocess.run([browser, "--kiosk", *quiet, address], stderr=subprocess.DEVNULL)
    elif not webbrowser.open(address):
        print(f"No browser would open. Install Chromium or Firefox, and open {address}", file=sys.stderr)


def main(options: Sequence[str]) -> int:
    if is_doctor := "--doctor" in options:
        status = subprocess.run([*_TUTOR, "doctor"]).returncode
    else:
        status = launch(_TUTOR, full_screen="--full-screen" in options)
    if (status or is_doctor) and sys.stdin.isatty():
        with suppress(EOFError):
            input("\nPress Enter to close this window.")
    return status


if __name__ == "__main__":
    with suppress(KeyboardInterrupt):
        sys.exit(main(sys.argv[1:]))
