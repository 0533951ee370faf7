"""What a flag leads to: notes, sealed records and alerts."""
