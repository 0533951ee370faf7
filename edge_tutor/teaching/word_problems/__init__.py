"""Reads a word problem, and works out its picture and its help."""
