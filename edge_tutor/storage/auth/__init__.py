"""The teacher's PIN, recovery codes, and the count of wrong guesses."""
