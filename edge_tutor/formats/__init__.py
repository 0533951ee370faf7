"""Reads the files that people write, and says where a fault is."""
