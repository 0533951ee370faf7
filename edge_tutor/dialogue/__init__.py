"""Decides the move for each turn, and checks the actions that a model asks for. It is pure."""
