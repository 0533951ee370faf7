"""The one kind of error that an adult is shown."""


class Problem(Exception):
    """A fault that an adult can mend. Its message names the cause and the remedy."""
