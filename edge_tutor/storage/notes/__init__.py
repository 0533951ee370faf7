"""The files of safety notes and of sealed, restricted records."""
