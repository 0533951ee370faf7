"""A class and its records: the roster, what each child has done, and moving or removing it."""
