"""Sound devices, voice activity, echo and the end of a turn."""
