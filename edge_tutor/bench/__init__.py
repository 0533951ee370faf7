"""Measures this device: a child made of recordings takes a real lesson in real time."""
