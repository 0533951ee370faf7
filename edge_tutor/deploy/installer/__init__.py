"""Runs from the bundle with no packages, so it imports only the standard library, `linux` and `problem`."""
