"""What the child's screen shows, as plain data."""
