"""The converser, the planner and the eager responder, local and remote."""
