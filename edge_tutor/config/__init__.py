"""The device's settings, and where the bundled files are."""
