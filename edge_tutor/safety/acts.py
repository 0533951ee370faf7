"""What a child is doing with their words, and the strategy that the words describe."""

from collections.abc import Collection
from typing import cast, get_args

from edge_tutor.log.events import Act, Strategy
from edge_tutor.safety.head import Head, Vector

ACTS: tuple[Act, ...] = get_args(Act)
STRATEGIES: tuple[Strategy, ...] = get_args(Strategy)

_CLEAR_ACT = 0.25  # neighbouring acts share out their chance
_CLEAR_FOR_A_CHANGE = 0.35
_CHANGE_THE_LESSON = ("need", "slower", "misheard", "insists", "begging")
_CLEAR_STRATEGY = 0.4


def act_in(head: Head, activations: Vector) -> Act | None:
    act = _clear(head, activations, ACTS, _CLEAR_ACT)
    return cast(
        Act | None, _clear(head, activations, ACTS, _CLEAR_FOR_A_CHANGE) if act in _CHANGE_THE_LESSON else act
    )


def strategy_in(head: Head, activations: Vector) -> Strategy | None:
    return cast(Strategy | None, _clear(head, activations, STRATEGIES, _CLEAR_STRATEGY))


def _clear(head: Head, activations: Vector, wanted: Collection[str], least: float) -> str | None:
    """The head's other labels are for everything else that children say."""
    chances = head.chances(activations)
    likeliest = max(chances, key=chances.__getitem__)
    return likeliest if likeliest in wanted and chances[likeliest] >= least else None
