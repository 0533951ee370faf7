"""Gets the tutor onto a classroom's machine, starts it there, and says what is wrong with it."""
