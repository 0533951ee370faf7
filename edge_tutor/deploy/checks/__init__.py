"""What `doctor` checks, as plain functions that return findings. Each may block for a few seconds."""
