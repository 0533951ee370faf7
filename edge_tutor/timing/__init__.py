"""The stages of a turn, and how long each may take."""
