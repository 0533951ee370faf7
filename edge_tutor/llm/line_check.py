"""The classifier's check on a line that a model wrote. It catches what no pattern does."""

from collections.abc import Awaitable, Callable

from edge_tutor.scheduler import Priority

LineCheck = Callable[[str, Priority], Awaitable[bool]]
