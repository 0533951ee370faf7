"""The SQLite files and the cache. All SQL is here."""
