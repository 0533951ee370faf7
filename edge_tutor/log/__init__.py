"""What happened in a lesson, as events. It is pure."""
