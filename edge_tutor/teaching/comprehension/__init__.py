"""Reads a story closely enough to answer questions about it, and to follow what a child says of it."""
