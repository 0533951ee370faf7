"""The teacher's PIN, and the limit on guessing a secret."""
