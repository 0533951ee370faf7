"""Words, numbers, pronunciations and set lines."""
