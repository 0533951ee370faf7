"""Prints the tutor's home and its models' folder, for the installer, which cannot read the settings."""

import json
import sys

from edge_tutor.config.settings import Settings, home
from edge_tutor.problem import Problem

if __name__ == "__main__":
    try:
        print(json.dumps([str(home()), str(Settings.load().path("models"))]))
    except Problem as problem:
        sys.exit(str(problem))
