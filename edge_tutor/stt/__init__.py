"""Speech recognition, and the judging of words that are read aloud."""
