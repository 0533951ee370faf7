"""The `edge-tutor` command. Each module imports its engines only when it runs, so that `--help` is quick."""
