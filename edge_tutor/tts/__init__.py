"""The voice, text made speakable, and letter sounds."""
