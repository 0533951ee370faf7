"""Runs from the bundle on a bare Python, so it may import only the standard library and `Problem`."""
