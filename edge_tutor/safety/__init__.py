"""Judges each thing that a child says, and says what a flag leads to."""
