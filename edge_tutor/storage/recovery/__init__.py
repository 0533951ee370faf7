"""Finds damage to log.db, begins a new one, and saves what can still be read."""
