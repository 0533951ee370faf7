"""Question makers: each gives fresh questions of one kind, at several levels."""
