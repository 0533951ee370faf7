"""What a flag leads to: notes, restricted records and alerts."""
