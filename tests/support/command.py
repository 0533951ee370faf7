import subprocess
import sys

COMMAND = [sys.executable, "-m", "edge_tutor"]


def edge_tutor(*args, typed=""):
    done = subprocess.run(
        [*COMMAND, *map(str, args)],
        input=typed,
        capture_output=True,
        text=True,
        timeout=900,
        start_new_session=True,  # with no terminal, a PIN is read from `typed`
    )
    assert "Traceback" not in done.stderr, done.stderr
    return done
