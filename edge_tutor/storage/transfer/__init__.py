"""Carries children's progress from one device to another."""
