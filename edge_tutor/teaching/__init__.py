"""Lessons, questions and grading. Code holds the truth here: no models, and no I/O but loading."""
