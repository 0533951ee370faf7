"""The child's screen, and the server behind it."""
