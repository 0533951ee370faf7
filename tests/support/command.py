import subprocess
import sys

COMMAND = [sys.executable, "-m", "edge_tutor"]


def edge_tutor(*args, typed=""):
    done = subprocess.run(
        [*COMMAND, *map(str, args)], input=typed, capture_output=True, text=True, timeout=900
    )
    assert "Traceback" not in done.stderr, done.stderr
    return done
