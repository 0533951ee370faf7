"""Everything that is kept on disk. All SQL is here."""
