"""The maths makers, and the helpers that they share."""
