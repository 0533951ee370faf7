"""What log.db holds of each child: a profile, what they know, and what each lesson came to."""
