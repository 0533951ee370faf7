"""Running a class: its list, its lessons, signing in, backups and deletion."""
