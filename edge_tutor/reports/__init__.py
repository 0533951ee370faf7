"""What is read back from the log, for adults."""
