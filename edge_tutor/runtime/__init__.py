"""Runs a lesson: who has the floor, who has the cores, and what plays when."""
