"""Lets a paired tablet on the classroom's network be the screen, microphone and speaker."""
