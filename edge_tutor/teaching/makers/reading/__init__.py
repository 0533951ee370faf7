"""The reading makers, and the helpers that they share."""
