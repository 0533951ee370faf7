"""A short lesson for a room to watch, with the race inside each turn on show."""
