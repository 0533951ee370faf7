"""What a child's working can come to, once code has checked it."""

from dataclasses import dataclass

from edge_tutor.english.claims import Bound, Claim, CountAloud
from edge_tutor.english.expressions import Expression
from edge_tutor.log.events import Strategy
from edge_tutor.teaching.sums import Sum
from edge_tutor.teaching.ways import Lead


@dataclass(frozen=True)
class ReasonedAnswer:
    value: int
    strategy: Strategy | None = None
    slip: Claim | None = None  # in the working for an answer that is right even so


@dataclass(frozen=True)
class TrueStep:
    claim: Claim
    lead: Lead | None = None
    completes_a_part: bool = False  # of a problem in several steps
    holds_the_answer: bool = False  # as "five and four is nine" does, for 9 - 4


@dataclass(frozen=True)
class FalseStep:
    claim: Claim


@dataclass(frozen=True)
class WrongOperation:
    """The question's own numbers, put together in another way."""

    working: Expression


@dataclass(frozen=True)
class ShortOfOnes:
    """The ones were taken the wrong way round, as with "seven take away two" for 52 - 17."""

    goal: Sum


@dataclass(frozen=True)
class StillWorking:
    """There is nothing to check yet."""


@dataclass(frozen=True)
class CountSoFar:
    count: CountAloud
    is_whole: bool = False  # it got to the end, and the answer is how many steps that took


@dataclass(frozen=True)
class Intention:
    """A sum that they mean to do next."""

    sum: Sum
    is_the_questions: bool
    is_on_a_way: bool


@dataclass(frozen=True)
class ReadBack:
    is_faithful: bool


@dataclass(frozen=True)
class Estimate:
    bound: Bound
    holds: bool
    is_of_the_answer: bool


@dataclass(frozen=True)
class MaybeAnswer:
    value: str


Diagnosis = (
    ReasonedAnswer | TrueStep | FalseStep | WrongOperation | CountSoFar | Intention | ReadBack | Estimate
    | MaybeAnswer | ShortOfOnes | StillWorking
)  # fmt: skip
