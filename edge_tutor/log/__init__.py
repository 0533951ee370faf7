"""What happened in a lesson: the only state that the tutor's parts share."""
